//! Changes the page as little as will make it match a view, so that focus, selection, open
//! `<details>` and running animations all survive.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlTemplateElement, Node};

use super::{document, find_all, value_of};

pub fn patch(parent: &Element, html: &str) {
    let Ok(template) = document().create_element("template") else { return };
    template.set_inner_html(html);
    children(parent, &template.unchecked_into::<HtmlTemplateElement>().content());
    set_values(parent);
}

fn children(old_parent: &Node, new_parent: &Node) {
    let (mut old, mut new) = (old_parent.first_child(), new_parent.first_child());
    while old.is_some() || new.is_some() {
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
    children(old, new);
    true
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
