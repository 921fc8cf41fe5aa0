//! Puts a view on the page.

use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, Node};

use super::element::{closest, find_all, value_of};
use crate::diff::{Edit, Outline, Shown, patch};

/// `shown` is the view that `body` was last given; before the first, it holds the static figure.
pub fn draw(body: &Element, shown: Option<&Outline>, view: &Outline) {
    match shown {
        Some(shown) => patch(body, shown, view),
        None => body.set_inner_html(view.whole().inner_html()),
    }
    // Once the reader has touched a field, only its `value` property changes what it shows.
    for field in find_all(body, ":is(select,textarea,input)[data-value]") {
        let wanted = field.get_attribute("data-value").unwrap_or_default();
        if value_of(&field) != wanted {
            js_sys::Reflect::set(&field, &"value".into(), &wanted.into()).ok();
        }
    }
}

/// Runs `redraw`, then reopens the `<details>` that were open. It clicks, so that the figure hears.
pub fn keeping_open(body: &Element, redraw: impl FnOnce()) {
    let were_open: Vec<bool> = find_all(body, "details:not(.sliding-menu)")
        .map(|details| details.has_attribute("open"))
        .collect();
    redraw();
    for (summary, _) in find_all(body, ":not(.sliding-menu) > summary")
        .zip(were_open)
        .filter(|&(_, was_open)| was_open)
    {
        summary.unchecked_into::<HtmlElement>().click();
    }
}

/// Scrolls an element's paragraph, and nothing else, to have the element in its middle.
pub fn centre_in_box(element: &Element) -> Option<()> {
    let paragraph = closest(element, "p")?;
    let middle = |element: &Element| {
        let edges = element.get_bounding_client_rect();
        (edges.top() + edges.bottom()) / 2.0
    };
    paragraph.scroll_by_with_x_and_y(0.0, middle(element) - middle(&paragraph));
    Some(())
}

impl Shown for Element {
    fn child_count(&self) -> usize {
        self.child_element_count() as usize
    }

    fn child(&self, at: usize) -> Option<Self> {
        self.children().item(at as u32)
    }

    fn edit(&self, edit: Edit) {
        let is_only_text =
            |node: &Node| node.node_type() == Node::TEXT_NODE && node.next_sibling().is_none();
        match edit {
            Edit::Attribute(name, Some(value)) => drop(self.set_attribute(name, value)),
            Edit::Attribute(name, None) => drop(self.remove_attribute(name)),
            // Reusing the text node saves the browser working out its style again.
            Edit::Text(text) => {
                let text_node = self.first_child().filter(is_only_text);
                text_node
                    .as_ref()
                    .unwrap_or(self)
                    .set_text_content(Some(text));
            }
            Edit::Fill(html) => self.set_inner_html(html),
            Edit::Append(html) => drop(self.insert_adjacent_html("beforeend", html)),
            Edit::Replace("") => self.remove(),
            Edit::Replace(html) => self.set_outer_html(html),
        }
    }
}
