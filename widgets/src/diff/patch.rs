//! Brings a page from one view to the next with few edits, so that focus, open `<details>` and
//! running animations survive. Views are compared as text, and the browser parses only new
//! elements: parsing a whole 12×12 board takes a slow phone most of a frame.

use super::outline::{Outline, Part, unescaped};

/// An element on the page.
pub trait Shown: Sized {
    /// Its children that are elements.
    fn child_count(&self) -> usize;

    /// One of those, from 0.
    fn child(&self, at: usize) -> Option<Self>;

    /// Makes a change to it.
    fn edit(&self, edit: Edit);
}

/// A change to one element.
#[derive(Debug)]
pub enum Edit<'a> {
    /// Sets an attribute, or removes it.
    Attribute(&'a str, Option<&'a str>),
    /// Makes this plain text all that is inside.
    Text(&'a str),
    /// Makes this HTML all that is inside.
    Fill(&'a str),
    /// Adds this HTML after all that is inside.
    Append(&'a str),
    /// Puts this HTML, which may be none, in its place.
    Replace(&'a str),
}

/// `old` is the view that `parent` was last given.
pub fn patch(parent: &impl Shown, old: &Outline, new: &Outline) {
    patch_contents(parent, old.whole(), new.whole());
}

fn patch_contents(parent: &impl Shown, old: Part, new: Part) {
    if old.inner_html() == new.inner_html() {
        return;
    }
    let old_children = old.children();
    let new_children = new.children();
    if new_children.is_empty() {
        return parent.edit(Edit::Text(&unescaped(new.inner_html())));
    }
    // mdBook's search and the browser's translator add elements, which shifts the children.
    if old.texts(&old_children) != new.texts(&new_children)
        || parent.child_count() != old_children.len()
    {
        return parent.edit(Edit::Fill(new.inner_html()));
    }
    if let Some(first_new) = new_children.get(old_children.len()) {
        parent.edit(Edit::Append(first_new.onwards(new)));
    }
    // Last first, and contents before attributes: changing the focused square's `tabindex` makes
    // the browser work out styles, which should be done once, at the end.
    for (at, &old_child) in old_children.iter().enumerate().rev() {
        let new_child = new_children.get(at).copied();
        if new_child.is_none_or(|new_child| new_child.html() != old_child.html())
            && let Some(child) = parent.child(at)
        {
            match new_child {
                Some(new_child) => patch_element(&child, old_child, new_child),
                None => child.edit(Edit::Replace("")),
            }
        }
    }
}

fn patch_element(shown: &impl Shown, old: Part, new: Part) {
    if old.tag() == new.tag() {
        return patch_contents(shown, old, new);
    }
    let old_attributes = old.attributes();
    let new_attributes = new.attributes();
    // A new `data-key` is a new thing, such as a tile whose glide has to start afresh.
    if old.name() != new.name()
        || value(&old_attributes, "data-key") != value(&new_attributes, "data-key")
    {
        return shown.edit(Edit::Replace(new.html()));
    }
    patch_contents(shown, old, new);
    for (name, _) in old_attributes
        .iter()
        .filter(|(name, _)| value(&new_attributes, name).is_none())
    {
        shown.edit(Edit::Attribute(name, None));
    }
    for (name, written) in new_attributes
        .iter()
        .filter(|attribute| !old_attributes.contains(attribute))
    {
        shown.edit(Edit::Attribute(name, Some(&unescaped(written))));
    }
}

fn value<'a>(attributes: &[(&str, &'a str)], wanted: &str) -> Option<&'a str> {
    attributes
        .iter()
        .find(|(name, _)| *name == wanted)
        .map(|&(_, value)| value)
}
