//! Makes a rectangle of the rows, and puts back a gap that was written as nothing at all.

use sliding_phrase::sentences;

use super::rows::{Breaks, Cell, Row};
use crate::notation::cell::is_gap;
use crate::notation::prelude::*;

pub fn grid(mut rows: Vec<Row>, breaks: Breaks) -> Result<Grid> {
    drop_empty_columns(&mut rows);
    let count = rows.iter().map(|row| row.cells.len()).sum();
    let has_gap = cells(&rows).any(is_gap);
    let is_uneven = rows.iter().any(|row| row.cells.len() * rows.len() != count);
    let (width, is_list) = match &mut rows[..] {
        [line] if breaks != Breaks::Marked => {
            // A flat list that is one short of a square may start or end with an empty cell.
            if !has_gap && is_square(count + 1) && line.edges[0] + line.edges[1] == 1 {
                line.cells.insert(line.edges[1] * count, Cell::default());
            }
            grouping(&line.cells).map_or((line.cells.len(), true), |width| (width, false))
        }
        rows if breaks == Breaks::Wrapped && (rows.len() == count || (is_uneven && has_gap)) => {
            (count, true)
        }
        rows => {
            let width = even_out(rows, has_gap)?;
            let is_column = (width, breaks) == (1, Breaks::Lines);
            (width, is_column || breaks == Breaks::Wrapped)
        }
    };
    Ok(Grid {
        cells: cells(&rows).collect(),
        width,
        is_list,
    })
}

pub fn cells<'a>(rows: &[Row<'a>]) -> impl Iterator<Item = &'a str> {
    rows.iter().flat_map(|row| &row.cells).map(|cell| cell.text)
}

/// Doubled bars, and a spreadsheet's spacer columns, leave the same cell empty in every row.
fn drop_empty_columns(rows: &mut [Row]) {
    let [first, _, ..] = &*rows else { return };
    let is_empty = |row: &Row, at: usize| row.cells.get(at).is_some_and(|it| it.text.is_empty());
    let is_spacer = |at: usize| rows.iter().all(|row| is_empty(row, at));
    let spacers = Vec::from_iter((0..first.cells.len()).map(is_spacer));
    for row in rows {
        let mut spacers = spacers.iter();
        row.cells.retain(|_| spacers.next() != Some(&true));
    }
}

/// The width of a lone line such as `1 2 3, 4 5 0`, where a second separator recurs in step.
fn grouping(cells: &[Cell]) -> Option<usize> {
    let inner = cells.get(1)?.parted_by;
    let width = (2..cells.len()).find(|&at| cells[at].parted_by != inner)?;
    let outer = cells[width].parted_by;
    let parting = [inner, outer];
    let is_in_step = |at: usize| cells[at].parted_by == parting[at.is_multiple_of(width) as usize];
    // One wider space is as likely to be a slip of the thumb as the end of a row.
    let is_meant = outer.0 != inner.0 || (outer.1 > inner.1 && cells.len() > 2 * width);
    let is_regular = cells.len().is_multiple_of(width) && (1..cells.len()).all(is_in_step);
    (is_meant && is_regular).then_some(width)
}

/// Makes every row as long as the rest, and gives that length, or says which one is not.
fn even_out(rows: &mut [Row], has_gap: bool) -> Result<usize> {
    let mut lengths = Vec::from_iter(rows.iter().map(|row| row.cells.len()));
    lengths.sort_unstable();
    let width = lengths.get(rows.len() / 2).copied().unwrap_or(1);
    let Some(odd) = rows.iter().position(|row| row.cells.len() != width) else {
        return Ok(width);
    };
    let length = rows[odd].cells.len();
    let usual = rows.iter().take_while(|it| it.cells.len() != width).count();
    let fault = catalogue::uneven_rows(odd + 1, length, usual + 1, width);
    let full = Vec::from_iter(rows.iter().filter(|row| row.cells.len() == width));
    if has_gap || length + 1 != width || full.len() + 1 != rows.len() {
        return Err(fault.into());
    }
    // The short row may have one delimiter more at an end than every other row.
    let short = &rows[odd];
    let has_more = |edge: usize| full.iter().all(|row| row.edges[edge] < short.edges[edge]);
    let column = match (has_more(0), has_more(1)) {
        (true, false) => Some(0),
        (false, true) => Some(length),
        _ => skipped(short, &full, 0).or_else(|| skipped(short, &full, 1)),
    };
    // A row whose spaces were trimmed also looks as if its gap came last.
    let mut cells = full.iter().flat_map(|row| &row.cells);
    let is_padded = odd > 0 && cells.any(|cell| cell.parted_by.1 > 1);
    let has_room = is_padded || has_more(1) || short.end > full[0].cells[length].column;
    let column = column.filter(|&column| column < length || has_room);
    let column = column.ok_or(sentences(vec![fault, catalogue::where_is_the_gap()]))?;
    rows[odd].cells.insert(column, Cell::default());
    Ok(width)
}

/// The column that a row skips, if the others line up exactly: by their cells' starts if `side` is
/// 0, and by their ends if it is 1.
fn skipped(short: &Row, full: &[&Row], side: usize) -> Option<usize> {
    let stop = |cell: &Cell| cell.column + side * cell.text.chars().count();
    let stops = |row: &Row| Vec::from_iter(row.cells.iter().map(stop));
    let (mut found, wanted) = (stops(short), stops(full[0]));
    let column = (0..wanted.len()).find(|&at| found.get(at) != Some(&wanted[at]))?;
    found.insert(column, wanted[column]);
    (found == wanted && full.iter().all(|row| stops(row) == wanted)).then_some(column)
}
