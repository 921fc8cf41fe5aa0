//! Numbers that are about the board and not on it: a size line, and the numbers of the rows.

use super::cells::Row;
use super::word::number;
use super::{ReadError, blank};

/// Takes off a first line such as `4`, `3 4` or `3x4` that gives the size of what follows.
pub(super) fn take_size_line(rows: &mut Vec<Row>, notes: &mut Vec<String>) -> Result<Vec<usize>, ReadError> {
    let [first, rest @ ..] = rows.as_slice() else { return Ok(Vec::new()) };
    let crossed = first.text.trim().trim_matches(['x', 'X']).contains(['x', 'X', '×']);
    let parts =
        first.cells.iter().flat_map(|cell| cell.text.split(['x', 'X', '×'])).filter(|part| !part.is_empty());
    let sizes: Option<Vec<usize>> =
        parts.take(3).map(|part| number(part).map(|size| size as usize)).collect();
    let (Some(sizes), Some(second)) = (sizes, rest.first()) else { return Ok(Vec::new()) };
    let cells = || rest.iter().flat_map(|row| &row.cells);
    let run_together = rest.iter().all(|row| row.cells.len() == 1) && second.text.trim().len() > 2;
    let count =
        if run_together { cells().map(|cell| cell.text.chars().count()).sum() } else { cells().count() };
    // The gap may still be a blank, and so not yet counted.
    let squares =
        count + usize::from(!run_together && rest.iter().any(|row| row.cells.len() != second.cells.len()));
    let agrees = match sizes[..] {
        [size] => size > 1 && [size.saturating_mul(size), size, size.saturating_add(1)].contains(&squares),
        [a, b] => {
            a.min(b) > 1
                && a.saturating_mul(b) == squares
                && (rest.len() == 1 || [a, b].contains(&rest.len()))
        }
        _ => return Ok(Vec::new()),
    };
    // A line that could be a row is one, unless the tiles below make a whole board without it.
    let stands_apart = run_together
        || (first.cells.len() != second.cells.len() && (sizes.len() == 1 || blank::has_gap(rest)));
    let whole_without =
        || sizes.len() == 2 && cells().all(|cell| number(cell.text).is_none_or(|n| n as usize <= squares));
    let has_blank_gap = !run_together
        && rest.iter().all(|row| row.cells.len() == first.cells.len() + 1)
        && !blank::has_gap(rest);
    if agrees
        && !has_blank_gap
        && (stands_apart || whole_without())
        && !(crossed && is_row_with_x(first, rest))
    {
        notes.push(format!("the first line, {}, read as the size", super::quoted(first.text)));
        rows.remove(0);
        return Ok(sizes);
    }
    if sizes.len() == 1
        && first.cells.len() == 1
        && second.cells.len() > 2
        && second.cells.len() >= rest.len()
        && sizes[0] < 100
    {
        let size = sizes[0];
        return Err(ReadError::new(format!(
            "Row 1 is the lone number {size}, which is not the size of the {squares} squares below."
        )));
    }
    Ok(Vec::new())
}

/// `3 x 3` above rows of three is a row with `x` for its gap, unless the gap is further down.
fn is_row_with_x(first: &Row, rest: &[Row]) -> bool {
    first.cells.len() == 3 && !blank::has_gap(rest)
}

/// Takes off rows' numbers: `1.` and `2.` in a list, or a data frame's, under its columns' numbers.
pub(super) fn take_row_numbers(rows: &mut Vec<Row>, notes: &mut Vec<String>) {
    let [first, rest @ ..] = rows.as_slice() else { return };
    let counts = |cells: &mut dyn Iterator<Item = &str>, from: u32| {
        cells.zip(from..).all(|(cell, at)| number(cell) == Some(at))
    };
    let numbered =
        |rows: &[Row], from| rows.len() > 1 && counts(&mut rows.iter().map(|row| row.cells[0].text), from);
    let is_frame = numbered(rest, 0)
        && counts(&mut first.cells.iter().map(|cell| cell.text), 0)
        && rest.iter().all(|row| row.cells.len() == first.cells.len() + 1);
    let is_marked = |row: &Row| {
        row.text.matches(['.', ':']).count() == 1
            && row.text.trim().trim_start_matches(char::is_numeric).starts_with(['.', ':'])
    };
    let is_list = rows.iter().all(|row| row.cells.len() > 2 && is_marked(row))
        && (numbered(rows, 0) || numbered(rows, 1));
    if is_frame || is_list {
        rows.drain(..usize::from(is_frame));
        for row in rows {
            row.cells.remove(0);
        }
        notes.push("the numbers of the rows left out".into());
    }
}
