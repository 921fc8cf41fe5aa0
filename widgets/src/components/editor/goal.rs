//! The goal that the reader has chosen or is typing.

use std::borrow::Cow;

use sliding_core::{Goal, Shape};
use sliding_words::{Message, msg};

use super::squares::Squares;
use crate::formats::Value;

#[derive(Clone)]
pub enum GoalInput {
    Common(Goal),
    Typed(Squares),
}

impl GoalInput {
    pub fn of(goal: &Goal) -> Self {
        match goal {
            Goal::Custom(goal) => Self::Typed(Squares::filled(goal)),
            goal => Self::Common(goal.clone()),
        }
    }

    /// A common goal takes the board's shape. A typed one has its own.
    pub fn squares(&self, shape: Shape) -> Cow<'_, Squares> {
        match self {
            Self::Typed(squares) => Cow::Borrowed(squares),
            Self::Common(goal) => Cow::Owned(match goal.board(shape) {
                Ok(board) => Squares::filled(&board),
                Err(_) => Squares::empty(shape),
            }),
        }
    }

    /// A typed goal that is a common one goes by its name.
    pub fn goal(&self) -> Result<Goal, Message> {
        match self {
            Self::Common(goal) => Ok(goal.clone()),
            Self::Typed(squares) => Ok(Goal::of(&squares.board().map_err(msg::faults_in_goal)?)),
        }
    }

    /// Follows the board to another shape, if no work is lost by that.
    pub fn follow(&mut self, shape: Shape) {
        let Self::Typed(squares) = self else { return };
        if squares.shape() == shape {
            return;
        }
        if squares.tiles().iter().all(Option::is_none) {
            *squares = Squares::empty(shape);
        } else if let Some(goal) = self.goal().ok().filter(|goal| Goal::COMMON.contains(goal)) {
            *self = Self::Common(goal);
        }
    }
}

impl Value for GoalInput {
    fn parse(text: &str) -> Option<Self> {
        let common = Goal::named(text).map(Self::Common);
        common.or_else(|| Squares::parse(text).map(Self::Typed))
    }

    fn print(&self) -> String {
        match self {
            Self::Common(goal) => goal.print(),
            Self::Typed(squares) => squares.print(),
        }
    }
}
