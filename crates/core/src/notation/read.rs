//! The ways in: a text with the goal and the width that are given beside it.

use std::str::FromStr;

use super::doubts::{Given, read_text};
use super::link;
use super::prelude::*;

/// Reads a board as people write them, and a goal: `standard`, `gap-first`, `spiral`, the gap's
/// home as in `gap-at-4`, or a board.
///
/// Tiles may repeat when a typed goal has the same ones. `width` settles the shape of a flat list.
///
/// ```
/// let reading = sliding_core::read("start = [4, 1, 3, 7, 9, 5, 8, 2, 6]", "spiral", None)?;
/// assert_eq!(reading.puzzle.board().to_string(), "4 1 3/7 0 5/8 2 6");
/// assert!(reading.notes.contains(&"9 read as the gap".to_string()));
///
/// let unsure = sliding_core::read("1 2 3 4 5 0", "standard", None).unwrap_err();
/// assert_eq!(unsure.choices()[1].reading.puzzle.board().to_string(), "1 2 3/4 5 0");
/// # Ok::<(), sliding_core::ReadError>(())
/// ```
///
/// # Errors
///
/// If either text has no reading, or the goal does not fit the board. If there may be more than
/// one, [`ReadError::choices`] lists them.
pub fn read(board: &str, goal: &str, width: Option<usize>) -> Result<Reading, ReadError> {
    read_text(board, Given::new(Some(goal), width, false))
}

/// Reads a text that was made for something else, as [`read`] does but with less trust. With no
/// goal given, one in the text is used or asked about. A link to this guide is followed. Comments
/// are noted, and asked about as any other words are.
///
/// # Errors
///
/// As [`read`].
pub fn read_pasted(
    text: &str,
    goal: Option<&str>,
    width: Option<usize>,
) -> Result<Reading, ReadError> {
    match link::find(text) {
        Some(address) => link::read_pasted(text, address, goal),
        None => read_text(text, Given::new(goal, width, true)),
    }
}

/// Whether a text gives a goal and no start, as `Goal: spiral` and `to gap-first` do.
pub fn is_only_goal(text: &str) -> bool {
    let mut words = text.split(|c: char| !c.is_alphanumeric());
    let first = words.find(|word| !word.is_empty()).unwrap_or_default();
    (first == "to" || Cues::of(first).has(Cue::Goal)) && read_pasted(text, None, None).is_err()
}

/// Reads a board as [`read`] does, without saying what was assumed.
impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let reading = read(text, Goal::Standard.name(), None)?;
        Ok(reading.puzzle.board().clone())
    }
}
