//! What concerns the page as a whole: hydrating figures, and handing them links, and the keys and
//! pastes that no element has taken.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, Element, KeyboardEvent, MouseEvent};

use super::browser::{self, Loader, document, root, window};
use super::element::{
    self, cell_of, closest, find, find_all, grid_of, listen, listen_in_phase, target,
};
use super::memory::Memory;
use super::mounted::{Mounted, Shared};
use super::{input, menus};
use crate::engine;
use crate::figures::{self, embed};
use crate::formats::link;
use crate::runtime::{Event, Grid, Key};

/// A page's first figures are hydrated at once; any after these wait until they near the screen.
const HYDRATED_AT_ONCE: usize = 6;

/// The engine is fetched this many milliseconds after the start, unless it is needed sooner.
const ENGINE_DELAY: u32 = 1500;

/// Not one that is folded away, where the reader would not see the board arrive.
const TAKES_BOARDS: &str = "figure.sliding[data-takes-boards]:not(details:not([open]) *)";

#[derive(Clone)]
struct Page {
    shared: Rc<Shared>,
    /// After a click on the prose, arrows scroll and turn the page.
    was_prose_clicked: Rc<Cell<bool>>,
}

type Handler = fn(&Page, &web_sys::Event) -> Option<()>;

pub fn start(loader: Loader) {
    let page = Page {
        shared: Rc::new(Shared {
            memory: Memory::recall(&loader),
            loader,
            live: RefCell::default(),
        }),
        was_prose_clicked: Rc::default(),
    };
    let embedded = element::embedded();
    embedded.as_ref().and_then(set_up_embedded);
    for (at, element) in find_all(&root(), "figure.sliding:not([data-static])").enumerate() {
        // A chapter that is printed must have the reader's board, though they never scrolled to it.
        let is_yours = element.has_attribute("data-yours") && !browser::is_print_page();
        if at < HYDRATED_AT_ONCE || is_yours {
            page.hydrate(&element);
        } else {
            page.hydrate_when_near(element);
        }
    }
    if embedded.is_none() {
        page.open_address();
    }
    let shared = Rc::clone(&page.shared);
    browser::later(ENGINE_DELAY, move || shared.load_engine(drop));
    let handlers: [(&str, Handler); 7] = [
        ("storage", Page::on_other_tab),
        ("pageshow", Page::on_return),
        ("paste", Page::on_paste),
        ("keydown", Page::on_key),
        ("pointerdown", Page::on_press),
        ("focusin", Page::on_focus),
        ("click", Page::on_click),
    ];
    for (name, handler) in handlers {
        let page = page.clone();
        listen_in_phase(&window(), name, true, move |event| handler(&page, &event));
    }
    // These do not capture, so that they come after mdBook's search has had its turn.
    for name in ["click", "keyup", "popstate"] {
        let memory = Rc::clone(&page.shared.memory);
        listen(&window(), name, move |_| {
            memory.mend_entry();
            Some(())
        });
    }
}

/// Gives `embed.html`'s one figure the setup in the address, or else says what is wrong with that.
fn set_up_embedded(figure: &Element) -> Option<()> {
    let kind = figure.get_attribute("data-kind")?;
    match embed::setup(&kind, &browser::query()) {
        Ok(fields) => figure.set_attribute("data-setup", &fields.encode()).ok(),
        Err(why) => {
            figure.set_text_content(Some(&why.to_string()));
            figure.set_attribute("data-verdict", "none").ok()
        }
    }
}

impl Page {
    /// The live figure for an element, made if need be.
    fn hydrate(&self, element: &Element) -> Option<Rc<Mounted>> {
        let live = &self.shared.live;
        if let Some(known) = live
            .borrow()
            .iter()
            .find(|figure| figure.element == *element)
        {
            return Some(Rc::clone(known));
        }
        let kind = figures::named(&element.get_attribute("data-kind")?);
        if kind.is_some_and(|kind| kind.needs_engine) && engine::is_pending() {
            self.hydrate_with_engine(element.clone());
            return None;
        }
        let Some(figure) = Mounted::new(element, &self.shared) else {
            self.shared.loader.give_up(element);
            return None;
        };
        input::listen_to(&figure);
        figure.go_live();
        live.borrow_mut().push(Rc::clone(&figure));
        Some(figure)
    }

    fn hydrate_with_engine(&self, element: Element) {
        let page = self.clone();
        self.shared.load_engine(move |has_loaded| {
            if has_loaded {
                page.hydrate(&element);
            } else {
                page.shared.loader.give_up(&element);
            }
        });
    }

    fn hydrate_when_near(&self, element: Element) {
        let page = self.clone();
        let watched = element.clone();
        let hydrate = browser::callback(move |_| {
            page.hydrate(&element);
        });
        self.shared.loader.when_near(&watched, &hydrate);
    }

    /// `?board=` goes to the page's first checker; with none, or `&for=play`, to its first game.
    fn open_address(&self) -> Option<()> {
        let query = Some(browser::query()).filter(|query| link::has_board(query))?;
        let checker = find(&root(), "[data-kind=checker]").filter(|_| !link::is_for_game(&query));
        let figure = checker.or_else(|| find(&root(), "[data-kind=play]"))?;
        let mounted = self.hydrate(&figure)?;
        let memory = &self.shared.memory.page;
        // On a reload, the figure has this board already, and whatever was done since.
        if memory.borrow().is_linked() && mounted.was_resumed {
            return None;
        }
        memory.borrow_mut().set_linked();
        mounted.send(Event::Link(engine::read_link(&query)));
        while let Some(folded) = closest(&figure, "details:not([open])") {
            folded.set_attribute("open", "").ok()?;
        }
        // Otherwise the reader could take an earlier figure's verdict for the link's.
        let is_low = figure.get_bounding_client_rect().top() > browser::screen_height() / 2.0;
        if is_low && window().location().hash().is_ok_and(|hash| hash.is_empty()) {
            self.shared.loader.reveal(&figure, "start");
        }
        Some(())
    }

    /// The figure nearest the middle of the screen, of those that claim this event.
    fn claimant(&self, event: &Event) -> Option<Rc<Mounted>> {
        let live = self.shared.live.borrow();
        let claimants = live.iter().filter(|figure| {
            figure.claims(event) && closest(&figure.element, "details:not([open])").is_none()
        });
        let middle = browser::screen_height() / 2.0;
        claimants
            .min_by_key(|figure| distance(&figure.element, middle))
            .cloned()
    }

    fn on_press(&self, event: &web_sys::Event) -> Option<()> {
        let target = target(event)?;
        self.was_prose_clicked
            .set(closest(&target, "figure.sliding").is_none());
        menus::close_others(&target);
        Some(())
    }

    fn on_focus(&self, event: &web_sys::Event) -> Option<()> {
        menus::close_others(&target(event)?);
        Some(())
    }

    /// While nothing has the focus, a figure on the screen may take a key.
    fn on_key(&self, event: &web_sys::Event) -> Option<()> {
        let event: &KeyboardEvent = event.dyn_ref()?;
        let key = Key::named(&event.key())?;
        let is_for_page = event.alt_key()
            || event.ctrl_key()
            || event.meta_key()
            || (matches!(key, Key::Arrow(_)) && self.was_prose_clicked.get());
        if is_for_page || target(event)?.tag_name() != "BODY" {
            return None;
        }
        let figure = self.claimant(&Event::Key(Grid::Board, key))?;
        let board = find(&figure.element, "[data-grid]")?;
        let middle = browser::screen_height() / 2.0;
        if f64::from(distance(&board, middle)) < middle {
            event.prevent_default();
            event.stop_propagation();
            input::send_to_board(&figure, key);
        }
        Some(())
    }

    fn on_other_tab(&self, event: &web_sys::Event) -> Option<()> {
        let (key, loader) = (browser::text_property(event, "key")?, &self.shared.loader);
        let record = loader.stored(key.strip_prefix(&loader.book())?)?;
        self.shared.announce(&Event::Stored(record));
        Some(())
    }

    /// A page that the browser kept whole for Back has heard nothing since it was left.
    fn on_return(&self, event: &web_sys::Event) -> Option<()> {
        if js_sys::Reflect::get(event, &"persisted".into())
            .ok()?
            .is_falsy()
        {
            return None;
        }
        for record in self.shared.loader.records() {
            self.shared.announce(&Event::Stored(record));
        }
        Some(())
    }

    /// Outside a text box, browsers send a paste to the document and not to the focused square.
    fn on_paste(&self, event: &web_sys::Event) -> Option<()> {
        let focused = document()
            .active_element()
            .filter(|focused| closest(focused, "textarea,input").is_none())?;
        let text = event
            .dyn_ref::<ClipboardEvent>()?
            .clipboard_data()?
            .get_data("text/plain")
            .ok()?;
        let paste = Event::Paste(text);
        let figure = match closest(&focused, "figure.sliding") {
            Some(figure) => self.hydrate(&figure)?,
            None => {
                let figure = self.claimant(&paste)?;
                self.shared.loader.reveal(&figure.element, "nearest");
                figure
            }
        };
        event.prevent_default();
        menus::close_around(&focused);
        // Tab may have moved the keyboard to the other of two boards without the figure knowing.
        if closest(&focused, "[data-idle]").is_some() {
            figure.send(Event::Square(grid_of(&focused)?, cell_of(&focused)?));
        }
        figure.send(paste);
        Some(())
    }

    /// A `board:` link loads into the nearest figure that can show its board. With none, or with a
    /// modifier key, it is an ordinary link.
    fn on_click(&self, event: &web_sys::Event) -> Option<()> {
        let anchor = closest(&target(event)?, "a")?;
        let Some(fields) = anchor.get_attribute("data-board-link") else {
            // The reader is leaving, so there is no time to wait.
            self.shared.memory.write_entry();
            return None;
        };
        let click: &MouseEvent = event.dyn_ref()?;
        if click.ctrl_key() || click.meta_key() || click.shift_key() {
            return None;
        }
        let here = anchor.get_bounding_client_rect().top();
        // On print.html, a figure under another title is in another chapter.
        let chapter = chapter_of(&anchor);
        let nearest = find_all(&root(), TAKES_BOARDS)
            .filter(|figure| chapter_of(figure) == chapter)
            .filter(|figure| self.hydrate(figure).is_some_and(|it| it.accepts(&fields)))
            .min_by_key(|figure| distance(figure, here))?;
        event.prevent_default();
        self.hydrate(&nearest)?.send(Event::Example(fields));
        self.shared.loader.reveal(&nearest, "start");
        Some(())
    }
}

/// How far an element is from this height on the screen. It is 0 if the element lies across it.
fn distance(element: &Element, height: f64) -> u32 {
    let edges = element.get_bounding_client_rect();
    (edges.top() - height).max(height - edges.bottom()) as u32
}

/// The number of titles above an element, if the page is a whole book.
fn chapter_of(element: &Element) -> usize {
    let is_print_page = browser::is_print_page();
    let top = |element: &Element| element.get_bounding_client_rect().top();
    find_all(&root(), "main h1")
        .filter(|title| is_print_page && top(title) <= top(element))
        .count()
}
