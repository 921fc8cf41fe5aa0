//! The editor's controls.

use sliding_core::Goal;

use crate::components::sizes;
use crate::runtime::prelude::*;

actions! {
    pub enum Action {
        Goal(choice: GoalChoice) = "goal",
        /// Empties one side, or else the side in use.
        Clear(side: Option<Side>) = "clear",
        /// A whole tile from the pad, or the gap.
        Tile(tile: usize) = "tile",
        /// A key of the pad that acts as one on the keyboard, by that key's name.
        Key(name: String) = "key",
        OpenText = "open-text",
        CloseText = "close-text",
        Text(text: String) = "text",
        Read = "read",
        /// Answers the question about a text, with the offer of this index.
        Choose(offer: usize) = "choose",
        ..Sizes(sizes::Action),
    }
}

impl Action {
    pub const NEW_BOARD: Self = Self::Clear(Some(Side::Board));

    pub fn common_goal(goal: Goal) -> Self {
        Self::Goal(GoalChoice::Common(goal))
    }
}

variants! {
    /// Which of the two boards is meant.
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub enum Side {
        Board = "board",
        Goal = "goal",
    }
}

impl Side {
    pub fn of(grid: Grid) -> Self {
        if grid == Grid::Goal {
            Self::Goal
        } else {
            Self::Board
        }
    }

    pub fn grid(self) -> Grid {
        match self {
            Self::Board => Grid::Board,
            Self::Goal => Grid::Goal,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum GoalChoice {
    Common(Goal),
    /// The tiles in order, with the gap on this square.
    Home(usize),
    /// One that the reader will type.
    Typed,
}

impl Value for GoalChoice {
    fn parse(text: &str) -> Option<Self> {
        match text {
            "custom" => Some(Self::Typed),
            name => (Goal::named(name).map(Self::Common)).or(name.parse().ok().map(Self::Home)),
        }
    }

    fn print(&self) -> String {
        match self {
            Self::Common(goal) => goal.print(),
            Self::Home(square) => square.print(),
            Self::Typed => "custom".into(),
        }
    }
}
