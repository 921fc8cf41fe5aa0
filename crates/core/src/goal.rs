//! The arrangements that a puzzle can aim for.

use crate::board::Board;
use crate::direction::Direction;
use crate::gap::GAP;
use crate::shape::{BoardError, Shape};

/// The arrangement that counts as solved.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// The tiles in reading order, then the gap.
    #[default]
    Standard,
    /// The gap, then the tiles in reading order.
    GapFirst,
    /// The tiles clockwise from the top left, winding in to the gap.
    Spiral,
    /// Any other board.
    Custom(Board),
}

impl Goal {
    /// The goals that have a name and fit every shape.
    pub const COMMON: &[Self] = &[Self::Standard, Self::GapFirst, Self::Spiral];

    /// `standard`, `gap-first`, `spiral` or `custom`.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Standard => "standard",
            Self::GapFirst => "gap-first",
            Self::Spiral => "spiral",
            Self::Custom(_) => "custom",
        }
    }

    /// The common goal with this name.
    pub fn named(name: &str) -> Option<Self> {
        Self::COMMON
            .iter()
            .find(|goal| goal.name().eq_ignore_ascii_case(name.trim()))
            .cloned()
    }

    /// The square in a goal's name such as `gap-at-4`, from 0 in reading order.
    pub fn home_named(name: &str) -> Option<usize> {
        let (words, square) = name.trim().rsplit_once('-')?;
        square
            .parse()
            .ok()
            .filter(|_| words.eq_ignore_ascii_case("gap-at"))
    }

    /// The tiles in reading order round a gap on this square, from 0. None if there is no such
    /// square.
    pub fn with_gap_at(shape: Shape, home: usize) -> Option<Self> {
        let mut cells = Vec::from_iter(1..shape.squares() as u32);
        cells.insert(Some(home).filter(|&home| home < shape.squares())?, GAP);
        Some(Self::of(&Board::from_arrangement(shape, cells)))
    }

    /// The gap's square, if this is a custom goal that [`Goal::with_gap_at`] makes.
    pub fn gap_home(&self) -> Option<usize> {
        match self {
            Self::Custom(board) if board.tiles().is_sorted() => Some(board.gap()),
            _ => None,
        }
    }

    /// A board as a goal. If it is a common one, it goes by that name.
    pub fn of(board: &Board) -> Self {
        let is_same = |goal: &&Self| goal.board(board.shape()).as_ref() == Ok(board);
        let common = Self::COMMON.iter().find(is_same).cloned();
        common.unwrap_or_else(|| Self::Custom(board.clone()))
    }

    /// The solved board of this shape.
    ///
    /// # Errors
    ///
    /// [`BoardError::GoalShape`] if this is a custom goal of another shape.
    pub fn board(&self, shape: Shape) -> Result<Board, BoardError> {
        let tiles = 1..shape.squares() as u32;
        let cells = match self {
            Self::Standard => tiles.chain([GAP]).collect(),
            Self::GapFirst => [GAP].into_iter().chain(tiles).collect(),
            Self::Spiral => spiral(shape),
            Self::Custom(board) if board.shape() == shape => return Ok(board.clone()),
            Self::Custom(board) => return Err(BoardError::GoalShape(shape, board.shape())),
        };
        Ok(Board::from_arrangement(shape, cells))
    }
}

fn spiral(shape: Shape) -> Vec<u32> {
    const CLOCKWISE: [Direction; 4] = [
        Direction::Right,
        Direction::Down,
        Direction::Left,
        Direction::Up,
    ];
    let mut cells = vec![GAP; shape.squares()];
    let mut cell = 0;
    let mut turns = 0;
    for tile in 1..shape.squares() as u32 {
        cells[cell] = tile;
        let free = |turns: usize| {
            shape
                .step(cell, CLOCKWISE[turns % CLOCKWISE.len()])
                .filter(|&next| cells[next] == GAP)
        };
        if free(turns).is_none() {
            turns += 1;
        }
        cell = free(turns).unwrap_or(cell);
    }
    cells
}
