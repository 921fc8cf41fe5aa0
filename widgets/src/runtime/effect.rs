//! What a figure asks of the page. `dom` carries each out once the new view is drawn.

use crate::formats::{Job, Record, Shelving};

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Puts the keyboard on the first element that matches this selector.
    Focus(&'static str),
    /// Scrolls the page, if need be, to show the first element that matches this selector.
    Reveal(&'static str),
    /// Scrolls the box round that element, to have the element in its middle.
    Centre(&'static str),
    Copy(String),
    /// Copies the whole address of this path.
    CopyLink(String),
    /// Copies the HTML for a frame that shows this path.
    CopyEmbedCode(String),
    /// Downloads a drawing, in a file of this name.
    SaveImage {
        name: String,
        svg: String,
    },
    /// Undo should return to the state before this change.
    Checkpoint,
    /// A checkpoint that the reader is told of, because the change took the place of their work.
    Replaced,
    /// Keeps the figure's history for a reload or Back. Only the keeper asks for this.
    Remember,
    /// Takes the board out of the page's address, once it is no longer the one on show.
    ForgetLink,
    Store(Record),
    /// Keeps the reader's work for another tab or another day. Only the keeper asks for this.
    Shelve(Shelving),
    /// Deletes the reader's photos from the device, with all the work on them. It is not undone.
    Forget,
    /// Starts a Worker, in place of any that this figure has.
    StartJob(Job),
    StopJob,
    /// Prints this figure alone.
    Print,
}

impl Effect {
    /// The square with the tab stop, on the board in use.
    pub const ACTIVE_SQUARE: &str = "[data-grid]:not([data-idle]) [tabindex='0']";

    pub const FOCUS_BOARD: Self = Self::Focus(Self::ACTIVE_SQUARE);
}
