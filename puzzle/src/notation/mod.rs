//! The one reader of boards written as text. It takes five steps, a file each:
//!
//! 1. `clean` evens out the characters, and takes off comments and quotes;
//! 2. `rows` finds the rows, in `brackets` or among the `lines`;
//! 3. `cells` splits each row;
//! 4. `shape` makes a rectangle of them, putting back a `blank` gap;
//! 5. `tiles` finds the gap and numbers the rest.
//!
//! The words around a board are its `context`, which the reading must not contradict.

mod blank;
mod brackets;
mod cells;
mod clean;
mod context;
mod error;
mod lines;
mod rows;
mod shape;
mod tiles;
mod word;

use std::str::FromStr;

pub use error::ReadError;
use error::quoted;

use crate::{Board, Goal, Puzzle};

/// The longest text that [`read`] takes: 16 MB.
pub const MAX_TEXT_BYTES: usize = 16 * 1024 * 1024;

/// What a text was taken to mean.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The board and its goal.
    pub puzzle: Puzzle,
    /// What was assumed, such as "16 read as the gap".
    pub notes: Vec<String>,
    /// Each tile's face, from tile 1 on, when the tiles are letters. Otherwise empty.
    pub labels: Vec<String>,
}

/// Reads a board as people write them, and a goal: `standard`, `gap-first`, `spiral` or a board.
///
/// A text is accepted when it has one sensible reading. `width` settles the shape of a flat list.
///
/// ```
/// let reading = sliding_core::read("start = [4, 1, 3, 7, 9, 5, 8, 2, 6]", "spiral", None)?;
/// assert_eq!(reading.puzzle.board().to_string(), "4 1 3/7 0 5/8 2 6");
/// assert!(reading.notes.contains(&"9 read as the gap".to_string()));
///
/// let unsure = sliding_core::read("1 2 3 4 5 0", "standard", None).unwrap_err();
/// assert_eq!(unsure.shapes().len(), 2);
/// # Ok::<(), sliding_core::ReadError>(())
/// ```
pub fn read(board: &str, goal: &str, width: Option<usize>) -> Result<Reading, ReadError> {
    let mut notes = Vec::new();
    let (board, labels) = read_board(board, width, &mut notes)?;
    let goal = match Goal::named(goal) {
        Some(goal) => goal,
        None => Goal::Custom(read_goal(goal, &board, &mut notes)?),
    };
    Ok(Reading { puzzle: Puzzle::new(board, goal)?, notes, labels })
}

fn read_goal(text: &str, board: &Board, notes: &mut Vec<String>) -> Result<Board, ReadError> {
    // A flat goal takes the board's width; one with rows of its own is read as it stands.
    let mut assumed = Vec::new();
    let reading = read_board(text, Some(board.shape().columns()), &mut assumed)
        .or_else(|_| read_board(text, None, &mut assumed));
    notes.extend(assumed.iter().map(|note| format!("in the goal, {note}")));
    let is_a_name = text.chars().all(|c| c.is_alphabetic() || "-_ ".contains(c))
        && text.split_whitespace().all(|word| word.len() > 1);
    reading.map(|(goal, _)| goal).map_err(|error| {
        ReadError::new(if is_a_name {
            format!("No goal is called {}. Give standard, gap-first, spiral or a board.", quoted(text))
        } else {
            format!("The goal cannot be read. {error}")
        })
    })
}

fn read_board(
    text: &str,
    width: Option<usize>,
    notes: &mut Vec<String>,
) -> Result<(Board, Vec<String>), ReadError> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(ReadError::new("The text is too long: the limit is 16 MB.".into()));
    }
    let context = context::Context::of(text);
    context.check_order()?;
    if context.mentions_goal() {
        notes.push("the goal that the text mentions was not read, as a goal is chosen separately".into());
    }
    let width = width.or(context.width());
    let text = clean::clean(text);
    let layout = rows::find(&text, notes)?;
    let rows = cells::split(&layout)?;
    let grid = shape::fit(rows, &layout, width, notes)?;
    // A wrong tile is reported before a doubtful shape: it is often the cause.
    let tiles = tiles::number(&grid, notes)?;
    let shape = grid.shape?;
    context.check_shape(shape)?;
    Ok((Board::new(shape, tiles.numbers)?, tiles.labels))
}

/// Reads a board as [`read`] does, without saying what was assumed.
impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        read_board(text, None, &mut Vec::new()).map(|(board, _)| board)
    }
}
