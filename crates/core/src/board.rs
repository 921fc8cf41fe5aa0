//! An arrangement of tiles, and the slides that change it.

use std::fmt;

use crate::faults::Faults;
use crate::gap::GAP;
use crate::shape::{BoardError, Shape};

/// Tiles numbered from 1, each once, and one gap. It cannot be built invalid.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    shape: Shape,
    cells: Vec<u32>,
    gap: usize,
}

impl Board {
    /// A board from its cells in reading order, with [`GAP`] for the gap.
    ///
    /// # Errors
    ///
    /// [`BoardError::WrongCount`] if the cells do not fill the shape, and [`BoardError::Tiles`]
    /// unless they hold each tile once and one gap.
    pub fn new(shape: Shape, cells: Vec<u32>) -> Result<Self, BoardError> {
        if cells.len() != shape.squares() {
            return Err(BoardError::WrongCount(shape, cells.len()));
        }
        match Faults::find(cells.iter().copied().map(Some)) {
            Some(faults) => Err(BoardError::Tiles(Box::new(faults))),
            None => Ok(Self::from_arrangement(shape, cells)),
        }
    }

    /// Skips the checks of [`Board::new`]. The cells must hold each tile once and one gap.
    pub(crate) fn from_arrangement(shape: Shape, cells: Vec<u32>) -> Self {
        let gap = cells.iter().take_while(|&&tile| tile != GAP).count();
        Self { shape, cells, gap }
    }

    /// Its rows and columns.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// Every square in reading order, with [`GAP`] for the gap.
    pub fn cells(&self) -> &[u32] {
        &self.cells
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[u32]> {
        self.cells.chunks(self.shape.columns())
    }

    /// The tiles in reading order, leaving out the gap.
    pub fn tiles(&self) -> impl Iterator<Item = u32> {
        self.cells.iter().copied().filter(|&tile| tile != GAP)
    }

    /// The gap's cell.
    pub fn gap(&self) -> usize {
        self.gap
    }

    /// The gap's row, counting the bottom row as 1.
    pub fn gap_row(&self) -> usize {
        self.shape.rows() - self.shape.place(self.gap).0
    }

    /// Each number's cell: `places()[tile]`, with the gap's first.
    pub fn places(&self) -> Vec<usize> {
        let mut places = vec![0; self.cells.len()];
        for (cell, &tile) in self.cells.iter().enumerate() {
            places[tile as usize] = cell;
        }
        places
    }

    /// Slides a tile into the gap. If it is not beside the gap, nothing moves and this is false.
    pub fn slide(&mut self, tile: u32) -> bool {
        let Some(cell) = self
            .shape
            .neighbours(self.gap)
            .find(|&cell| self.cells[cell] == tile)
        else {
            return false;
        };
        self.cells.swap(self.gap, cell);
        self.gap = cell;
        true
    }

    /// Steps to the next arrangement in dictionary order. On the last one, this is false.
    pub(crate) fn next_permutation(&mut self) -> bool {
        let cells = &mut self.cells;
        let Some(pivot) = cells.windows(2).rposition(|pair| pair[0] < pair[1]) else {
            return false;
        };
        let larger = cells.iter().rposition(|&tile| tile > cells[pivot]);
        cells.swap(pivot, larger.unwrap_or(pivot));
        cells[pivot + 1..].reverse();
        self.gap = cells.iter().take_while(|&&tile| tile != GAP).count();
        true
    }

    /// The board with two tiles lifted out and exchanged, if they are two of its tiles.
    pub fn swapped(&self, first: u32, second: u32) -> Option<Self> {
        let cell = |tile| {
            self.cells
                .iter()
                .position(|&other| other == tile && tile != GAP)
        };
        let first = cell(first)?;
        let second = cell(second)?;
        if first == second {
            return None;
        }
        let mut board = self.clone();
        board.cells.swap(first, second);
        Some(board)
    }
}

/// The shortest column that needs a closing slash: nine numbers between slashes could be a 3×3.
const AMBIGUOUS_COLUMN: usize = 9;

/// `1 2 3/4 5 6/7 8 0`. A lone row or long column ends with a slash, or it would read as a flat
/// list.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (cell, tile) in self.cells.iter().enumerate() {
            let before = match self.shape.place(cell) {
                (0, 0) => "",
                (_, 0) => "/",
                _ => " ",
            };
            f.write_str(before)?;
            f.write_str(itoa::Buffer::new().format(*tile))?;
        }
        let is_long_column = self.shape.columns() == 1 && self.shape.rows() >= AMBIGUOUS_COLUMN;
        if self.shape.rows() == 1 || is_long_column {
            f.write_str("/")?;
        }
        Ok(())
    }
}
