//! The editor's controls.

use sliding_core::Goal;

use crate::components::sizes;
use crate::runtime::{Grid, Key, Value, actions};

actions! {
    pub enum Action {
        Goal(choice: GoalChoice) = "goal",
        /// Empties one side, or else the side in use.
        Clear(side: Option<Side>) = "clear",
        /// A whole tile from the pad, or the gap.
        Tile(tile: usize) = "tile",
        Key(key: PadKey) = "key",
        OpenText = "open-text",
        CloseText = "close-text",
        Text(text: String) = "text",
        /// Reads the text box, with a width if one was asked for.
        Read(width: Option<usize>) = "read",
        ..Sizes(sizes::Action),
    }
}

impl Action {
    pub const NEW_BOARD: Self = Self::Clear(Some(Side::Board));
}

/// Which of the two boards is meant.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Side {
    Board,
    Goal,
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

impl Value for Side {
    const EXAMPLES: &[&str] = &["", "board"];

    fn parse(text: &str) -> Option<Self> {
        Grid::with_id(text).map(Self::of)
    }

    fn print(&self) -> Option<String> {
        Some(self.grid().id().into())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum GoalChoice {
    Common(Goal),
    /// One that the reader will type.
    Typed,
}

impl Value for GoalChoice {
    const EXAMPLES: &[&str] = &["standard", "gap-first", "spiral", "custom"];

    fn parse(text: &str) -> Option<Self> {
        match text {
            "custom" => Some(Self::Typed),
            name => Goal::parse(name).map(Self::Common),
        }
    }

    fn print(&self) -> Option<String> {
        match self {
            Self::Common(goal) => goal.print(),
            Self::Typed => Some("custom".into()),
        }
    }
}

/// A key of the pad that acts as one on the keyboard, and has that key's name.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PadKey {
    Digit(u32),
    Next,
    Delete,
}

impl PadKey {
    pub fn key(self) -> Key {
        match self {
            Self::Digit(digit) => Key::Digit(digit),
            Self::Next => Key::Enter,
            Self::Delete => Key::Backspace,
        }
    }
}

impl Value for PadKey {
    const EXAMPLES: &[&str] = &["0", "1", "9", "Enter", "Backspace"];

    fn parse(text: &str) -> Option<Self> {
        match Key::named(text)? {
            Key::Digit(digit) => Some(Self::Digit(digit)),
            Key::Enter => Some(Self::Next),
            Key::Backspace => Some(Self::Delete),
            _ => None,
        }
    }

    fn print(&self) -> Option<String> {
        Some(match self {
            Self::Digit(digit) => digit.to_string(),
            Self::Next => "Enter".into(),
            Self::Delete => "Backspace".into(),
        })
    }
}
