//! Makes one rectangle of the rows, or asks which is meant.

use super::cells::{self, Row};
use super::rows::{Breaks, Layout};
use super::word::number;
use super::{ReadError, blank};
use crate::faults::list;
use crate::{BoardError, Shape};

/// The cells in reading order, with their shape or the question that would settle it.
pub(super) struct Grid<'a> {
    pub cells: Vec<&'a str>,
    pub shape: Result<Shape, ReadError>,
}

pub(super) fn fit<'a>(
    mut rows: Vec<Row<'a>>,
    layout: &Layout,
    width: Option<usize>,
    notes: &mut Vec<String>,
) -> Result<Grid<'a>, ReadError> {
    let mut sizes = layout.sizes.clone();
    if layout.breaks == Breaks::Lines {
        sizes.extend(take_size_line(&mut rows, notes)?);
    }
    take_headings(&mut rows, notes);
    let mut rows = cells::spell_out(rows)?;
    let fits = |count: usize| width.map_or(is_square(count), |width| count.is_multiple_of(width));
    let count = rows.iter().map(|row| row.cells.len()).sum();
    let ragged = rows.iter().any(|row| row.cells.len() != rows[0].cells.len());
    let wrapped = layout.breaks == Breaks::Wrapped && (ragged && fits(count) || rows.len() == count);
    match rows.as_mut_slice() {
        [line] => blank::complete_list(line, fits),
        rows if !wrapped => blank::even_out(rows)?,
        _ => {}
    }
    let cells: Vec<&str> = rows.iter().flat_map(|row| &row.cells).map(|cell| cell.text).collect();
    if cells.len() > Shape::MAX_SIDE * Shape::MAX_SIDE {
        return Err(BoardError::TooLarge.into());
    }
    let written = match rows.as_slice() {
        [] => return Err(BoardError::TooSmall.into()),
        [line] if layout.breaks != Breaks::Marked => grouping(line),
        _ if wrapped => None,
        [first, ..] => Some(first.cells.len()),
    };
    let shape = match (written, width) {
        (Some(written), Some(width)) if written != width && !is_list(written, cells.len(), layout) => {
            return Err(ReadError::new(format!(
                "The rows have {written} squares, but the width given is {width}."
            )));
        }
        (_, Some(width)) => fold(cells.len(), width),
        (Some(written), None) => as_written(cells.len(), written, layout.breaks, notes),
        (None, None) => as_square(cells.len(), &sizes, notes),
    };
    Ok(Grid { cells, shape })
}

/// Whether rows of this length could be a flat list, across the page or down it.
fn is_list(written: usize, count: usize, layout: &Layout) -> bool {
    written == 1 || written == count || layout.breaks == Breaks::Wrapped
}

fn is_square(count: usize) -> bool {
    count.isqrt().pow(2) == count
}

fn fold(count: usize, width: usize) -> Result<Shape, ReadError> {
    if width == 0 || !count.is_multiple_of(width) {
        return Err(ReadError::new(format!("{count} squares do not make whole rows at a width of {width}.")));
    }
    Ok(Shape::new(count / width, width)?)
}

fn as_written(
    count: usize,
    width: usize,
    breaks: Breaks,
    notes: &mut Vec<String>,
) -> Result<Shape, ReadError> {
    let side = count.isqrt();
    let could_be_square = is_square(count) && side != width && side > 1;
    let may_be_a_list = match breaks {
        Breaks::Wrapped => true,
        Breaks::Lines => width == 1,
        Breaks::Slashes => width == 1 && side > 2,
        Breaks::Marked => false,
    };
    if could_be_square && may_be_a_list {
        return Err(ask(count, &[side, width]));
    }
    let shape = fold(count, width)?;
    if could_be_square && shape.is_line() {
        notes.push(format!("read as {shape}; for a square, give a width of {side}"));
    }
    Ok(shape)
}

/// A flat list is a square, unless a number written beside it suggests another shape.
fn as_square(count: usize, sizes: &[usize], notes: &mut Vec<String>) -> Result<Shape, ReadError> {
    let side = count.isqrt();
    let widths: Vec<usize> = (2..count).filter(|&width| count.is_multiple_of(width)).collect();
    if !is_square(count) || sizes.iter().any(|size| *size != side && widths.contains(size)) {
        return Err(ask(count, &if widths.is_empty() { vec![count, 1] } else { widths }));
    }
    let shape = fold(count, side)?;
    notes.push(format!("{count} squares read as {shape}"));
    Ok(shape)
}

fn ask(count: usize, widths: &[usize]) -> ReadError {
    let shapes: Vec<Shape> = widths.iter().filter_map(|&width| fold(count, width).ok()).collect();
    if shapes.is_empty() {
        return BoardError::TooLarge.into();
    }
    let choices = list(shapes.iter().map(|shape| shape.columns().to_string()), "or");
    let lost_gap = if is_square(count + 1) { " If the gap was left out, write it as 0." } else { "" };
    let question =
        format!("How wide is the board? {count} squares could have a width of {choices}.{lost_gap}");
    ReadError::asking(question, shapes)
}

/// The width of a lone line such as `1 2 3, 4 5 0`, where a second separator recurs in step.
fn grouping(line: &Row) -> Option<usize> {
    let separators = || {
        let pairs = line.cells.windows(2);
        pairs.map(|pair| line.text.get(pair[0].start + pair[0].text.len()..pair[1].start).unwrap_or(""))
    };
    let inner = separators().next()?;
    let width = separators().position(|separator| separator != inner)? + 1;
    let outer = separators().nth(width - 1)?;
    let in_step =
        separators().zip(1..).all(|(found, at)| found == if at % width == 0 { outer } else { inner });
    // One wider space is as likely to be a slip of the thumb as the end of a row.
    let deliberate =
        outer.trim() != inner.trim() || (outer.len() > inner.len() && line.cells.len() > 2 * width);
    let filled = line.cells.iter().all(|cell| !cell.text.is_empty());
    (in_step && deliberate && filled && line.cells.len().is_multiple_of(width)).then_some(width)
}

/// Takes off a first line such as `4`, `3 4` or `3x4` that gives the size of what follows.
fn take_size_line(rows: &mut Vec<Row>, notes: &mut Vec<String>) -> Result<Vec<usize>, ReadError> {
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
fn take_headings(rows: &mut Vec<Row>, notes: &mut Vec<String>) {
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
