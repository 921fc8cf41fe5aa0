//! A board's rectangle, and why a board cannot exist.
//!
//! `Shape` and `BoardError` each name the other, so they share a module.

use std::fmt;
use std::num::IntErrorKind;
use std::str::FromStr;

use sliding_phrase::Phrase;

use crate::catalogue;
use crate::direction::Direction;
use crate::faults::Faults;

/// A rectangle of squares. Its cells are numbered from 0, in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    rows: usize,
    columns: usize,
}

impl Shape {
    /// The most rows, and the most columns, that a board may have.
    pub const MAX_SIDE: usize = 1000;

    /// A shape with room for a gap and at least one tile.
    ///
    /// # Errors
    ///
    /// [`BoardError::TooLarge`] if a side is over [`Shape::MAX_SIDE`], and
    /// [`BoardError::TooSmall`] if there are fewer than two squares.
    pub fn new(rows: usize, columns: usize) -> Result<Self, BoardError> {
        if rows.max(columns) > Self::MAX_SIDE {
            Err(BoardError::TooLarge)
        } else if rows * columns < 2 {
            Err(BoardError::TooSmall)
        } else {
            Ok(Self { rows, columns })
        }
    }

    /// The height.
    pub fn rows(self) -> usize {
        self.rows
    }

    /// The width.
    pub fn columns(self) -> usize {
        self.columns
    }

    /// The number of squares, the gap's included.
    pub fn squares(self) -> usize {
        self.rows * self.columns
    }

    /// Whether this is a single row or column, where tiles cannot pass each other.
    pub fn is_line(self) -> bool {
        self.rows == 1 || self.columns == 1
    }

    /// A cell's row and column, from 0 at the top left.
    pub fn place(self, cell: usize) -> (usize, usize) {
        (cell / self.columns, cell % self.columns)
    }

    /// The cell one step away, unless that is off the board.
    pub fn step(self, cell: usize, direction: Direction) -> Option<usize> {
        let (row, column) = self.place(cell);
        match direction {
            Direction::Up => (row > 0).then(|| cell - self.columns),
            Direction::Down => (row + 1 < self.rows).then(|| cell + self.columns),
            Direction::Left => (column > 0).then(|| cell - 1),
            Direction::Right => (column + 1 < self.columns).then(|| cell + 1),
        }
    }

    /// The cells that share a side with this one.
    pub fn neighbours(self, cell: usize) -> impl Iterator<Item = usize> {
        Direction::ALL
            .into_iter()
            .filter_map(move |direction| self.step(cell, direction))
    }

    /// The Manhattan distance between two cells: rows apart plus columns apart.
    pub fn distance(self, from: usize, to: usize) -> usize {
        let (from_row, from_column) = self.place(from);
        let (to_row, to_column) = self.place(to);
        from_row.abs_diff(to_row) + from_column.abs_diff(to_column)
    }
}

impl From<Shape> for Phrase {
    fn from(shape: Shape) -> Self {
        catalogue::shape(
            catalogue::rows(shape.rows),
            catalogue::columns(shape.columns),
        )
    }
}

/// "3 rows, 4 columns": people disagree on which comes first in "3×4".
impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Phrase::from(*self).fmt(f)
    }
}

/// Reads `3x4` or `3×4` as 3 rows and 4 columns. Whitespace around the text is ignored.
///
/// ```
/// let shape: sliding_core::Shape = "3x4".parse()?;
/// assert_eq!(shape.to_string(), "3 rows, 4 columns");
/// # Ok::<(), sliding_core::BoardError>(())
/// ```
///
/// # Errors
///
/// [`BoardError::NotAShape`] for any other text, and the errors of [`Shape::new`].
impl FromStr for Shape {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let sides = text.trim().split_once(['x', '×']);
        let (rows, columns) = sides.ok_or(BoardError::NotAShape)?;
        Self::new(parse_side(rows)?, parse_side(columns)?)
    }
}

fn parse_side(text: &str) -> Result<usize, BoardError> {
    match text.parse() {
        Ok(side) => Ok(side),
        Err(error) if *error.kind() == IntErrorKind::PosOverflow => Err(BoardError::TooLarge),
        Err(_) => Err(BoardError::NotAShape),
    }
}

/// Why a board, or a board and its goal, cannot exist.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Phrase::from(self))]
#[non_exhaustive]
pub enum BoardError {
    /// Fewer than two squares.
    TooSmall,
    /// A side over [`Shape::MAX_SIDE`].
    TooLarge,
    /// The cells do not fill the shape.
    WrongCount(Shape, usize),
    /// The numbers are not each tile once and one gap.
    Tiles(Box<Faults>),
    /// The board's shape, and then its goal's.
    GoalShape(Shape, Shape),
    /// A text that is not a shape such as `3x4`.
    NotAShape,
}

impl From<&BoardError> for Phrase {
    fn from(error: &BoardError) -> Self {
        match *error {
            BoardError::TooSmall => catalogue::board_too_small(),
            BoardError::TooLarge => catalogue::board_too_large(Shape::MAX_SIDE),
            BoardError::WrongCount(shape, count) => {
                catalogue::wrong_square_count(count, shape.into())
            }
            BoardError::Tiles(ref faults) => Self::from(faults.as_ref()),
            BoardError::GoalShape(board, goal) => {
                catalogue::goal_of_another_shape(board.into(), goal.into())
            }
            BoardError::NotAShape => catalogue::not_a_shape(),
        }
    }
}
