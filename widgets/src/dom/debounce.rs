//! Keeps the second tap of a double tap from landing on whatever the first one put there.

use web_sys::Element;

use super::browser::{self, document, root};
use super::element::{closest, listen};

/// As long as a slow double tap.
const MILLISECONDS: u32 = 600;

/// Runs `press`. If it changes what is at this point, taps there do nothing for a moment.
pub fn guarding(x: i32, y: i32, press: impl FnOnce()) {
    let before = control_at(x, y);
    press();
    if control_at(x, y) != before {
        raise(x, y);
    }
}

/// The action, value or square that a tap at this point would send.
fn control_at(x: i32, y: i32) -> Option<[Option<String>; 3]> {
    let element = document().element_from_point(x as f32, y as f32)?;
    let control = closest(&element, "[data-action],[data-cell]")?;
    Some(["data-action", "data-value", "data-cell"].map(|name| control.get_attribute(name)))
}

fn raise(x: i32, y: i32) -> Option<()> {
    let shield: Element = document().create_element("div").ok()?;
    shield.set_class_name("sliding-shield");
    let place = format!("left:{x}px;top:{y}px");
    shield.set_attribute("style", &place).ok()?;
    // Or the press would take the focus, and select text.
    listen(&shield, "mousedown", |event| {
        event.prevent_default();
        Some(())
    });
    root().append_child(&shield).ok()?;
    browser::later(MILLISECONDS, move || shield.remove());
    Some(())
}
