//! The labels of rows, which must agree with the order that the rows stand in.

use std::ops::Range;

use sliding_phrase::Phrase;

use super::leftovers::Leftovers;
use crate::catalogue;
use crate::notation::error::{ReadError, quoted};
use crate::notation::find::Run;
use crate::notation::note::Note;
use crate::notation::tokens::{Kind, Token, meanings};
use crate::notation::vocabulary::{Meaning, Meanings};
use crate::notation::word::letter;

/// The words that name one of the board's rows.
struct Label<'a> {
    row: usize,
    words: &'a [Token<'a>],
    said: Meanings,
    text: &'a str,
    /// Whether it leads up to its row, and is not a caption.
    is_in_front: bool,
}

impl Label<'_> {
    fn quoted(&self) -> Phrase {
        quoted(self.text.trim_matches(|c: char| !c.is_alphanumeric()))
    }
}

/// Gives a note if the labels do not say that the lines are rows.
pub fn check(leftovers: &Leftovers) -> Result<Option<Note>, ReadError> {
    let last = leftovers.rows.len() - 1;
    if last == 0 {
        return Ok(None);
    }
    check_lone_cells(leftovers)?;
    let labels = labels(leftovers);
    let in_front = || labels.iter().filter(|label| label.is_in_front);
    let is_column =
        |label: &&Label| label.said.has(Meaning::Side) || label.words.iter().any(is_c_and_number);
    if let Some(label) = in_front().filter(is_column).nth(1) {
        return Err(ReadError::new(catalogue::may_be_by_columns(label.quoted())));
    }
    let mut above: Option<(&Label, usize)> = None;
    for label in &labels {
        let is_row = label.said.has(Meaning::Row);
        let mut is_in_place = place(label.said, last).is_none_or(|rows| rows.contains(&label.row));
        // Below `Row 1:`, a line called `Moves:` is no row.
        let is_named = label.is_in_front && !is_row && !label.said.has_position();
        is_in_place &= !(is_named && labels[0].is_in_front && labels[0].said.has(Meaning::Row));
        if let Some(rank) = rank(label.words) {
            if let Some((upper, its_rank)) = above.replace((label, rank))
                && (rank < its_rank || (is_row && rank - its_rank != label.row - upper.row))
            {
                return Err(ReadError::new(catalogue::rows_out_of_order(
                    upper.quoted(),
                    label.quoted(),
                )));
            }
            // Several numbers may count from anywhere, as a sheet's rows do.
            is_in_place &= !is_row || labels.len() > 1 || rank.abs_diff(label.row) < 2;
        }
        if !is_in_place {
            return Err(ReadError::new(catalogue::row_out_of_place(
                label.quoted(),
                label.row + 1,
            )));
        }
    }
    let is_unknown = |label: &&Label| !label.said.has(Meaning::Row) && !label.said.has_position();
    Ok(in_front()
        .filter(is_unknown)
        .nth(1)
        .map(|_| Note::LinesAsRows))
}

fn labels<'a>(leftovers: &Leftovers<'a>) -> Vec<Label<'a>> {
    let (source, block) = (leftovers.source, &leftovers.board.block);
    // Between the rows of one list there are only constructors.
    let may_have_labels = !block.is_list() || block.has_parts();
    let is_label = |before: &Range<usize>| may_have_labels && source.says_something(before.clone());
    let count = leftovers
        .rows
        .iter()
        .filter(|(before, _)| is_label(before))
        .count();
    let mut labels = Vec::new();
    for (row, (before, run)) in leftovers.rows.iter().enumerate() {
        // One label alone names the whole board, unless it speaks of a row.
        let is_in_front =
            is_label(before) && (count > 1 || names_row(&source.tokens[before.clone()]));
        let tokens = if is_in_front {
            Some(before.clone())
        } else {
            caption(leftovers, run, row)
        };
        labels.extend(tokens.map(|tokens| Label {
            row,
            words: &source.tokens[tokens.clone()],
            said: meanings(&source.tokens[tokens.clone()]),
            text: source.text_of(tokens),
            is_in_front,
        }));
    }
    labels
}

/// Among cells written one to a line, `moves: 9` or `blank: 0` must not pass for one more. Only the
/// first line may name the list.
fn check_lone_cells(leftovers: &Leftovers) -> Result<(), ReadError> {
    let source = leftovers.source;
    let rows = || leftovers.rows.iter();
    let is_named = |run: &Run| source.is_beside(run.tokens.start, -1, Kind::Label);
    if rows().any(|(_, run)| run.length > 1 || run.is_list) || rows().all(|(_, run)| is_named(run))
    {
        return Ok(());
    }
    for (row, (label, run)) in rows().enumerate() {
        let names_list =
            row == 0 && is_named(run) && !meanings(&source.tokens[label.clone()]).has(Meaning::Gap);
        let is_alone = label.is_empty()
            && source
                .beside(run.tokens.end - 1, 1)
                .is_none_or(|next| next.in_comment);
        if !is_alone && !names_list {
            let line = quoted(source.text_of_line(run.tokens.start));
            return Err(ReadError::new(catalogue::named_line(line)));
        }
    }
    Ok(())
}

/// The few words that name a row from after it, as `# row 2` does, or from the line above.
fn caption(leftovers: &Leftovers, run: &Run, row: usize) -> Option<Range<usize>> {
    let source = leftovers.source;
    let line = source.line_of(run.tokens.start);
    let starts_line = leftovers.before(run.tokens.start).start == line.start;
    let after = Some(leftovers.after(run.tokens.end - 1));
    // Above the first row, such a line is a title, unless every row has one.
    let block = &leftovers.board.block;
    let above = line
        .start
        .checked_sub(1)
        .filter(|&at| !leftovers.shares_line(at) && (row > 0 || block.runs[1].starts_part));
    let is_caption = |words: &Range<usize>| {
        let words = &source.tokens[words.clone()];
        // "Swap it with the first row" is about some other row.
        let is_known = |word: &Token| !word.meanings.is_empty() || word.text.len() < 4;
        starts_line && words.len() < 8 && names_row(words) && words.iter().all(is_known)
    };
    after
        .filter(is_caption)
        .or(above.map(|at| source.line_of(at)).filter(is_caption))
}

/// Whether some words have one for a row, or are only a position such as `top`.
fn names_row(words: &[Token]) -> bool {
    let said = meanings(words);
    let lettered = words
        .iter()
        .filter(|word| word.text.contains(char::is_alphabetic));
    said.has(Meaning::Row) || (said.has_position() && lettered.count() == 1)
}

/// As a spreadsheet calls its columns.
fn is_c_and_number(word: &Token) -> bool {
    word.text
        .strip_prefix(['c', 'C'])
        .is_some_and(|rest| rest.parse::<u8>().is_ok())
}

/// The rows that a word such as `middle` allows, of those numbered up to `last`.
fn place(said: Meanings, last: usize) -> Option<Range<usize>> {
    match (said.ordinal(), said.has(Meaning::Last)) {
        (Some(row), false) => Some(row..row + 1),
        // As in "second last".
        (Some(_), true) => Some(0..last),
        (None, true) => Some(last..last + 1),
        (None, false) => said.has(Meaning::Middle).then_some(1..last),
    }
}

/// The number beside a label's word for a row, or else its last number, or its letter's place in
/// the alphabet.
fn rank(label: &[Token]) -> Option<usize> {
    let row = label.iter().rposition(|word| word.means(Meaning::Row));
    let label = row.map_or(label, |at| {
        &label[at.saturating_sub(1)..label.len().min(at + 2)]
    });
    let number = label.iter().flat_map(Token::digits).last();
    let letter = || label.iter().rev().find_map(|token| letter(token.text));
    number.or_else(|| letter().map(|place| place as usize))
}
