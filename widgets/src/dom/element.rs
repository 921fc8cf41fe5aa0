//! Finding elements, and listening to them.

use wasm_bindgen::JsCast;
use web_sys::{Element, EventTarget, FocusOptions, HtmlElement};

use super::browser;
use crate::figures::embed;
use crate::formats::Value;
use crate::runtime::Grid;

/// Listens for the life of the page. A handler gives `None` for an event that is not its own.
pub fn listen(
    target: &EventTarget,
    name: &str,
    handler: impl Fn(web_sys::Event) -> Option<()> + 'static,
) {
    listen_in_phase(target, name, false, handler);
}

/// A listener that captures is ahead of mdBook's own.
pub fn listen_in_phase(
    target: &EventTarget,
    name: &str,
    captures: bool,
    handler: impl Fn(web_sys::Event) -> Option<()> + 'static,
) {
    let handler = browser::callback(move |event| {
        handler(event.unchecked_into());
    });
    target
        .add_event_listener_with_callback_and_bool(name, &handler, captures)
        .ok();
}

pub fn target(event: &web_sys::Event) -> Option<Element> {
    event.target()?.dyn_into().ok()
}

pub fn closest(element: &Element, selector: &str) -> Option<Element> {
    element.closest(selector).ok().flatten()
}

pub fn find(root: &Element, selector: &str) -> Option<Element> {
    root.query_selector(selector).ok().flatten()
}

pub fn find_all(root: &Element, selector: &str) -> impl Iterator<Item = Element> + use<> {
    let found = root.query_selector_all(selector).ok();
    (0..).map_while(move |at| Some(found.as_ref()?.item(at)?.unchecked_into()))
}

/// The one figure of `embed.html`, if this is that page.
pub fn embedded() -> Option<Element> {
    find(&browser::root(), &format!("[{}]", embed::ATTRIBUTE))
}

pub fn focus(element: Option<Element>) {
    if let Some(element) = element {
        element.unchecked_into::<HtmlElement>().focus().ok();
    }
}

/// Focuses without scrolling.
pub fn focus_in_place(element: Option<Element>) {
    if let Some(element) = element {
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        let element: HtmlElement = element.unchecked_into();
        element.focus_with_options(&options).ok();
    }
}

/// What a menu or text box holds.
pub fn value_of(control: &Element) -> String {
    browser::text_property(control, "value").unwrap_or_default()
}

/// The board that an element is in.
pub fn grid_of(element: &Element) -> Option<Grid> {
    Grid::parse(&closest(element, "[data-grid]")?.get_attribute("data-grid")?)
}

/// The square that an element is in.
pub fn cell_of(element: &Element) -> Option<usize> {
    closest(element, "[data-cell]")?
        .get_attribute("data-cell")?
        .parse()
        .ok()
}

/// Whether keys and pastes here belong to a field of its own.
pub fn is_in_field(element: &Element) -> bool {
    closest(element, "textarea,input,select").is_some()
}
