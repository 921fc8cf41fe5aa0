//! Why a text has no one reading: a question with its choices, or a fault.

use sliding_phrase::sentences;

use super::prelude::*;

/// Why a text is not one board. It displays as sentences for the person who wrote the text. If it
/// has [`choices`](Self::choices) it is a question, and otherwise the text must change.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct ReadError {
    pub(super) cause: Cause,
    pub(super) message: Phrase,
    pub(super) choices: Vec<Choice>,
}

/// One answer to a question.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Choice {
    /// A few words, such as "by columns".
    pub label: Phrase,
    /// What the text then means.
    pub reading: Reading,
}

/// What a [`ReadError`] is about. A question about several things has the first one's cause.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// The text has no tiles.
    NoBoard,
    /// It holds several boards, and does not say which is the start.
    SeveralBoards,
    /// Its one board is called the goal, so it may lack a start.
    OnlyGoal,
    /// It is a flat list, which could have any of these shapes.
    Width(Vec<Shape>),
    /// The board may go on in what is left, or have been cut short.
    MoreRows,
    /// The text may not run along the rows, from the top left.
    Order,
    /// Its cells are not each tile once and one gap.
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
            choices: Vec::new(),
        }
    }
}

impl ReadError {
    /// This error, when the text that caused it was the goal's.
    pub(super) fn in_goal(&self) -> Self {
        Cause::Goal.error(sentences(vec![catalogue::goal_unreadable(), self.into()]))
    }

    /// What it is about, for a program to act on. The wording may change between releases.
    pub fn cause(&self) -> &Cause {
        &self.cause
    }

    /// The readings to choose from, with the likeliest first.
    pub fn choices(&self) -> &[Choice] {
        &self.choices
    }

    /// Whether the cause is [`Cause::Goal`] or [`Cause::GoalNeeded`].
    pub fn is_about_goal(&self) -> bool {
        matches!(self.cause, Cause::Goal | Cause::GoalNeeded)
    }

    /// The shapes to choose from, when the text lacks a width.
    pub fn shapes(&self) -> &[Shape] {
        match &self.cause {
            Cause::Width(shapes) => shapes,
            _ => &[],
        }
    }
}

impl From<Phrase> for ReadError {
    fn from(message: Phrase) -> Self {
        Cause::Other.error(message)
    }
}

impl From<BoardError> for ReadError {
    fn from(error: BoardError) -> Self {
        let cause = match error {
            BoardError::GoalShape(..) => Cause::Goal,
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
    const LONGEST: usize = 72;
    let mut shown = String::new();
    for (at, c) in text.trim().chars().enumerate().take(LONGEST + 1) {
        shown.push(match c {
            _ if at == LONGEST => '…',
            '\t' | '\n' | '\r' => ' ',
            '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => '\u{fffd}',
            _ if c.is_control() => '\u{fffd}',
            _ => c,
        });
    }
    catalogue::quoted(shown)
}
