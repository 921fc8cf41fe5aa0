//! How the beam judges a board: each tile's distance from home, and the tiles in its way.
//!
//! A tile is named by its home cell, so a solved board reads 0, 1, 2 and so on.

use crate::shape::Shape;

/// What each of a board's faults costs.
#[derive(Clone, Copy)]
pub(super) struct Weights {
    /// Each step between a tile and its home.
    pub step: i32,
    /// Two tiles that are in their home line, but in the wrong order.
    pub conflict: i32,
    /// A tile's squared distance from home, so that no far tile is left behind.
    pub spread: i32,
}

/// The two axes, as indices into a cell's `[row, column]`.
const ROW: usize = 0;
const COLUMN: usize = 1;

/// Scores how far a board is from solved.
pub(super) struct Costs {
    shape: Shape,
    /// Each cell's row and column.
    places: Vec<[i32; 2]>,
    weights: Weights,
    /// The number that stands for the gap, which costs nothing.
    gap_tile: u8,
}

impl Costs {
    pub fn new(shape: Shape, gap_tile: u8, weights: Weights) -> Self {
        let places = (0..shape.squares())
            .map(|cell| shape.place(cell))
            .map(|(row, column)| [row as i32, column as i32])
            .collect();
        Self {
            shape,
            places,
            weights,
            gap_tile,
        }
    }

    /// The cost of a tile's distance from home, when it stands on `cell`.
    #[inline(always)]
    fn distance(&self, tile: u8, cell: usize) -> i32 {
        let home = self.places[tile as usize];
        let here = self.places[cell];
        let down = home[ROW] - here[ROW];
        let across = home[COLUMN] - here[COLUMN];
        self.weights.step * (down.abs() + across.abs())
            + self.weights.spread * (down * down + across * across)
    }

    /// For a tile in its home row or column: the cost of the tiles there that it must get past.
    #[inline(always)]
    fn conflicts(&self, board: &[u8], tile: u8, cell: usize, axis: usize) -> i32 {
        let home = self.places[tile as usize];
        let here = self.places[cell];
        if home[axis] != here[axis] {
            return 0;
        }
        let step = if axis == ROW { 1 } else { self.shape.columns() };
        let length = if axis == ROW {
            self.shape.columns()
        } else {
            self.shape.rows()
        };
        let along = 1 - axis;
        let first = cell - step * here[along] as usize;
        let mut count = 0;
        // A `while` loop needs no iterator calls, which a build for size may not inline.
        let mut at = 0;
        while at < length {
            let other = board[first + at * step];
            let its_home = self.places[other as usize];
            let crosses = (its_home[along] - home[along]) * (at as i32 - here[along]) < 0;
            count += i32::from(other != self.gap_tile && its_home[axis] == home[axis] && crosses);
            at += 1;
        }
        self.weights.conflict * count
    }

    /// Scores a whole board. Every later board is a [`change`](Self::change) to one before it.
    pub fn total(&self, board: &[u8]) -> i32 {
        let mut total = 0;
        for (cell, &tile) in board.iter().enumerate() {
            if tile != self.gap_tile {
                let in_row = self.conflicts(board, tile, cell, ROW);
                let in_column = self.conflicts(board, tile, cell, COLUMN);
                // Halved, because each conflict is counted from both of its tiles.
                total += self.distance(tile, cell) + (in_row + in_column) / 2;
            }
        }
        total
    }

    /// How the cost changes when the tile on `from` slides into the gap.
    #[inline(always)]
    pub fn change(&self, board: &[u8], from: usize, gap: usize) -> i32 {
        let tile = board[from];
        // A slide along a row keeps that row's order, so only conflicts in columns can change.
        let is_along_row = self.places[from][ROW] == self.places[gap][ROW];
        let axis = if is_along_row { COLUMN } else { ROW };
        let before = self.distance(tile, from) + self.conflicts(board, tile, from, axis);
        let after = self.distance(tile, gap) + self.conflicts(board, tile, gap, axis);
        after - before
    }
}
