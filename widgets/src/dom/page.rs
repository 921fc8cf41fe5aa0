//! What concerns the page as a whole: finding figures, and handing them pastes and links.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, Element};

use super::mounted::Mounted;
use super::{closest, document, listen, target, window};
use crate::{Event, link};

pub fn start(book_root: &str) {
    let Ok(found) = document().query_selector_all("figure.sliding:not([data-static])") else { return };
    let elements = (0..found.length()).filter_map(|at| found.item(at)).map(JsCast::unchecked_into::<Element>);
    let figures: Rc<[Rc<Mounted>]> =
        elements.filter_map(|element| Mounted::new(element, book_root)).collect();

    let query = window().location().search().unwrap_or_default();
    if let Some(first) = figures.first().filter(|_| link::has_board(&query)) {
        first.send(Event::Link(&query));
    }
    let for_pastes = Rc::clone(&figures);
    listen(&document(), "paste", move |event| paste(&for_pastes, &event));
    listen(&document(), "click", move |event| follow_link(&figures, &event));
}

/// A paste outside a text box goes to the document, not to the square that has the keyboard.
fn paste(figures: &[Rc<Mounted>], event: &web_sys::Event) -> Option<()> {
    let focused =
        document().active_element().filter(|focused| closest(focused, "textarea,input").is_none())?;
    let figure = figures.iter().find(|figure| figure.element.contains(Some(&focused)))?;
    let text = event.dyn_ref::<ClipboardEvent>()?.clipboard_data()?.get_data("text/plain").ok()?;
    event.prevent_default();
    figure.send(Event::Paste(&text));
    Some(())
}

/// A `board:` link loads into the nearest figure. With a modifier key it is an ordinary link.
fn follow_link(figures: &[Rc<Mounted>], event: &web_sys::Event) -> Option<()> {
    let link = closest(&target(event)?, "a[data-board-link]")?;
    event
        .dyn_ref::<web_sys::MouseEvent>()
        .filter(|click| !(click.ctrl_key() || click.meta_key() || click.shift_key()))?;
    let here = link.get_bounding_client_rect().top();
    let distance = |figure: &&Rc<Mounted>| {
        let edges = figure.element.get_bounding_client_rect();
        (edges.top() - here).abs().min((edges.bottom() - here).abs()) as u32
    };
    let nearest = figures.iter().min_by_key(distance)?;
    event.prevent_default();
    nearest.send(Event::Link(&link.get_attribute("data-board-link")?));
    nearest.element.scroll_into_view();
    Some(())
}
