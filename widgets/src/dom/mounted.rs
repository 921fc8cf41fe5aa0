//! One live figure on the page.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::Element;

use super::browser::{self, Loader};
use super::element::{closest, find, find_all, focus, focus_in_place};
use super::memory::{self, Memory};
use super::prose::Prose;
use super::render;
use crate::Keeper;
use crate::diff::Outline;
use crate::engine::{self, Engine};
use crate::figures::{self, embed};
use crate::formats::{FigureName, Job, Query, Report, Setup, Shelf, Shelving, Value, shot};
use crate::runtime::{Effect, Event, RenderMode};

/// In pixels. It holds a 4×4 checker with any goal, on a phone.
const UNMEASURED_HEIGHT: u32 = 1100;

/// What a page's figures have in common.
pub struct Shared {
    pub loader: Loader,
    pub memory: Rc<Memory>,
    pub live: RefCell<Vec<Rc<Mounted>>>,
}

impl Shared {
    /// Sends an event to every live figure.
    pub fn announce(&self, event: &Event) {
        for figure in self.live.borrow().iter() {
            figure.send(event.clone());
        }
    }

    /// Tells the figures which photos there are, as another tab may have stored some.
    fn count_photos(&self, kind: &str) {
        if cfg!(feature = "whole") && kind == "picture" {
            shot::set_album(self.loader.photos().restore());
        }
    }

    /// Tells every live figure how it went, and then `answer`. After a failure, the next figure to
    /// need the engine asks for it again.
    pub fn load_engine(self: &Rc<Self>, answer: impl Fn(bool) + 'static) {
        let shared = Rc::clone(self);
        self.loader.load_engine(&browser::callback(move |ask| {
            let has_loaded = browser::connect_engine(ask);
            if !has_loaded {
                engine::set(Engine::Failed);
            }
            shared.announce(&Event::EngineSettled);
            if !has_loaded {
                engine::set(Engine::Pending);
            }
            answer(has_loaded);
        }));
    }
}

pub struct Mounted {
    pub element: Element,
    pub shared: Rc<Shared>,
    /// Whether it opened as a reload or an earlier visit left it.
    pub was_resumed: bool,
    kind: &'static str,
    name: FigureName,
    body: Element,
    prose: Prose,
    figure: RefCell<Keeper>,
    /// The view on the page, once there is a live one.
    shown: Cell<Option<Outline>>,
    is_timer_set: Cell<bool>,
    /// Stops this figure's Worker.
    stop_job: Cell<Option<Function>>,
}

impl Mounted {
    /// A figure that cannot be made, as after an upgrade without a rebuild, stays static.
    pub fn new(element: &Element, shared: &Rc<Shared>) -> Option<Rc<Self>> {
        let kind = figures::named(&element.get_attribute("data-kind")?)?;
        let fields = element.get_attribute("data-setup")?;
        let place = find_all(&browser::root(), &format!("[data-kind={}]", kind.name))
            .position(|other| other == *element)?;
        let name = FigureName::new(kind.name, place, &fields);
        let setup = Setup::new(
            Query::decode(&fields),
            &shared.loader.root(),
            browser::random(),
        );
        shared.count_photos(kind.name);
        let mut figure = kind.figure(&setup).ok()?;
        for record in shared.loader.records() {
            figure.update(Event::Stored(record));
        }
        let history = shared.memory.page.borrow().history(&name);
        let was_resumed = history.map(|history| figure.resume(history)).is_some();
        let page = browser::page_of(element);
        let is_checkers_page = page.is_some() && page == setup.pages.checker;
        let is_first_checker = is_checkers_page && kind.name == "checker" && place == 0;
        // An embedded figure is about the board in its address, whatever work is on the shelf.
        if !was_resumed && !element.has_attribute(embed::ATTRIBUTE) {
            figure.reopen(is_first_checker, &|key| shared.loader.stored_text(key));
        }
        let has_newer = is_first_checker && shared.memory.is_new_visit && figure.take_newer_board();
        let mounted = Rc::new(Self {
            was_resumed,
            kind: kind.name,
            name,
            element: element.clone(),
            shared: Rc::clone(shared),
            body: find(element, ".sliding-body")?,
            prose: Prose::following(element),
            figure: RefCell::new(figure),
            shown: Cell::default(),
            is_timer_set: Cell::default(),
            stop_job: Cell::default(),
        });
        if has_newer {
            mounted.remember();
        }
        Some(mounted)
    }

    /// Replaces the static view with the live one.
    pub fn go_live(&self) {
        render::keeping_open(&self.body, || self.draw());
        self.element.set_attribute("data-live", "").ok();
    }

    pub fn claims(&self, event: &Event) -> bool {
        self.figure.borrow().claims(event)
    }

    pub fn accepts(&self, fields: &str) -> bool {
        self.figure.borrow().accepts(fields)
    }

    pub fn use_control(self: &Rc<Self>, name: &str, value: &str) {
        self.send(Event::Control(name.into(), value.into()));
    }

    pub fn send(self: &Rc<Self>, event: Event) {
        self.shared.count_photos(self.kind);
        // Replacing a focused field fires its events in the middle of a draw. They are ignored.
        let effects = match self.figure.try_borrow_mut() {
            Ok(mut figure) => figure.update(event),
            Err(_) => return,
        };
        self.draw();
        for effect in effects {
            self.carry_out(effect);
        }
        self.set_timer();
    }

    fn set_timer(self: &Rc<Self>) {
        let Some(delay) = self.figure.borrow().timer() else {
            return;
        };
        if !self.is_timer_set.replace(true) {
            let mounted = Rc::clone(self);
            browser::later(delay, move || {
                mounted.is_timer_set.set(false);
                mounted.send(Event::Tick);
            });
        }
    }

    fn carry_out(self: &Rc<Self>, effect: Effect) {
        match effect {
            Effect::Focus(selector) => focus(find(&self.body, selector)),
            Effect::Reveal(selector) => {
                if let Some(part) = find(&self.body, selector) {
                    self.shared.loader.reveal(&part, "nearest");
                }
            }
            Effect::RevealFigure => self.shared.loader.reveal(&self.body, "nearest"),
            Effect::Unfold => self.unfold(),
            Effect::Centre(selector) => {
                find(&self.body, selector).and_then(|part| render::centre_in_box(&part));
            }
            Effect::Copy(text) => self.copy(text),
            Effect::CopyLink(path) => self.copy(browser::whole_address(&path).unwrap_or(path)),
            Effect::CopyEmbedCode(path) => self.copy_embed_code(path),
            Effect::SaveImage(name, svg) => self.shared.loader.save_image(&name, &svg),
            Effect::Remember => self.remember(),
            // Its address is all that says what an embedded figure is.
            Effect::ForgetLink if self.element.has_attribute(embed::ATTRIBUTE) => {}
            Effect::ForgetLink => {
                memory::forget_link();
            }
            Effect::Store(record) => {
                let (key, text) = record.encode();
                self.shared.loader.store(key, &text);
                // Later, so that this figure is painted before the others are drawn again.
                let (shared, event) = (Rc::clone(&self.shared), Event::Stored(record));
                browser::later(0, move || shared.announce(&event));
            }
            Effect::Shelve(change) => self.shelve(&change),
            Effect::ForgetPhotos if cfg!(feature = "whole") => {
                self.shared.loader.unstore(Shelf::Pictures.key());
                self.shared.loader.photos().forget();
                self.shared.count_photos(self.kind);
                self.draw();
            }
            Effect::ForgetPhotos => {}
            Effect::StartJob(job) => self.start_job(&job),
            Effect::StopJob => self.stop_job(),
            Effect::LoadEngine => self.shared.load_engine(drop),
            Effect::Print => self.shared.loader.print(&self.element),
        }
    }

    /// The answer is in the figure, or in an author's fold straight after it.
    fn unfold(&self) {
        let next = self.element.next_element_sibling();
        let next = next.and_then(|next| closest(&next, ".sliding + .sliding-ask"));
        for answer in find_all(&self.body, ".sliding-ask").chain(next) {
            answer.set_attribute("open", "").ok();
        }
    }

    fn shelve(&self, change: &Shelving) {
        let key = change.shelf.key();
        let Some(text) = change.apply(self.shared.loader.stored_text(key).as_deref()) else {
            return;
        };
        self.shared.loader.store(key, &text);
        if cfg!(feature = "whole") && change.shelf == Shelf::Pictures {
            let shelved = change.shelf.decode(&text).unwrap_or_default();
            let names = shot::worth_keeping(&shelved, self.figure.borrow().history());
            self.shared.loader.photos().keep(&names.join(" "));
        }
    }

    fn remember(&self) {
        let memory = &self.shared.memory;
        let figure = self.figure.borrow();
        memory
            .page
            .borrow_mut()
            .set_history(&self.name, figure.history());
        memory.save();
    }

    fn copy(self: &Rc<Self>, text: String) {
        let mounted = Rc::clone(self);
        let copied = text.clone();
        let answer = browser::callback(move |succeeded| {
            mounted.send(Event::Copied(copied.clone(), succeeded.is_truthy()));
        });
        self.shared.loader.copy(&text, &answer);
    }

    fn copy_embed_code(self: &Rc<Self>, path: String) {
        let mounted = Rc::clone(self);
        let address = browser::whole_address(&path).unwrap_or_default();
        let answer = browser::callback(move |height| {
            let height = height.as_f64().map_or(UNMEASURED_HEIGHT, |it| it as u32);
            mounted.copy(embed::code(&address, height));
        });
        self.shared.loader.measure(&path, &answer);
    }

    fn start_job(self: &Rc<Self>, job: &Job) {
        self.stop_job();
        let mounted = Rc::clone(self);
        let on_report = browser::callback(move |text| {
            let report = Report::parse(&text.as_string().unwrap_or_default());
            mounted.send(Event::Report(report.unwrap_or(Report::Ended)));
        });
        let photos = match job {
            Job::Photos(photos) => photos.shots.iter().map(|shot| shot.id).collect(),
            _ => Vec::new(),
        };
        let stop = self
            .shared
            .loader
            .work(&job.print(), &photos.print(), &on_report);
        self.stop_job.set(Some(stop));
    }

    fn stop_job(&self) {
        if let Some(stop) = self.stop_job.take() {
            stop.call0(&JsValue::NULL).ok();
        }
    }

    fn draw(&self) {
        let focused = browser::document().active_element();
        let focused = focused.filter(|focused| self.body.contains(Some(focused)));
        let grid = focused
            .as_ref()
            .and_then(|it| closest(it, "[data-grid]:not([data-grid=game])"));
        let figure = self.figure.borrow();
        let view = Outline::new(figure.view(RenderMode::Live).into_string());
        let (board, verdict) = figure.summary();
        self.element.set_attribute("data-board", &board).ok();
        self.element.set_attribute("data-verdict", verdict).ok();
        let showing = match (figure.shows_example(), figure.shows_figure()) {
            (true, _) => "example",
            (false, true) => "figure",
            (false, false) => "other",
        };
        self.element.set_attribute("data-showing", showing).ok();
        let loader = &self.shared.loader;
        loader.keep_screen_on(&self.element, figure.keeps_screen_on());
        self.prose.write(figure.puzzle(), figure.whose());
        render::draw(&self.body, self.shown.take().as_ref(), &view);
        self.shown.set(Some(view));
        // The keyboard follows the cursor, and stays in the figure when its control goes.
        if let Some(grid) = grid.filter(|grid| grid.is_connected()) {
            // Focusing it again would scroll back to a board that the reader has left.
            let square = find(&grid, "[tabindex='0']");
            focus(square.filter(|square| Some(square) != focused.as_ref()));
        } else if focused.is_some_and(|focused| is_gone(&focused)) {
            let square = find(&self.body, Effect::ACTIVE_SQUARE);
            focus_in_place(square.or_else(|| find(&self.body, "button:not([aria-disabled])")));
        }
    }
}

fn is_gone(control: &Element) -> bool {
    !control.is_connected() || control.has_attribute("aria-disabled")
}
