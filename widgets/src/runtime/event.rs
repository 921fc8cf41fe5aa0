//! Everything that can happen to a figure, other than the use of a control.

use sliding_core::{Direction, Reading, half_width};
use sliding_words::Message;

use crate::formats::{Record, Report};

#[derive(Clone, Copy, Debug)]
pub enum Event<'a> {
    /// A square was tapped or clicked.
    Square(Grid, usize),
    Key(Grid, Key),
    Paste(&'a str),
    /// A swipe that began on this cell.
    Swipe(usize, Direction),
    /// A drag from one cell to another.
    Drag(usize, usize),
    /// A handle was dragged to this place, in thousandths across and down its area.
    Handle(usize, [u32; 2]),
    /// An arrow key on a handle. With Shift it `is_large`.
    Nudge {
        handle: usize,
        direction: Direction,
        is_large: bool,
    },
    /// The page's address has a board for this figure, or a damaged one.
    Link(&'a Result<Reading, Message>),
    /// A link in the prose was followed. It has a board's fields, as an address does.
    Example(&'a str),
    /// Only for a figure that claims it, to take back a step of its own.
    Undo,
    Redo,
    /// A record was in storage when the figure woke, or has been stored since.
    Stored(&'a Record),
    /// The Worker has news of this figure's job.
    Report(&'a Report),
    Tick,
    /// The answer to a copy.
    Copied {
        text: &'a str,
        succeeded: bool,
    },
}

/// A board that takes input, by what the input does. It is written as `data-grid`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grid {
    /// Tiles are typed into the board.
    Board,
    /// Tiles are typed into the goal.
    Goal,
    /// Tiles slide.
    Game,
    /// A square is chosen.
    Choose,
    /// A square is chosen, or dragged onto another.
    Drag,
}

impl Grid {
    pub const ALL: [Self; 5] = [
        Self::Board,
        Self::Goal,
        Self::Game,
        Self::Choose,
        Self::Drag,
    ];

    pub fn id(self) -> &'static str {
        match self {
            Self::Board => "board",
            Self::Goal => "goal",
            Self::Game => "game",
            Self::Choose => "choose",
            Self::Drag => "drag",
        }
    }

    pub fn with_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|grid| grid.id() == id)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Key {
    Digit(u32),
    Space,
    Enter,
    Comma,
    /// A sign that can only mean the gap.
    Gap,
    /// Straight after a number it ends the number; elsewhere it marks the gap.
    DotOrDash,
    Arrow(Direction),
    Home,
    End,
    Backspace,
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
