//! Boards that can be read, but perhaps not as their author meant. A page does not show what was
//! assumed in reading its own boards, so the build refuses any guess that could change a verdict.

use std::ops::Range;

use sliding_core::{Note, Reading};

use crate::book::diagnostic::Diagnostic;

pub fn errors(reading: &Reading, span: &Range<usize>) -> Vec<Diagnostic> {
    let mut errors = Vec::new();
    for note in &reading.assumptions {
        if let Some(help) = help_for(note, reading) {
            errors.push(Diagnostic::error(note.to_string(), span).with_help(help));
        }
    }
    errors
}

/// What to do about a note that may hide a mistake. Harmless notes give `None`.
fn help_for(note: &Note, reading: &Reading) -> Option<&'static str> {
    let largest = reading.puzzle.shape().squares().to_string();
    if *note == Note::GapMark(largest) {
        return Some("if no row is missing, write the gap as `_`");
    }
    match note {
        Note::GoalNotRead => {
            Some("a fence takes a `goal:` line; in a value or a link, the goal follows `to`")
        }
        Note::RowInComment => Some("restore the row, or delete it"),
        // In a fence, what looks like a title is more likely a mistyped option.
        Note::WordsLeftOut(_) => {
            Some("options are `key: value` lines, and comments start with `#`")
        }
        Note::InGoal(note) if !matches!(**note, Note::GapMark(_)) => help_for(note, reading),
        _ => None,
    }
}
