//! Why a figure cannot be made.

use sliding_words::Message;

/// A fault in a fence, or in a board that was loaded into its figure.
#[derive(Clone, Debug, PartialEq)]
pub struct SetupError {
    /// Where the fault is.
    pub culprit: Culprit,
    /// What it is.
    pub message: Message,
}

/// The part of a fence that is at fault, for the build to underline.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Culprit {
    /// The board.
    Board,
    /// The option with this name.
    Option(&'static str),
}

impl SetupError {
    pub(crate) fn board(message: Message) -> Self {
        Self {
            culprit: Culprit::Board,
            message,
        }
    }

    pub(crate) fn goal(message: Message) -> Self {
        Self::option("goal", message)
    }

    pub(crate) fn option(name: &'static str, message: Message) -> Self {
        Self {
            culprit: Culprit::Option(name),
            message,
        }
    }
}
