//! Puts back a gap that was written as nothing at all.

use sliding_phrase::sentences;

use super::cells::{Cell, Row};
use crate::catalogue;
use crate::notation::error::ReadError;
use crate::notation::word::is_gap;

const BLANK: Cell = Cell { text: "", start: 0 };

pub(super) fn has_gap(rows: &[Row]) -> bool {
    rows.iter()
        .flat_map(|row| &row.cells)
        .any(|cell| is_gap(cell.text))
}

/// Makes every row as long as the rest, or says which one is not.
pub(super) fn even_out(rows: &mut [Row]) -> Result<(), ReadError> {
    let width = usual_length(rows);
    let mut odd_ones = (0..rows.len()).filter(|&at| rows[at].cells.len() != width);
    let Some(odd) = odd_ones.next() else {
        return Ok(());
    };
    let length = rows[odd].cells.len();
    let usual = rows
        .iter()
        .take_while(|row| row.cells.len() != width)
        .count();
    let fault = catalogue::uneven_rows(odd + 1, length, usual + 1, width);
    if odd_ones.next().is_some() || length + 1 != width || has_gap(rows) {
        return Err(ReadError::new(fault));
    }
    let Some(column) = by_delimiters(rows, odd).or_else(|| by_alignment(rows, odd)) else {
        let question = catalogue::where_is_the_gap();
        return Err(ReadError::new(sentences(vec![fault, question])));
    };
    rows[odd].cells.insert(column, BLANK);
    Ok(())
}

/// The length that most rows have; the longer, of two equally common.
fn usual_length(rows: &[Row]) -> usize {
    let mut times = vec![
        0usize;
        rows.iter()
            .map(|row| row.cells.len() + 1)
            .max()
            .unwrap_or(1)
    ];
    for row in rows {
        times[row.cells.len()] += 1;
    }
    (0..times.len())
        .max_by_key(|&length| times[length])
        .unwrap_or(0)
}

fn others<'r, 'a>(rows: &'r [Row<'a>], short: usize) -> impl Iterator<Item = &'r Row<'a>> {
    rows[..short].iter().chain(&rows[short + 1..])
}

/// The short row has one delimiter more at an end than every other row.
fn by_delimiters(rows: &[Row], short: usize) -> Option<usize> {
    let extra =
        |edge: usize| others(rows, short).all(|row| row.edges[edge] < rows[short].edges[edge]);
    match (extra(0), extra(1)) {
        (true, false) => Some(0),
        (false, true) => Some(rows[short].cells.len()),
        _ => None,
    }
}

/// The other rows line up exactly, on the left or the right, and the short one skips a column.
fn by_alignment(rows: &[Row], short: usize) -> Option<usize> {
    let full = others(rows, short).next()?;
    let skipped = [0, 1].map(|by_ends| {
        let stops = |row: &Row| -> Vec<usize> {
            row.cells
                .iter()
                .map(|c| c.start + by_ends * c.text.len())
                .collect()
        };
        let columns = stops(full);
        let mut found = stops(&rows[short]);
        let column = found
            .iter()
            .zip(&columns)
            .take_while(|(found, wanted)| found == wanted)
            .count();
        found.insert(column, columns[column]);
        (found == columns && others(rows, short).all(|row| stops(row) == columns)).then_some(column)
    });
    let column = skipped[0].or(skipped[1])?;
    // A row whose spaces were squeezed or trimmed also looks as if its gap came last.
    let keeps_room = rows[short].text.len() > full.cells[column].start;
    let padded = short > 0 && others(rows, short).any(|row| row.text.trim().contains("  "));
    (column + 1 < full.cells.len() || keeps_room || padded).then_some(column)
}

/// A flat list may start or end with its gap as an empty cell, if only that makes it fit.
pub(super) fn complete_list(row: &mut Row, fits: impl Fn(usize) -> bool) {
    let length = row.cells.len();
    if !has_gap(std::slice::from_ref(row)) && !fits(length) && fits(length + 1) {
        match row.edges {
            [1, 0] => row.cells.insert(0, BLANK),
            [0, 1] => row.cells.push(BLANK),
            _ => {}
        }
    }
}
