//! What the parser assumed in order to read a text.

use std::fmt;

use sliding_phrase::Phrase;

use super::error::quoted;
use crate::catalogue;
use crate::shape::Shape;

/// One assumption of a reading. It displays in English.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Note {
    /// This cell, as written, was read as the gap.
    GapMark(String),
    /// A cell with nothing in it was read as the gap.
    EmptyAsGap,
    /// This line, as written, was left out as not part of the board.
    TitleLeftOut(String),
    /// These words, on a line of the board, were left out.
    RemarkLeftOut(String),
    /// This line, such as `n = 3`, was left out.
    SettingLeftOut(String),
    /// More lines were left out than are worth quoting.
    TextLeftOut,
    /// The lines have labels that do not say whether they are rows.
    LinesAsRows,
    /// A spreadsheet's letters above the columns were left out.
    ColumnLettersLeftOut,
    /// The board was read from a link.
    FromLink,
    /// The goal was read from the board's text.
    GoalFromText,
    /// The text around a list in brackets was left out.
    CodeLeftOut,
    /// The numbers of the rows were left out.
    RowNumbersLeftOut,
    /// A comment that was left out seems to hold another row.
    RowInComment,
    /// This first line, as written, was read as the board's size.
    SizeLine(String),
    /// A flat list was folded into this square.
    ListAsSquare(Shape),
    /// The text was read as this single row or column, but its tiles would also fill a square.
    CouldBeSquare(Shape),
    /// The text was read as this shape, but may be a wrapped list of another.
    CouldBeAnotherShape(Shape),
    /// Letters were numbered alphabetically, with A as this number.
    LettersNumbered(u32),
    /// The tiles were numbered by pairing their faces with the goal's.
    NumberedByFaces,
    /// Two identical tiles were paired the other way round, which makes the board solvable.
    TwinsTraded {
        /// What is written on both.
        face: String,
        /// Each one's row and column, from 0.
        places: [(usize, usize); 2],
    },
    /// The board's text mentions a goal, which was not read.
    GoalNotRead,
    /// A note about the goal's text.
    InGoal(Box<Note>),
}

impl Note {
    /// What was assumed, whether of the board or of the goal.
    pub fn innermost(&self) -> &Note {
        match self {
            Self::InGoal(note) => note.innermost(),
            note => note,
        }
    }
}

impl From<&Note> for Phrase {
    fn from(note: &Note) -> Self {
        match note {
            Note::GapMark(cell) => catalogue::note_gap_mark(cell),
            Note::EmptyAsGap => catalogue::note_empty_as_gap(),
            Note::TitleLeftOut(words)
            | Note::RemarkLeftOut(words)
            | Note::SettingLeftOut(words) => catalogue::note_words_left_out(quoted(words)),
            Note::TextLeftOut => catalogue::note_text_left_out(),
            Note::LinesAsRows => catalogue::note_lines_as_rows(),
            Note::ColumnLettersLeftOut => catalogue::note_column_letters_left_out(),
            Note::FromLink => catalogue::note_from_link(),
            Note::GoalFromText => catalogue::note_goal_from_text(),
            Note::CodeLeftOut => catalogue::note_code_left_out(),
            Note::RowNumbersLeftOut => catalogue::note_row_numbers_left_out(),
            Note::RowInComment => catalogue::note_row_in_comment(),
            Note::SizeLine(line) => catalogue::note_size_line(quoted(line)),
            &Note::ListAsSquare(shape) => {
                catalogue::note_list_as_square(shape.squares(), shape.into())
            }
            &Note::CouldBeSquare(shape) => {
                catalogue::note_could_be_square(shape.into(), shape.squares().isqrt())
            }
            &Note::CouldBeAnotherShape(shape) => {
                catalogue::note_could_be_another_shape(shape.into())
            }
            &Note::LettersNumbered(first) => catalogue::note_letters_numbered(first),
            Note::NumberedByFaces => catalogue::note_numbered_by_faces(),
            Note::TwinsTraded { face, places } => {
                let place = |(row, column)| catalogue::place_in_grid(row + 1, column + 1);
                catalogue::note_twins_traded(face, place(places[0]), place(places[1]))
            }
            Note::GoalNotRead => catalogue::note_goal_not_read(),
            Note::InGoal(note) => catalogue::note_in_goal(Self::from(note.as_ref())),
        }
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Phrase::from(self).fmt(f)
    }
}
