//! The one layer that knows the browser. It turns DOM events into [`Event`](crate::Event)s,
//! carries out [`Effect`](crate::Effect)s, and patches each new view into the page.

mod input;
mod mounted;
mod page;
mod patch;

use wasm_bindgen::prelude::*;
use web_sys::{Element, EventTarget};

/// Brings the page's figures to life. `root` is the path from this page to the book's root.
#[wasm_bindgen]
pub fn start(root: &str) {
    page::start(root);
}

/// Listens for the life of the page. A handler gives `None` for an event that is not its own.
fn listen(target: &EventTarget, name: &str, handler: impl Fn(web_sys::Event) -> Option<()> + 'static) {
    let handler =
        Closure::<dyn Fn(web_sys::Event)>::new(move |event| handler(event).unwrap_or(())).into_js_value();
    target.add_event_listener_with_callback(name, handler.unchecked_ref()).ok();
}

fn window() -> web_sys::Window {
    js_sys::global().unchecked_into()
}

fn document() -> web_sys::Document {
    window().document().unwrap_throw()
}

fn closest(element: &Element, selector: &str) -> Option<Element> {
    element.closest(selector).ok().flatten()
}

fn find(root: &Element, selector: &str) -> Option<Element> {
    root.query_selector(selector).ok().flatten()
}

fn target(event: &web_sys::Event) -> Option<Element> {
    event.target()?.dyn_into().ok()
}

/// What a menu or text box holds.
fn value_of(control: &Element) -> String {
    js_sys::Reflect::get(control, &"value".into())
        .ok()
        .and_then(|value| value.as_string())
        .unwrap_or_default()
}
