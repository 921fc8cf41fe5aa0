//! Makes one rectangle of the rows, or asks which is meant.

use sliding_phrase::{one_of, sentences};

use super::cells::{self, Row, is_square};
use super::layout::{Breaks, Layout};
use super::{blank, headings};
use crate::catalogue;
use crate::notation::error::{Cause, ReadError};
use crate::notation::note::Note;
use crate::shape::{BoardError, Shape};

/// The cells in reading order, with their shape or the question that would settle it.
pub struct Grid<'a> {
    pub cells: Vec<&'a str>,
    pub shape: Result<Shape, ReadError>,
}

/// What is known of a board's size from outside its rows.
pub struct Sizes {
    pub width: Option<usize>,
    /// Numbers in the code around a list. One may be its width.
    pub nearby: Vec<usize>,
}

pub fn fit<'a>(
    layout: &'a Layout,
    known: &Sizes,
    notes: &mut Vec<Note>,
) -> Result<Grid<'a>, ReadError> {
    let mut rows = cells::split(layout)?;
    let width = known.width;
    let mut sizes = known.nearby.clone();
    if layout.breaks == Breaks::Lines {
        sizes.extend(headings::take_size_line(&mut rows, notes)?);
    }
    headings::take_column_letters(&mut rows, notes)?;
    headings::take_row_numbers(&mut rows, notes)?;
    let mut rows = cells::spell_out(rows)?;
    let fits = |count: usize| width.map_or(is_square(count), |width| count.is_multiple_of(width));
    let count = rows.iter().map(|row| row.cells.len()).sum();
    let wrapped = layout.breaks == Breaks::Wrapped && is_only_wrapped(&rows, count, fits(count));
    match rows.as_mut_slice() {
        [line] => blank::complete_list(line, fits),
        rows if !wrapped => blank::even_out(rows)?,
        _ => {}
    }
    let cells: Vec<&str> = rows
        .iter()
        .flat_map(|row| &row.cells)
        .map(|cell| cell.text)
        .collect();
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
        (Some(written), Some(width))
            if written != width && !is_list(written, cells.len(), layout) =>
        {
            return Err(ReadError::new(catalogue::given_width_differs(
                written, width,
            )));
        }
        (_, Some(width)) => fold(cells.len(), width),
        (Some(written), None) => as_written(cells.len(), written, layout.breaks, notes),
        (None, None) => as_square(cells.len(), &sizes, notes),
    };
    Ok(Grid { cells, shape })
}

/// Whether the lines inside one pair of brackets are a flat list, broken wherever room ran out.
fn is_only_wrapped(rows: &[Row], count: usize, fits: bool) -> bool {
    let uneven = rows
        .iter()
        .position(|row| row.cells.len() != rows[0].cells.len());
    match uneven {
        None => rows.len() == count,
        Some(at) if blank::has_gap(rows) => fits || at + 1 == rows.len(),
        // Two delimiters at a break hold an empty cell, which joining the lines would drop.
        Some(_) => {
            fits && rows
                .windows(2)
                .all(|pair| pair[0].edges[1] + pair[1].edges[0] < 2)
        }
    }
}

/// Whether rows of this length could be a flat list, across the page or down it.
fn is_list(written: usize, count: usize, layout: &Layout) -> bool {
    written == 1 || written == count || layout.breaks == Breaks::Wrapped
}

fn fold(count: usize, width: usize) -> Result<Shape, ReadError> {
    if width == 0 || !count.is_multiple_of(width) {
        return Err(ReadError::new(catalogue::width_does_not_divide(
            count, width,
        )));
    }
    Ok(Shape::new(count / width, width)?)
}

fn as_written(
    count: usize,
    width: usize,
    breaks: Breaks,
    notes: &mut Vec<Note>,
) -> Result<Shape, ReadError> {
    let side = count.isqrt();
    let could_be_square = is_square(count) && side != width && side > 1;
    let may_be_a_list = match breaks {
        Breaks::Wrapped => true,
        Breaks::Lines | Breaks::Worded => width == 1,
        Breaks::Slashes => width == 1 && side > 2,
        Breaks::Marked => false,
    };
    if could_be_square && may_be_a_list {
        return Err(ask(count, &[side, width]));
    }
    let shape = fold(count, width)?;
    if could_be_square && shape.is_line() {
        notes.push(Note::CouldBeSquare(shape));
    } else if may_be_a_list && (2..count).any(|other| other != width && count.is_multiple_of(other))
    {
        notes.push(Note::CouldBeAnotherShape(shape));
    }
    Ok(shape)
}

/// A flat list is a square, unless a number written beside it suggests another shape.
fn as_square(count: usize, sizes: &[usize], notes: &mut Vec<Note>) -> Result<Shape, ReadError> {
    let side = count.isqrt();
    let widths: Vec<usize> = (2..count)
        .filter(|&width| count.is_multiple_of(width))
        .collect();
    if !is_square(count)
        || sizes
            .iter()
            .any(|size| *size != side && widths.contains(size))
    {
        return Err(ask(
            count,
            &if widths.is_empty() {
                vec![count, 1]
            } else {
                widths
            },
        ));
    }
    let shape = fold(count, side)?;
    notes.push(Note::ListAsSquare(shape));
    Ok(shape)
}

fn ask(count: usize, widths: &[usize]) -> ReadError {
    let shapes: Vec<Shape> = widths
        .iter()
        .filter_map(|&width| fold(count, width).ok())
        .collect();
    if shapes.is_empty() {
        return BoardError::TooLarge.into();
    }
    let choices = one_of(&mut shapes.iter().map(|shape| shape.columns().into()));
    let mut question = vec![catalogue::how_wide(count, choices)];
    if is_square(count + 1) {
        question.push(catalogue::gap_may_be_left_out());
    }
    Cause::Width(shapes).error(sentences(question))
}

/// The width of a lone line such as `1 2 3, 4 5 0`, where a second separator recurs in step.
fn grouping(line: &Row) -> Option<usize> {
    let separators = || {
        let pairs = line.cells.windows(2);
        pairs.map(|pair| {
            line.text
                .get(pair[0].start + pair[0].text.len()..pair[1].start)
                .unwrap_or("")
        })
    };
    let inner = separators().next()?;
    let width = separators().position(|separator| separator != inner)? + 1;
    let outer = separators().nth(width - 1)?;
    let in_step = separators()
        .zip(1..)
        .all(|(found, at)| found == if at % width == 0 { outer } else { inner });
    // One wider space is as likely to be a slip of the thumb as the end of a row.
    let deliberate =
        outer.trim() != inner.trim() || (outer.len() > inner.len() && line.cells.len() > 2 * width);
    let filled = line.cells.iter().all(|cell| !cell.text.is_empty());
    (in_step && deliberate && filled && line.cells.len().is_multiple_of(width)).then_some(width)
}
