//! Why a text cannot be read.

use sliding_phrase::{Phrase, sentences};

use super::word::COMMENT;
use crate::catalogue;
use crate::shape::{BoardError, Shape};

/// Why a text is not one board. It displays as sentences for the person who wrote the text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct ReadError {
    cause: Cause,
    message: Phrase,
}

/// What kind of fault a [`ReadError`] reports.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// The text has no tiles, or has them only in a comment.
    NoBoard,
    /// It holds two boards, and does not say which is the goal.
    TwoBoards,
    /// It holds more than two boards.
    SeveralBoards,
    /// Its one board is called the goal, so it lacks a start.
    OnlyGoal,
    /// It is a flat list, which could have any of these shapes.
    Width(Vec<Shape>),
    /// Its cells make a rectangle, but are not each tile once and one gap.
    Tiles,
    /// The board can be read, but the goal that the text speaks of cannot.
    GoalNeeded,
    /// The goal is unreadable, an unknown name, or a board of another shape or with other tiles.
    Goal,
    /// Any other fault. A later release may give it a cause of its own.
    Other,
}

impl Cause {
    /// An error with this cause.
    pub(super) fn error(self, message: Phrase) -> ReadError {
        ReadError {
            cause: self,
            message,
        }
    }
}

impl ReadError {
    pub(super) fn new(message: Phrase) -> Self {
        Cause::Other.error(message)
    }

    /// The error for a text that holds so many boards, which is two or more.
    pub(super) fn of_boards(count: usize) -> Self {
        match count {
            2 => Cause::TwoBoards.error(catalogue::two_boards()),
            _ => Cause::SeveralBoards.error(catalogue::several_boards()),
        }
    }

    /// This error, when the text that caused it was the goal's.
    pub(super) fn in_goal(self) -> Self {
        Cause::Goal.error(sentences(vec![catalogue::goal_unreadable(), self.message]))
    }

    /// The kind of fault, for a program to act on. The wording may change between releases.
    pub fn cause(&self) -> &Cause {
        &self.cause
    }

    /// Whether the cause is [`Cause::Goal`] or [`Cause::GoalNeeded`].
    pub fn is_about_goal(&self) -> bool {
        matches!(self.cause, Cause::Goal | Cause::GoalNeeded)
    }

    /// The shapes to choose from, when all that the text lacks is a width.
    pub fn shapes(&self) -> &[Shape] {
        match &self.cause {
            Cause::Width(shapes) => shapes,
            _ => &[],
        }
    }
}

impl From<BoardError> for ReadError {
    fn from(error: BoardError) -> Self {
        let cause = match error {
            BoardError::GoalShape(..) => Cause::Goal,
            BoardError::Tiles(_) => Cause::Tiles,
            _ => Cause::Other,
        };
        cause.error(Phrase::from(&error))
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
