//! Why a text cannot be read.

use sliding_phrase::{Phrase, sentences};

use super::word::COMMENT;
use crate::catalogue;
use crate::shape::{BoardError, Shape};

/// Why a text is not one board, in sentences for the person who wrote it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct ReadError {
    message: Phrase,
    shapes: Vec<Shape>,
    is_about_goal: bool,
    needs_goal: bool,
    /// Whether the cells make a rectangle, and the fault is in the tiles.
    pub(super) is_in_rectangle: bool,
}

impl ReadError {
    pub(super) fn new(message: Phrase) -> Self {
        Self::asking(message, Vec::new())
    }

    pub(super) fn asking(message: Phrase, shapes: Vec<Shape>) -> Self {
        Self {
            message,
            shapes,
            is_about_goal: false,
            needs_goal: false,
            is_in_rectangle: false,
        }
    }

    pub(super) fn about_goal(message: Phrase) -> Self {
        Self {
            is_about_goal: true,
            ..Self::new(message)
        }
    }

    /// `words` are those of the text that speak of its goal.
    pub(super) fn goal_needed(words: Phrase) -> Self {
        Self {
            needs_goal: true,
            ..Self::about_goal(catalogue::goal_not_understood(words))
        }
    }

    pub(super) fn in_rectangle(self, is_in_rectangle: bool) -> Self {
        Self {
            is_in_rectangle,
            ..self
        }
    }

    /// This error, when the text that caused it was the goal's.
    pub(super) fn in_goal(self) -> Self {
        Self::about_goal(sentences(vec![catalogue::goal_unreadable(), self.message]))
    }

    /// Whether the goal is at fault: it is unreadable, an unknown name, or a board of another
    /// shape or with other tiles.
    #[doc(hidden)]
    pub fn is_about_goal(&self) -> bool {
        self.is_about_goal
    }

    /// Whether the board can be read, and all that the text lacks is a goal that can be.
    pub fn needs_goal(&self) -> bool {
        self.needs_goal
    }

    /// Whether the text's one board is called the goal, so that it lacks a start.
    pub fn is_only_goal(&self) -> bool {
        self.message == catalogue::only_the_goal()
    }

    /// The shapes to choose from, when all that the text lacks is a width.
    pub fn shapes(&self) -> &[Shape] {
        &self.shapes
    }
}

impl From<BoardError> for ReadError {
    fn from(error: BoardError) -> Self {
        let message = Phrase::from(&error);
        match error {
            BoardError::GoalShape(..) => Self::about_goal(message),
            _ => Self::new(message),
        }
    }
}

#[doc(hidden)]
impl From<Phrase> for ReadError {
    fn from(message: Phrase) -> Self {
        Self::new(message)
    }
}

impl From<&ReadError> for Phrase {
    fn from(error: &ReadError) -> Self {
        error.message.clone()
    }
}

/// Someone's own words in a message: cut short, and with nothing that a terminal would obey.
pub(super) fn quoted(text: &str) -> Phrase {
    const LONGEST: usize = 30;
    let mut shown = String::new();
    for (at, c) in text.trim().chars().enumerate().take(LONGEST + 1) {
        shown.push(match c {
            _ if at == LONGEST => '…',
            '\t' | '\n' | COMMENT => ' ',
            '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => '\u{fffd}',
            _ if c.is_control() => '\u{fffd}',
            _ => c,
        });
    }
    catalogue::quoted(shown)
}
