//! The order in which a board is finished.

use std::ops::Range;

use crate::direction::Direction;
use crate::shape::Shape;

/// A row, or a column of the last two rows.
pub(super) struct Line {
    pub cells: Vec<usize>,
    /// The way to the rest of the board, which has at least two more lines.
    pub out: Direction,
}

/// The rows and then the columns to finish, and the 2×2 that is left. They close in on the gap's
/// home, so that every tile goes straight to its own and stays there.
pub(super) fn lines(shape: Shape, gap_home: usize) -> (Vec<Line>, [usize; 4]) {
    let (gap_row, gap_column) = shape.place(gap_home);
    let cell = |row, column| row * shape.columns() + column;
    let mut rows = 0..shape.rows();
    let mut columns = 0..shape.columns();
    let mut lines = Vec::new();
    while let Some((row, out)) = peel(&mut rows, gap_row, Direction::Down) {
        let cells = columns.clone().map(|column| cell(row, column)).collect();
        lines.push(Line { cells, out });
    }
    while let Some((column, out)) = peel(&mut columns, gap_column, Direction::Right) {
        let cells = rows.clone().map(|row| cell(row, column)).collect();
        lines.push(Line { cells, out });
    }
    let top = cell(rows.start, columns.start);
    let bottom = top + shape.columns();
    (lines, [top, top + 1, bottom, bottom + 1])
}

/// Takes the first of these lines, or the last if the first is `kept`, until two are left. Gives it
/// with the way to the others.
fn peel(lines: &mut Range<usize>, kept: usize, onwards: Direction) -> Option<(usize, Direction)> {
    if lines.len() <= 2 {
        None
    } else if lines.start == kept {
        Some((lines.next_back()?, onwards.opposite()))
    } else {
        Some((lines.next()?, onwards))
    }
}
