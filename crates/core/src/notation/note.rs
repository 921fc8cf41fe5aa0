//! What the parser assumed in order to read a text.

use std::fmt;

use super::prelude::*;

/// One assumption of a reading. It displays in English.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Note {
    /// This cell, as written, was read as the gap. It may be empty.
    GapMark(String),
    /// These words, which are not code, were left out.
    WordsLeftOut(String),
    /// A comment that was left out seems to hold another row.
    RowInComment,
    /// The goal was read from the board's text.
    GoalFromText,
    /// The board's text mentions a goal, which was not read.
    GoalNotRead,
    /// A note about the goal's text.
    InGoal(Box<Note>),
    /// One that a person should see, and a program need not act on.
    Other(Phrase),
}

impl From<&Note> for Phrase {
    fn from(note: &Note) -> Self {
        match note {
            Note::GapMark(cell) if cell.is_empty() => catalogue::note_empty_as_gap(),
            Note::GapMark(cell) => catalogue::note_gap_mark(cell),
            Note::WordsLeftOut(words) => catalogue::note_words_left_out(quoted(words)),
            Note::RowInComment => catalogue::note_row_in_comment(),
            Note::GoalFromText => catalogue::note_goal_from_text(),
            Note::GoalNotRead => catalogue::note_goal_not_read(),
            Note::InGoal(note) => catalogue::note_in_goal(Self::from(note.as_ref())),
            Note::Other(phrase) => phrase.clone(),
        }
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Phrase::from(self).fmt(f)
    }
}
