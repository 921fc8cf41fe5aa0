//! Cells that are about the board and not on it: a size line, and a table's headings.

use super::blank;
use super::cells::Row;
use crate::catalogue;
use crate::notation::error::ReadError;
use crate::notation::note::Note;
use crate::notation::word::{letter, number};

const TIMES: [char; 3] = ['x', 'X', '×'];

/// Takes off a first line such as `4`, `3 4` or `3x4` that gives the size of what follows.
pub(super) fn take_size_line(
    rows: &mut Vec<Row>,
    notes: &mut Vec<Note>,
) -> Result<Vec<usize>, ReadError> {
    let [first, below @ ..] = rows.as_slice() else {
        return Ok(Vec::new());
    };
    let parts = first
        .cells
        .iter()
        .flat_map(|cell| cell.text.split(TIMES))
        .filter(|part| !part.is_empty());
    let sizes: Option<Vec<usize>> = parts
        .take(3)
        .map(|part| number(part).map(|size| size as usize))
        .collect();
    let Some(sizes) = sizes.filter(|_| !below.is_empty()) else {
        return Ok(Vec::new());
    };
    let squares = squares(below);
    let width = below[0].cells.len();
    let agrees = match sizes[..] {
        // The side of one board or of two, the squares, or the tiles.
        [size] => {
            let square = size.saturating_mul(size);
            size > 1
                && [
                    square,
                    square.saturating_mul(2),
                    size,
                    size.saturating_add(1),
                ]
                .contains(&squares)
        }
        [a, b] => {
            a.min(b) > 1 && a.saturating_mul(b) == squares && [1, a, b].contains(&below.len())
        }
        _ => false,
    };
    if agrees && !could_be_a_row(first, sizes.len(), below) {
        notes.push(Note::SizeLine(first.text.into()));
        rows.remove(0);
        return Ok(sizes);
    }
    match sizes[..] {
        [size @ ..100] if first.cells.len() == 1 && width > 2 && width >= below.len() => Err(
            ReadError::new(catalogue::lone_number_is_not_size(size, squares)),
        ),
        _ => Ok(Vec::new()),
    }
}

fn is_a_word_each(rows: &[Row]) -> bool {
    rows.iter().all(|row| row.cells.len() == 1) && rows[0].text.trim().len() > 2
}

/// The squares that these rows will make, once tiles are parted and a blank gap is put back.
fn squares(rows: &[Row]) -> usize {
    let cells = rows.iter().flat_map(|row| &row.cells);
    if is_a_word_each(rows) {
        return cells.map(|cell| cell.text.chars().count()).sum();
    }
    cells.count()
        + usize::from(
            rows.iter()
                .any(|row| row.cells.len() != rows[0].cells.len()),
        )
}

/// Whether a first line that holds this many `sizes` might be the board's own top row.
fn could_be_a_row(first: &Row, sizes: usize, below: &[Row]) -> bool {
    let length = first.cells.len();
    let has_gap = blank::has_gap(below);
    let holds_the_gap = length == 3 || below.iter().all(|row| row.cells.len() == length + 1);
    if is_a_word_each(below) {
        // As `012` above twelve more tiles.
        sizes == 1 && first.text.trim().len() == below[0].text.trim().len()
    } else if holds_the_gap && !has_gap {
        // As a blank, or as the x of `3 x 3`.
        true
    } else if length != below[0].cells.len() && (sizes == 1 || has_gap) {
        false
    } else {
        // It is a row unless the tiles below make a whole board without it.
        let squares = squares(below);
        let mut cells = below.iter().flat_map(|row| &row.cells);
        sizes == 1
            || cells.any(|cell| number(cell.text).is_some_and(|tile| tile as usize > squares))
    }
}

/// Takes off rows' numbers: `1.` and `2.` in a list, or a data frame's, under its columns' numbers.
pub(super) fn take_row_numbers(
    rows: &mut Vec<Row>,
    notes: &mut Vec<Note>,
) -> Result<(), ReadError> {
    let [first, rest @ ..] = rows.as_slice() else {
        return Ok(());
    };
    let counts = |cells: &mut dyn Iterator<Item = &str>, from: u32| {
        cells.zip(from..).all(|(cell, at)| number(cell) == Some(at))
    };
    let numbered = |rows: &[Row], from| {
        rows.len() > 1 && counts(&mut rows.iter().map(|row| row.cells[0].text), from)
    };
    let is_headed =
        |from| numbered(rest, from) && counts(&mut first.cells.iter().map(|cell| cell.text), from);
    let is_frame = (is_headed(0) || is_headed(1))
        && rest
            .iter()
            .all(|row| row.cells.len() == first.cells.len() + 1);
    let is_marked = |row: &Row| {
        row.text.matches(['.', ':']).count() == 1
            && row
                .text
                .trim()
                .trim_start_matches(char::is_numeric)
                .starts_with(['.', ':'])
    };
    let are_marked = rows.iter().all(|row| row.cells.len() > 2 && is_marked(row));
    if is_frame || (are_marked && (numbered(rows, 0) || numbered(rows, 1))) {
        rows.drain(..usize::from(is_frame));
        drop_first_cells(rows, notes);
    } else if are_marked && rows.len() > 1 {
        return Err(ReadError::new(catalogue::rows_numbered_out_of_order()));
    }
    Ok(())
}

/// Takes off a spreadsheet's A B C above rows of numbers, and its row numbers if they came too.
pub(super) fn take_column_letters(
    rows: &mut Vec<Row>,
    notes: &mut Vec<Note>,
) -> Result<(), ReadError> {
    let [first, rest @ ..] = rows.as_slice() else {
        return Ok(());
    };
    let counts_up = |values: Option<Vec<u32>>| {
        values.is_some_and(|values| values.len() > 1 && values.windows(2).all(|v| v[0] + 1 == v[1]))
    };
    if rest.len() < 2 || !counts_up(first.cells.iter().map(|cell| letter(cell.text)).collect()) {
        return Ok(());
    }
    let below = || rest.iter().flat_map(|row| &row.cells);
    let digits = below().filter(|cell| number(cell.text).is_some()).count();
    if digits + 1 < below().count()
        || below().any(|cell| cell.text != "x" && cell.text != "X" && letter(cell.text).is_some())
    {
        return Ok(());
    }
    // After 9, tiles may go on with A, B and C.
    if squares(rest) == 10 && letter(first.cells[0].text) == Some(1) {
        return Err(ReadError::new(catalogue::letters_may_be_headings()));
    }
    let is_numbered = rest
        .iter()
        .any(|row| row.cells.len() == first.cells.len() + 1)
        && rest.iter().all(|row| row.cells.len() > 1)
        && counts_up(
            rest.iter()
                .map(|row| number(row.cells[0].text).filter(|&n| n < u32::MAX))
                .collect(),
        );
    rows.remove(0);
    notes.push(Note::ColumnLettersLeftOut);
    if is_numbered {
        drop_first_cells(rows, notes);
    }
    Ok(())
}

fn drop_first_cells(rows: &mut [Row], notes: &mut Vec<Note>) {
    for row in rows {
        row.cells.remove(0);
    }
    notes.push(Note::RowNumbersLeftOut);
}
