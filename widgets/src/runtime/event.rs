//! Everything that can happen to a figure.

use sliding_core::{Direction, half_width};
use sliding_words::Message;

use crate::formats::{Parsed, Record, Report, variants};

/// An input from the page.
#[derive(Clone, Debug)]
pub enum Event {
    /// A control was used: its `data-action` and value. A figure gets it as one of its actions.
    Control(String, String),
    /// A square was tapped or clicked, or its tile was swiped the way that it can slide.
    Square(Grid, usize),
    /// A key was pressed on a board.
    Key(Grid, Key),
    /// A text was pasted outside any text box.
    Paste(String),
    /// A drag from one cell to another, by a mouse or a pen.
    Drag(usize, usize),
    /// A handle was dragged to this place, in thousandths across and down its area.
    Handle(usize, [u32; 2]),
    /// An arrow key on a handle, and whether Shift was down.
    Nudge(usize, Direction, bool),
    /// The page's address has a board for this figure, or a damaged one.
    Link(Result<Parsed, Message>),
    /// A link in the prose was followed. It has a board's fields, as an address does.
    Example(String),
    /// Only for a figure that has a step of its own to take back.
    Undo,
    /// Only for a figure that has such a step to make again.
    Redo,
    /// A record was in storage when the figure went live, or has been stored since.
    Stored(Record),
    /// The Worker has news of this figure's job.
    Report(Report),
    /// The figure's timer has run out.
    Tick,
    /// The text of a copy, and whether it reached the clipboard.
    Copied(String, bool),
    /// The engine has loaded, or failed to.
    EngineSettled,
}

variants! {
    /// A board that takes input, by what the input does. It is written as `data-grid`.
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub enum Grid {
        /// Tiles are typed into the board.
        Board = "board",
        /// Tiles are typed into the goal.
        Goal = "goal",
        /// Tiles slide.
        Game = "game",
        /// One of a figure's still pictures is picked up.
        Picture(place: usize) = "picture",
        /// A square is chosen, or dragged onto another.
        Choose = "choose",
    }
}

/// A key that means something on a board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key {
    /// From 0 to 9.
    Digit(u32),
    /// Marks the gap, or ends a number.
    Space,
    /// Ends a number, or chooses a square.
    Enter,
    /// A sign that can only end a number.
    Comma,
    /// A sign that can only mean the gap.
    Gap,
    /// Straight after a number it ends the number; elsewhere it marks the gap.
    DotOrDash,
    /// Moves the cursor, or slides a tile.
    Arrow(Direction),
    /// Goes to the first square.
    Home,
    /// Goes to the last square.
    End,
    /// Clears the square that was typed last.
    Backspace,
    /// Clears the square at the cursor.
    Delete,
}

impl Key {
    /// The key with this `KeyboardEvent.key`.
    pub fn named(name: &str) -> Option<Self> {
        let name: String = name.chars().map(half_width).collect();
        Some(match name.as_str() {
            " " => Self::Space,
            "Enter" => Self::Enter,
            "," | ";" | "/" => Self::Comma,
            "_" | "x" | "X" | "*" => Self::Gap,
            "." | "-" => Self::DotOrDash,
            "ArrowUp" => Self::Arrow(Direction::Up),
            "ArrowDown" => Self::Arrow(Direction::Down),
            "ArrowLeft" => Self::Arrow(Direction::Left),
            "ArrowRight" => Self::Arrow(Direction::Right),
            "Home" => Self::Home,
            "End" => Self::End,
            "Backspace" => Self::Backspace,
            "Delete" => Self::Delete,
            _ => Self::Digit(name.parse().ok().filter(|&digit| digit < 10)?),
        })
    }
}
