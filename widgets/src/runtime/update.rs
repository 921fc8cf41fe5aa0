//! A figure's answer to an input: what changed, and what it asks of the page.

use crate::engine;
use crate::formats::{Job, Record, Shelving};

/// What an input did to the reader's work, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Change {
    /// Nothing that Undo should take back, though a reload still keeps it.
    Detail,
    /// Undo returns to the state before it.
    Step,
    /// A step that the reader is told of, because it took the place of their work.
    Replacement,
    /// The reader's photos leave the device, with all the work on them. It is not undone.
    Erasure,
}

#[must_use]
pub(crate) struct Update {
    pub change: Change,
    pub effects: Vec<Effect>,
    /// Whether the input should come again once the engine has loaded, as part of the same change.
    pub awaits_engine: bool,
}

impl Update {
    pub const DETAIL: Self = Self::of(Change::Detail);
    pub const STEP: Self = Self::of(Change::Step);

    pub const fn of(change: Change) -> Self {
        Self {
            change,
            effects: Vec::new(),
            awaits_engine: false,
        }
    }

    pub fn step_if(is_step: bool) -> Self {
        if is_step { Self::STEP } else { Self::DETAIL }
    }

    /// A step, which is a replacement if work is lost by it.
    pub fn replacing(loses_work: bool) -> Self {
        if loses_work {
            return Self::of(Change::Replacement);
        }
        Self::STEP
    }

    /// For an input that needs the engine.
    pub fn or_await_engine(mut self) -> Self {
        self.awaits_engine = engine::is_pending();
        self
    }

    pub fn with(mut self, effects: impl IntoIterator<Item = Effect>) -> Self {
        self.effects.extend(effects);
        self
    }
}

impl From<Effect> for Update {
    fn from(effect: Effect) -> Self {
        Self::DETAIL.with([effect])
    }
}

/// What a figure asks of the page. `dom` carries each out once the new view is drawn.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Puts the keyboard on the first element that matches this selector.
    Focus(&'static str),
    /// Scrolls the page, if need be, to show the first element that matches this selector.
    Reveal(&'static str),
    /// Scrolls the page, if need be, to show the whole figure, or else its top.
    RevealFigure,
    /// Opens the answer to the figure's question.
    Unfold,
    /// Scrolls the box round that element, to have the element in its middle.
    Centre(&'static str),
    /// Copies a text.
    Copy(String),
    /// Copies the whole address of this path.
    CopyLink(String),
    /// Copies the HTML for a frame that shows this path.
    CopyEmbedCode(String),
    /// Downloads a file of this name, with this SVG drawing.
    SaveImage(String, String),
    /// Prints this figure alone.
    Print,
    /// Starts a Worker, in place of any that this figure has.
    StartJob(Job),
    /// Stops this figure's Worker.
    StopJob,
    /// Stores a record, and tells the other figures.
    Store(Record),
    /// Keeps the figure's history for a reload or Back. This and those below are the keeper's.
    Remember,
    /// Keeps the reader's work for another tab or another day.
    Shelve(Shelving),
    /// Takes the board out of the page's address, once it is no longer the one on show.
    ForgetLink,
    /// Deletes the reader's photos and their shelf.
    ForgetPhotos,
    /// Loads the engine. The answer is `Event::EngineSettled`.
    LoadEngine,
}

impl Effect {
    /// The square with the tab stop, on the board in use.
    pub(crate) const ACTIVE_SQUARE: &str = "[data-grid]:not([data-idle]) [tabindex='0']";

    pub(crate) const FOCUS_BOARD: Self = Self::Focus(Self::ACTIVE_SQUARE);
}
