//! The trait that every figure implements.

use maud::Markup;
use sliding_core::Puzzle;

use super::action::Action;
use super::effect::Effect;
use super::event::Event;
use crate::formats::{Query, Record, Setup, SetupError, Shelf};

pub trait Figure: Sized + 'static {
    /// The word after `sliding` in its fence, and its `data-kind`.
    const NAME: &str;
    const BOARD: BoardUse;
    /// The names of its fence's own options.
    const OPTIONS: &[&str] = &[];

    /// Its controls: an enum made by `actions!`, or `NoAction`.
    type Action: Action;

    fn new(setup: &Setup) -> Result<Self, SetupError>;

    /// It must hold exactly one `role="status"` element, which `layout::beside` provides.
    fn view(&self, mode: RenderMode) -> Markup;

    /// Controls for a bar above the figure, where the keeper adds Undo and More.
    fn toolbar(&self, _: RenderMode) -> Option<Toolbar> {
        None
    }

    /// All that the reader has changed, for a reload and for Undo. A later release must be able to
    /// load these fields. The keys `example` and `mine` are the keeper's.
    fn save(&self) -> Query {
        Query::default()
    }

    /// Brings a new figure to a saved state. None if the fields are missing or damaged.
    fn load(&mut self, _: &Query) -> Option<()> {
        Some(())
    }

    /// What it leaves for other pages and later days. It is stored whenever it changes.
    fn record(&self) -> Option<Record> {
        None
    }

    /// Where its snapshot is kept once its tab is closed, if it holds work that should be.
    fn shelf(&self) -> Option<Shelf> {
        None
    }

    /// Whether it wants a key or paste that no element has taken, or an Undo or Redo.
    fn claims(&self, _: Event) -> bool {
        false
    }

    /// The reader used one of its controls.
    fn on_action(&mut self, _: Self::Action) -> Vec<Effect> {
        Vec::new()
    }

    /// Anything else happened, such as a tap on a square.
    fn on_event(&mut self, _: Event) -> Vec<Effect> {
        Vec::new()
    }

    /// The board on show and its goal. A half-typed board is none.
    fn puzzle(&self) -> Option<Puzzle> {
        None
    }

    /// The milliseconds until it wants an [`Event::Tick`].
    fn timer(&self) -> Option<u32> {
        None
    }
}

pub struct Toolbar {
    /// Always in view.
    pub main: Markup,
    /// Behind More.
    pub rare: Markup,
}

/// What a kind of figure does with boards.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BoardUse {
    /// Its fence has one, and the reader can load others. It gets **Use my board** and **Reset**.
    Any,
    /// It starts from its fence's board and goes its own way. No other can be loaded.
    First,
    /// Its fence has one, and it never changes. The figure is not woken in the browser.
    Fixed,
    /// Its fence may have several, and a goal for all. See [`Setup::puzzles`].
    List,
    None,
}

/// Whether a view is for the built page or for the running figure.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RenderMode {
    Static,
    Live,
}

impl RenderMode {
    pub fn is_live(self) -> bool {
        self == Self::Live
    }
}

/// A figure of any kind, as its keeper holds it. Every [`Figure`] is one.
pub trait AnyFigure {
    fn view(&self, mode: RenderMode) -> Markup;

    fn toolbar(&self, mode: RenderMode) -> Option<Toolbar>;

    fn save(&self) -> Query;

    fn load(&mut self, saved: &Query) -> Option<()>;

    fn record(&self) -> Option<Record>;

    fn shelf(&self) -> Option<Shelf>;

    fn claims(&self, event: Event) -> bool;

    /// Takes a control's `data-action` and value. One that is not this figure's does nothing.
    fn on_control(&mut self, name: &str, value: &str) -> Vec<Effect>;

    fn on_event(&mut self, event: Event) -> Vec<Effect>;

    fn puzzle(&self) -> Option<Puzzle>;

    fn timer(&self) -> Option<u32>;
}

impl<F: Figure> AnyFigure for F {
    fn view(&self, mode: RenderMode) -> Markup {
        Figure::view(self, mode)
    }

    fn toolbar(&self, mode: RenderMode) -> Option<Toolbar> {
        Figure::toolbar(self, mode)
    }

    fn save(&self) -> Query {
        Figure::save(self)
    }

    fn load(&mut self, saved: &Query) -> Option<()> {
        Figure::load(self, saved)
    }

    fn record(&self) -> Option<Record> {
        Figure::record(self)
    }

    fn shelf(&self) -> Option<Shelf> {
        Figure::shelf(self)
    }

    fn claims(&self, event: Event) -> bool {
        Figure::claims(self, event)
    }

    fn on_control(&mut self, name: &str, value: &str) -> Vec<Effect> {
        match F::Action::parse(name, value) {
            Some(action) => self.on_action(action),
            None => Vec::new(),
        }
    }

    fn on_event(&mut self, event: Event) -> Vec<Effect> {
        Figure::on_event(self, event)
    }

    fn puzzle(&self) -> Option<Puzzle> {
        Figure::puzzle(self)
    }

    fn timer(&self) -> Option<u32> {
        Figure::timer(self)
    }
}
