//! Listens at a figure's root for everything that the reader does inside it.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

use super::mounted::Mounted;
use super::{closest, listen, target, value_of};
use crate::{Event, Key};

type Handler = fn(&Rc<Mounted>, &Element, &web_sys::Event) -> Option<()>;

pub fn listen_to(mounted: &Rc<Mounted>) {
    let handlers: [(&str, Handler); 5] =
        [("click", click), ("keydown", key), ("input", field), ("touchstart", touch), ("touchmove", touch)];
    for (name, handler) in handlers {
        let figure = Rc::clone(mounted);
        listen(&mounted.element, name, move |event| handler(&figure, &target(&event)?, &event));
    }
}

fn grid_of(element: &Element) -> Option<String> {
    closest(element, "[data-grid]")?.get_attribute("data-grid")
}

fn click(mounted: &Rc<Mounted>, target: &Element, _: &web_sys::Event) -> Option<()> {
    if let Some(square) = closest(target, "[data-cell]") {
        mounted.send(Event::Square(&grid_of(&square)?, square.get_attribute("data-cell")?.parse().ok()?));
        return Some(());
    }
    let button = closest(target, "button[data-action]:not([aria-disabled])")?;
    let value = button.get_attribute("data-value").unwrap_or_default();
    mounted.send(Event::Action(&button.get_attribute("data-action")?, &value));
    Some(())
}

fn field(mounted: &Rc<Mounted>, target: &Element, _: &web_sys::Event) -> Option<()> {
    mounted.send(Event::Action(&target.get_attribute("data-action")?, &value_of(target)));
    Some(())
}

fn key(mounted: &Rc<Mounted>, target: &Element, event: &web_sys::Event) -> Option<()> {
    // mdBook turns the page on arrows and searches on `s`, whether or not the default is prevented.
    event.stop_propagation();
    let event: &KeyboardEvent = event.dyn_ref()?;
    let name = event.key();
    if event.alt_key() || closest(target, "textarea,input").is_some() {
        return None;
    }
    if event.ctrl_key() || event.meta_key() {
        let action = match name.as_str() {
            "z" | "Z" if !event.shift_key() => "undo",
            "z" | "Z" | "y" => "redo",
            _ => return None,
        };
        mounted.send(Event::Action(action, ""));
    } else {
        mounted.send(Event::Key(&grid_of(target)?, Key::named(&name)?));
    }
    event.prevent_default();
    Some(())
}

/// A swipe that starts in a figure must not open mdBook's sidebar.
fn touch(_: &Rc<Mounted>, _: &Element, event: &web_sys::Event) -> Option<()> {
    event.stop_propagation();
    Some(())
}
