//! Listens at a figure's root for everything that the reader does inside it.

use std::cell::Cell;
use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent, MouseEvent, PointerEvent};

use super::element::{
    cell_of, closest, find, focus_in_place, grid_of, is_in_field, listen, target, value_of,
};
use super::handles::{self, Grip};
use super::mounted::Mounted;
use super::{browser, debounce, menus};
use crate::runtime::{Effect, Event, Grid, Key};

type Handler = fn(&Input, &Element, &web_sys::Event) -> Option<()>;

/// How far a finger travels, in pixels, before it is swiping and not tapping.
const SWIPE: i32 = 16;

struct Input {
    figure: Rc<Mounted>,
    /// Where a press began, until it ends or turns out to be a swipe.
    press: Cell<Option<Press>>,
    /// The click that ends a swipe is not a tap.
    has_swiped: Cell<bool>,
    grip: Cell<Option<Grip>>,
}

#[derive(Clone, Copy)]
struct Press {
    cell: usize,
    x: i32,
    y: i32,
}

pub fn listen_to(figure: &Rc<Mounted>) {
    let handlers: [(&str, Handler); 8] = [
        ("click", Input::on_click),
        ("pointerdown", Input::on_press),
        ("pointermove", Input::on_move),
        ("pointerup", Input::on_release),
        ("keydown", Input::on_key),
        ("input", Input::on_field),
        ("touchstart", Input::on_touch),
        ("touchmove", Input::on_touch),
    ];
    let input = Rc::new(Input {
        figure: Rc::clone(figure),
        press: Cell::default(),
        has_swiped: Cell::default(),
        grip: Cell::default(),
    });
    for (name, handler) in handlers {
        let input = Rc::clone(&input);
        listen(&figure.element, name, move |event| {
            handler(&input, &target(&event)?, &event)
        });
    }
}

impl Input {
    fn on_click(&self, target: &Element, event: &web_sys::Event) -> Option<()> {
        let click: &MouseEvent = event.unchecked_ref();
        let press = || {
            self.click(target, event);
        };
        // A key that presses a button makes a click with no count.
        if click.detail() == 0 {
            press();
        } else {
            debounce::guarding(click.client_x(), click.client_y(), press);
        }
        Some(())
    }

    fn click(&self, target: &Element, event: &web_sys::Event) -> Option<()> {
        if let Some(cell) = cell_of(target) {
            if !self.has_swiped.take() {
                self.figure.send(Event::Square(grid_of(target)?, cell));
            }
            return Some(());
        }
        let button = closest(
            target,
            ":is(button,summary)[data-action]:not([aria-disabled])",
        )?;
        // The view says whether a `<details>` with an action is open.
        event.prevent_default();
        // Safari leaves the keyboard behind when a button is clicked.
        focus_in_place(Some(button.clone()));
        menus::close_around(&button);
        let value = button.get_attribute("data-value").unwrap_or_default();
        self.figure
            .use_control(&button.get_attribute("data-action")?, &value);
        Some(())
    }

    fn on_press(&self, target: &Element, event: &web_sys::Event) -> Option<()> {
        let pointer: &MouseEvent = event.unchecked_ref();
        let press = |cell| Press {
            cell,
            x: pointer.client_x(),
            y: pointer.client_y(),
        };
        self.has_swiped.set(false);
        self.press.set(cell_of(target).map(press));
        self.grip.set(Grip::take(target, pointer));
        if self.grip.get().is_some() {
            let pointer: &PointerEvent = event.unchecked_ref();
            target.set_pointer_capture(pointer.pointer_id()).ok();
            focus_in_place(Some(target.clone()));
        }
        Some(())
    }

    /// A tile moves as soon as the swipe is clear, without waiting for the finger to lift. A swipe
    /// that is not the way that its tile can go does nothing, and the styles let it scroll.
    fn on_move(&self, target: &Element, event: &web_sys::Event) -> Option<()> {
        let pointer: &MouseEvent = event.unchecked_ref();
        if let Some(grip) = self.grip.get().filter(|_| pointer.buttons() != 0) {
            let place = grip.place(&target.parent_element()?, pointer);
            self.figure.send(Event::Handle(grip.handle, place));
        }
        let press = self.press.get()?;
        let way = swipe(pointer.client_x() - press.x, pointer.client_y() - press.y)?;
        if pointer.buttons() == 0 {
            return None;
        }
        let grid = grid_of(target).filter(|it| matches!(it, Grid::Game | Grid::Picture(_)))?;
        self.press.set(None);
        self.has_swiped.set(true);
        // A chapter has so many still pictures that none may stop a scroll.
        let is_scroll = grid != Grid::Game && is_finger(event) && matches!(way, "up" | "down");
        let square = format!("[data-cell='{}'][data-way={way}]", press.cell);
        if !is_scroll && find(&closest(target, "[data-grid]")?, &square).is_some() {
            self.figure.send(Event::Square(grid, press.cell));
        }
        Some(())
    }

    /// A tile dragged from one square and let go on another. A finger's drag is a scroll.
    fn on_release(&self, _: &Element, event: &web_sys::Event) -> Option<()> {
        self.grip.set(None);
        let from = self.press.take().filter(|_| !is_finger(event))?.cell;
        let pointer: &MouseEvent = event.unchecked_ref();
        let under = browser::document()
            .element_from_point(pointer.client_x() as f32, pointer.client_y() as f32)?;
        let to = cell_of(&under)?;
        if to != from && self.figure.element.contains(Some(&under)) {
            self.figure.send(Event::Drag(from, to));
        }
        Some(())
    }

    fn on_field(&self, target: &Element, _: &web_sys::Event) -> Option<()> {
        let name = target.get_attribute("data-action")?;
        if cfg!(feature = "whole") && closest(target, "[type=file]").is_some() {
            let figure = Rc::clone(&self.figure);
            let answer = browser::callback(move |picture| {
                figure.use_control(&name, &picture.as_string().unwrap_or_default());
            });
            self.figure.shared.loader.photos().choose(target, &answer);
        } else {
            self.figure.use_control(&name, &value_of(target));
        }
        Some(())
    }

    fn on_key(&self, target: &Element, event: &web_sys::Event) -> Option<()> {
        // mdBook turns the page on arrows and searches on `s`, even if the default is prevented.
        event.stop_propagation();
        let event: &KeyboardEvent = event.dyn_ref()?;
        if event.key() == "Escape" {
            return menus::close_around(target);
        }
        if event.key() == "Enter" && !event.is_composing() && closest(target, "input").is_some() {
            self.figure.use_control("submit", "");
        }
        // A list keeps the focus after a choice, and would take a tile's number as another.
        let is_digit = matches!(Key::named(&event.key()), Some(Key::Digit(_)));
        let leaves_list = is_digit && closest(target, ".sliding-menu select").is_some();
        if event.alt_key() || (is_in_field(target) && !leaves_list) {
            return None;
        }
        if event.ctrl_key() || event.meta_key() {
            self.figure.use_control(shortcut(event)?, "");
        } else if let Some(handle) = handles::number_of(target) {
            let Key::Arrow(direction) = Key::named(&event.key())? else {
                return None;
            };
            self.figure
                .send(Event::Nudge(handle, direction, event.shift_key()));
        } else {
            let key = Key::named(&event.key())?;
            match grid_of(target) {
                Some(grid) => self.figure.send(Event::Key(grid, key)),
                // These two press the control that has the focus.
                None if matches!(key, Key::Space | Key::Enter) => return None,
                None => send_to_board(&self.figure, key)?,
            }
        }
        event.prevent_default();
        Some(())
    }

    /// A swipe that starts in a figure must not open mdBook's sidebar.
    fn on_touch(&self, _: &Element, event: &web_sys::Event) -> Option<()> {
        event.stop_propagation();
        Some(())
    }
}

/// Moves the keyboard to a figure's board, and presses a key there.
pub fn send_to_board(figure: &Rc<Mounted>, key: Key) -> Option<()> {
    let square = find(&figure.element, Effect::ACTIVE_SQUARE)?;
    let grid = grid_of(&square)?;
    focus_in_place(Some(square));
    figure.send(Event::Key(grid, key));
    Some(())
}

fn is_finger(event: &web_sys::Event) -> bool {
    browser::text_property(event, "pointerType").is_some_and(|kind| kind == "touch")
}

/// As `data-way` has it.
fn swipe(across: i32, down: i32) -> Option<&'static str> {
    if across.abs().max(down.abs()) < SWIPE {
        None
    } else if across.abs() > down.abs() {
        Some(if across > 0 { "right" } else { "left" })
    } else {
        Some(if down > 0 { "down" } else { "up" })
    }
}

/// The `data-action` that a key with Ctrl or Cmd stands for, in any figure that has it.
fn shortcut(event: &KeyboardEvent) -> Option<&'static str> {
    match event.key().as_str() {
        "z" | "Z" if !event.shift_key() => Some("undo"),
        "z" | "Z" | "y" => Some("redo"),
        _ => None,
    }
}
