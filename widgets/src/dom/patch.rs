//! Changes the page as little as will make it match a view, so that focus, selection, open
//! `<details>` and running animations all survive.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlTemplateElement, Node};

use super::{document, find_all, value_of};
use crate::changes::{Change, Outline};

/// `shown` is the view that `parent` was last given.
pub fn patch(parent: &Element, shown: &Outline, view: &Outline) -> Option<()> {
    let template: HtmlTemplateElement = document().create_element("template").ok()?.unchecked_into();
    let parsed = |html: &str| {
        template.set_inner_html(html);
        template.content()
    };
    let apply = |change: &Change| {
        let child = |element: Element, &at: &u32| element.children().item(at);
        let (old, new) =
            (change.path.iter().try_fold(parent.clone(), child)?, parsed(change.html).first_child()?);
        if !change.is_whole {
            attributes(&old, new.unchecked_ref());
            return Some(());
        }
        (element(&old, &new) || old.replace_with_with_node_1(&new).is_ok()).then_some(())
    };
    // Last first, and below, children before attributes: changing the focused square's `tabindex`
    // makes the browser lay the page out, which should be done once, at the end.
    if view.changes(shown).and_then(|changes| changes.iter().rev().try_for_each(apply)).is_none() {
        children(parent, &parsed(&view.html));
    }
    set_values(parent);
    Some(())
}

fn children(old_parent: &Node, new_parent: &Node) {
    let (mut old, mut new) = (old_parent.first_child(), new_parent.first_child());
    while old.is_some() || new.is_some() {
        // mdBook puts line breaks between blocks, which would set every later pair out of step.
        let is_text = |node: &Node| node.node_type() == Node::TEXT_NODE;
        if let Some(extra) = old.take_if(|old| is_text(old) && !new.as_ref().is_some_and(is_text)) {
            old = extra.next_sibling();
            old_parent.remove_child(&extra).ok();
            continue;
        }
        let next = (old.as_ref().and_then(Node::next_sibling), new.as_ref().and_then(Node::next_sibling));
        match (&old, &new) {
            (Some(old), Some(new)) if old.is_equal_node(Some(new)) || element(old, new) => None,
            (Some(old), Some(new)) => old_parent.replace_child(new, old).ok(),
            (Some(old), None) => old_parent.remove_child(old).ok(),
            (None, Some(new)) => old_parent.append_child(new).ok(),
            (None, None) => None,
        };
        (old, new) = next;
    }
}

/// Updates an element in place, unless it must be replaced: a new `data-key` is a new tile, whose
/// glide has to start afresh.
fn element(old: &Node, new: &Node) -> bool {
    let (Some(old), Some(new)) = (old.dyn_ref::<Element>(), new.dyn_ref::<Element>()) else { return false };
    if old.tag_name() != new.tag_name() || old.get_attribute("data-key") != new.get_attribute("data-key") {
        return false;
    }
    children(old, new);
    attributes(old, new);
    true
}

fn attributes(old: &Element, new: &Element) {
    let names =
        |element: &Element| element.get_attribute_names().into_iter().filter_map(|name| name.as_string());
    for name in names(old).filter(|name| name != "open" && !new.has_attribute(name)) {
        old.remove_attribute(&name).ok();
    }
    for name in names(new) {
        let value = new.get_attribute(&name);
        if old.get_attribute(&name) != value {
            old.set_attribute(&name, &value.unwrap_or_default()).ok();
        }
    }
}

/// Once the reader has touched a field, only its `value` property changes what it shows.
fn set_values(parent: &Element) {
    for field in find_all(parent, ":is(select,textarea,input)[data-value]") {
        let wanted = field.get_attribute("data-value").unwrap_or_default();
        if value_of(&field) != wanted {
            js_sys::Reflect::set(&field, &"value".into(), &wanted.into()).ok();
        }
    }
}
