//! Whether the board goes on in what is left.

use std::ops::Range;

use super::leftovers::Leftovers;
use super::next_tiles::NextTiles;
use crate::catalogue;
use crate::notation::error::{ReadError, quoted};
use crate::notation::note::Note;
use crate::notation::tokens::{Kind, Token, meanings};
use crate::notation::vocabulary::Meaning;
use crate::notation::word::is_gap;

/// If comments are trusted, a row in one is only noted.
pub fn check(leftovers: &Leftovers, trusts_comments: bool) -> Result<Option<Note>, ReadError> {
    let (source, board) = (leftovers.source, leftovers.board);
    let ask = |stretch: Range<usize>| {
        let question = catalogue::may_be_more_of_board(quoted(source.text_of(stretch)));
        Err(board
            .uncut_error
            .clone()
            .unwrap_or(ReadError::new(question)))
    };
    let next = NextTiles::after(leftovers);
    let mut note = None;
    // Two guesses are one too many.
    if let Some(error) = &board.uncut_error
        && board.has_guessed_gap()
    {
        return Err(error.clone());
    }
    if let Some(at) = cell_beside_blank_gap(leftovers) {
        return ask(source.line_of(at));
    }
    for stretch in leftovers.stretches.clone() {
        let in_comment = source.tokens[stretch.start].in_comment;
        let continues = next
            .as_ref()
            .is_some_and(|next| next.are_in(stretch.clone()));
        if continues && in_comment && trusts_comments {
            note = Some(Note::RowInComment);
        } else if continues
            || (!in_comment && is_set_out_as_row(leftovers, stretch.clone()))
            || is_beside_slash(leftovers, &stretch)
        {
            return ask(stretch);
        }
    }
    match next.and_then(|next| next.scattered()) {
        Some(at) => ask(source.line_of(at)),
        None => Ok(note),
    }
}

/// A blank is not the gap while a mark that could be stands beside a row, nor if a row has lost its
/// last comma to a remark.
fn cell_beside_blank_gap(leftovers: &Leftovers) -> Option<usize> {
    let (source, board) = (leftovers.source, leftovers.board);
    if !board.notes.contains(&Note::EmptyAsGap) {
        return None;
    }
    let runs = board.block.runs.iter();
    let mut ends = runs.flat_map(|run| [(run.tokens.start, -1), (run.tokens.end - 1, 1)]);
    let is_doubtful = |&(end, way): &(usize, isize)| {
        let next = source.beside(end, way).filter(|next| !next.in_comment);
        next.is_some_and(|next| {
            next.is(Kind::Cell) || (way > 0 && next.is(Kind::Word) && source.has_comma_after(end))
        })
    };
    ends.find(is_doubtful).map(|(end, _)| end)
}

/// Whether only a slash, which ends a row, parts a stretch from the board.
fn is_beside_slash(leftovers: &Leftovers, stretch: &Range<usize>) -> bool {
    let (source, own) = (leftovers.source, leftovers.board.block.tokens());
    let is_slash = |at: usize| source.between(at - 1, at) == "/";
    (stretch.start == own.end && is_slash(own.end))
        || (stretch.end == own.start && is_slash(own.start))
}

/// Whether a stretch has cells just like the board's first or last row, where a
/// row would stand. This catches a row whose tiles are wrong.
fn is_set_out_as_row(leftovers: &Leftovers, stretch: Range<usize>) -> bool {
    let source = leftovers.source;
    let Some((label, row)) = leftovers.rows.first().filter(|(_, row)| !row.is_list) else {
        return false;
    };
    let own = source.tokens[row.tokens.end - 1].text;
    let is_one_word = row.tokens.len() == 1 && leftovers.rows.len() > 1;
    let is_lettered = own.contains(char::is_alphabetic) && !is_gap(own);
    let is_like_row = |word: &Token| {
        let has_digit = word.is(Kind::Word) && word.text.contains(char::is_numeric);
        word.text.is_ascii()
            && word.text.len() == own.len()
            && (is_one_word || is_lettered || has_digit)
    };
    if own.len() > 1 && source.tokens[stretch.clone()].iter().all(is_like_row) {
        return true;
    }
    // Either may have a blank for its gap.
    let ends = [row, leftovers.rows[leftovers.rows.len() - 1].1];
    let mut cells = source.cell_stretches(stretch).into_iter().filter(|cells| {
        let has_digit = source.text_of(cells.clone()).contains(char::is_numeric);
        cells.len() > 1 && has_digit && ends.iter().any(|row| row.tokens.len() == cells.len())
    });
    cells.any(|cells| {
        let before = &source.tokens[leftovers.before(cells.start)];
        match source.tokens[..cells.start].last() {
            Some(last) if last.is(Kind::Label) => {
                !label.is_empty() && meanings(before).has(Meaning::Row)
            }
            _ => source.beside(cells.start, -1).is_none(),
        }
    })
}
