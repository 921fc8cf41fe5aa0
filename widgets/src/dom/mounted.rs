//! One live figure on the page.

use std::cell::RefCell;
use std::rc::Rc;

use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement, Url};

use super::{closest, document, find, input, patch, window};
use crate::{Effect, Event, Figure, Kind, Setup, Ui};

pub struct Mounted {
    pub element: Element,
    body: Element,
    figure: RefCell<Box<dyn Figure>>,
    book_root: String,
}

impl Mounted {
    /// A figure that cannot be made, as after an upgrade without a rebuild, stays static.
    pub fn new(element: Element, book_root: &str) -> Option<Rc<Self>> {
        let kind = Kind::named(&element.get_attribute("data-kind")?)?;
        let figure = (kind.create)(&Setup::from_query(&element.get_attribute("data-setup")?)).ok()?;
        let body = find(&element, ".sliding-body")?;
        let mounted =
            Rc::new(Self { element, body, figure: RefCell::new(figure), book_root: book_root.into() });
        input::listen_to(&mounted);
        mounted.draw();
        mounted.element.set_attribute("data-live", "").ok();
        Some(mounted)
    }

    pub fn send(self: &Rc<Self>, event: Event) {
        // Replacing a focused field fires its events in the middle of a draw; they bring no news.
        let Ok(effects) = self.figure.try_borrow_mut().map(|mut figure| figure.update(event)) else { return };
        self.draw();
        for effect in effects {
            match effect {
                Effect::Focus(selector) => focus(find(&self.body, selector)),
                Effect::CopyLink(path) => self.copy(self.address(&path)),
            }
        }
    }

    fn draw(&self) {
        let focused = document().active_element().filter(|active| self.body.contains(Some(active)));
        let grid = focused.as_ref().and_then(|focused| closest(focused, "[data-grid]"));
        let figure = self.figure.borrow();
        patch::patch(&self.body, &figure.view(Ui::Live).into_string());
        let (board, verdict) = figure.summary();
        self.element.set_attribute("data-board", &board).ok();
        self.element.set_attribute("data-verdict", verdict).ok();
        // The keyboard follows the cursor, and stays in the figure when its control goes.
        if let Some(grid) = grid.filter(|grid| grid.is_connected()) {
            focus(find(&grid, "[tabindex='0']"));
        } else if focused.is_some_and(|focused| !focused.is_connected()) {
            focus(find(&self.body, "[tabindex='0']").or_else(|| find(&self.body, "button")));
        }
    }

    fn address(&self, path: &str) -> String {
        let here = window().location().href().unwrap_or_default();
        Url::new_with_base(&format!("{}{path}", self.book_root), &here)
            .map_or_else(|_| path.into(), |url| url.href())
    }

    /// The clipboard is missing on plain HTTP, and can be refused anywhere.
    fn copy(self: &Rc<Self>, text: String) {
        let clipboard = window().navigator().clipboard();
        if clipboard.is_undefined() {
            return self.send(Event::Copied(&text, false));
        }
        let answer = |done: bool| {
            let (mounted, text) = (Rc::clone(self), text.clone());
            Closure::<dyn FnMut(JsValue)>::new(move |_| mounted.send(Event::Copied(&text, done)))
        };
        let (done, refused) = (answer(true), answer(false));
        drop(clipboard.write_text(&text).then2(&done, &refused));
        done.forget();
        refused.forget();
    }
}

fn focus(element: Option<Element>) {
    if let Some(element) = element {
        element.unchecked_into::<HtmlElement>().focus().ok();
    }
}
