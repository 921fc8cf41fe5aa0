//! The trait that every figure implements.

use maud::Markup;
use sliding_core::Puzzle;

use super::action::Action;
use super::event::Event;
use super::update::Update;
use crate::formats::{Setup, SetupError, Shelf, State};

/// Its struct is declared with `state!`, or else has an empty `impl State`.
pub(crate) trait Figure: State + Sized + 'static {
    /// The word after `sliding` in its fence, and its `data-kind`.
    const NAME: &str;
    const BOARD: BoardUse;
    /// The names of its fence's own options.
    const OPTIONS: &[&str] = &[];
    /// Whether its view is wrong without the engine, so that it goes live only with that.
    const NEEDS_ENGINE: bool = false;

    /// Its controls: an enum made by `actions!`, or `NoAction`.
    type Action: Action;

    fn new(setup: &Setup) -> Result<Self, SetupError>;

    fn update(&mut self, _: Input<Self::Action>) -> Update {
        Update::DETAIL
    }

    /// It must hold exactly one `role="status"` element, which `layout::beside` provides.
    fn view(&self, mode: RenderMode) -> Markup;

    /// Controls for a bar above the figure, where the keeper adds Undo and More.
    fn toolbar(&self, _: RenderMode) -> Option<Toolbar> {
        None
    }

    fn facts(&self) -> Facts {
        Facts::default()
    }

    /// Works out what follows from a state that was just loaded. False if that state cannot be.
    fn restore(&mut self) -> bool {
        true
    }
}

pub(crate) enum Input<'a, A> {
    /// The reader used one of the figure's controls.
    Action(A),
    /// Anything else happened, such as a tap on a square.
    Event(&'a Event),
}

/// What the keeper and the page need to know of a figure as it stands.
#[derive(Default)]
pub(crate) struct Facts {
    /// The board on show and its goal. A half-typed board is none.
    pub puzzle: Option<Puzzle>,
    /// The puzzle that slides began from, if the figure has a game.
    pub start: Option<Puzzle>,
    /// Anything else that a caption could be about, such as a route or a list.
    pub details: String,
    /// Whether the reader entered that puzzle. It then becomes "my board" in the other figures.
    pub is_mine: bool,
    /// The milliseconds until it wants an [`Event::Tick`].
    pub timer: Option<u32>,
    /// Whether the reader has their hands on a toy, and so the screen must not sleep.
    pub keeps_screen_on: bool,
    /// Where its snapshot is kept once its tab is closed, while it `has_work`.
    pub shelf: Option<Shelf>,
    pub has_work: bool,
    /// Whether it has a step of its own to take back, or to make again.
    pub can_undo: bool,
    pub can_redo: bool,
    /// Whether it wants a key or a paste that no element has taken.
    pub claims: Option<fn(&Event) -> bool>,
}

impl Facts {
    pub fn showing(puzzle: &Puzzle) -> Self {
        Self {
            puzzle: Some(puzzle.clone()),
            ..Self::default()
        }
    }

    pub fn about(details: String) -> Self {
        Self {
            details,
            ..Self::default()
        }
    }

    /// What a caption is about. Slides do not change it.
    pub fn subject(&self) -> (Option<&Puzzle>, &str) {
        (self.start.as_ref().or(self.puzzle.as_ref()), &self.details)
    }
}

pub(crate) struct Toolbar {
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
    /// It is a picture of its fence's board, and is whole even if it never goes live.
    Fixed,
    /// Its fence may have several, and a goal for all.
    List,
    /// Its fence has only options.
    None,
}

/// What a view is for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RenderMode {
    /// The built page.
    Static,
    /// The running figure.
    Live,
}

impl RenderMode {
    pub(crate) fn is_live(self) -> bool {
        self == Self::Live
    }
}

/// A figure of any kind, as its keeper holds it. Every [`Figure`] is one.
pub(crate) trait AnyFigure: State {
    /// A control that is not this figure's does nothing.
    fn update(&mut self, event: &Event) -> Update;

    fn view(&self, mode: RenderMode) -> (Option<Toolbar>, Markup);

    fn facts(&self) -> Facts;

    fn restore(&mut self) -> bool;
}

impl<F: Figure> AnyFigure for F {
    fn update(&mut self, event: &Event) -> Update {
        let input = match event {
            Event::Control(name, value) => F::Action::parse(name, value).map(Input::Action),
            event => Some(Input::Event(event)),
        };
        input.map_or(Update::DETAIL, |input| Figure::update(self, input))
    }

    fn view(&self, mode: RenderMode) -> (Option<Toolbar>, Markup) {
        (self.toolbar(mode), Figure::view(self, mode))
    }

    fn facts(&self) -> Facts {
        Figure::facts(self)
    }

    fn restore(&mut self) -> bool {
        Figure::restore(self)
    }
}
