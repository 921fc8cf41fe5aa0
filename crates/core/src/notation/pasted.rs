//! Texts that were made for something else: a post, a program, a link.

use super::account::Origin;
use super::contents::MAX_TEXT_BYTES;
use super::error::ReadError;
use super::link;
use super::note::Note;
use super::read::{read, read_text};
use super::reading::Reading;
use super::vocabulary::{Meaning, Meanings};
use crate::goal::Goal;

/// Reads as [`read`] does, with three differences. With no goal given, one in the text is used or
/// asked about. A link to this guide is followed. A comment that seems to hold a row is asked about.
///
/// # Errors
///
/// As [`read`].
pub fn read_pasted(
    text: &str,
    goal: Option<&str>,
    width: Option<usize>,
) -> Result<Reading, ReadError> {
    let link = if text.len() > MAX_TEXT_BYTES {
        None
    } else {
        link::find(text)?
    };
    let Some(query) = link else {
        return read_text(text, goal, width, Origin::Pasted);
    };
    let linked = link::read_link(&query)?;
    let own = Some(linked.puzzle.goal()).filter(|&goal| *goal != Goal::Standard);
    let read_with = |goal| read(&linked.puzzle.board().to_string(), goal, width);
    let reading = match (goal, own) {
        (None, None) => linked,
        (None, Some(_)) => linked.with_note(Note::GoalFromText),
        (Some(goal), None) => read_with(goal)?,
        (Some(goal), Some(_)) => read_with(goal)?.overruling(own),
    };
    Ok(reading.with_note(Note::FromLink))
}

/// Whether a line gives a goal and no start, as `Goal: spiral` and `to gap-first` do.
pub fn is_goal_line(line: &str) -> bool {
    let mut words = line.split(|c: char| !c.is_alphanumeric());
    let first = words.find(|word| !word.is_empty()).unwrap_or_default();
    first.starts_with(char::is_alphabetic)
        && (first == "to" || Meanings::of(first).has(Meaning::Goal))
        && read_pasted(line, None, None).is_err()
}
