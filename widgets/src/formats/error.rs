//! Why a figure cannot be made.

use sliding_words::Message;

#[derive(Clone, Debug, PartialEq)]
pub struct SetupError {
    pub culprit: Culprit,
    pub message: Message,
}

/// The part of a fence that is at fault, for the build to underline.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Culprit {
    Board,
    /// The option with this name.
    Option(&'static str),
}

impl SetupError {
    pub fn board(message: Message) -> Self {
        Self {
            culprit: Culprit::Board,
            message,
        }
    }

    pub fn goal(message: Message) -> Self {
        Self::option("goal", message)
    }

    pub fn option(name: &'static str, message: Message) -> Self {
        Self {
            culprit: Culprit::Option(name),
            message,
        }
    }
}
