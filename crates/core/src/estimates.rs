//! The estimates that solvers use, each for the puzzle's own goal. None counts the gap.
//!
//! The third, the Manhattan distance, is [`Puzzle::distance`].

use crate::{GAP, Puzzle};

/// Tiles that are not on their home square.
pub fn misplaced(puzzle: &Puzzle) -> usize {
    let pairs = puzzle.board().cells().iter().zip(puzzle.target().cells());
    pairs
        .filter(|&(&tile, &owner)| tile != GAP && tile != owner)
        .count()
}

/// The fewest tiles that must step out of their home row or column, to let the others there pass.
/// Each adds two moves to the Manhattan distance. Counting reversed pairs would overestimate: in
/// `3 2 1` there are three, but only two tiles need step aside.
pub fn linear_conflicts(puzzle: &Puzzle) -> usize {
    let shape = puzzle.shape();
    let homes = puzzle.target().places();
    let mut rows = vec![Line::default(); shape.rows()];
    let mut columns = vec![Line::default(); shape.columns()];
    for (cell, &tile) in puzzle.board().cells().iter().enumerate() {
        let (row, column) = shape.place(cell);
        let (home_row, home_column) = shape.place(homes[tile as usize]);
        if tile != GAP && row == home_row {
            rows[row].push(home_column);
        }
        if tile != GAP && column == home_column {
            columns[column].push(home_row);
        }
    }
    rows.iter().chain(&columns).map(|line| line.leavers).sum()
}

/// The tiles that can stay in a line are a longest increasing subsequence of their homes.
#[derive(Clone, Default)]
struct Line {
    /// The least last home of an increasing subsequence of each length.
    tails: Vec<usize>,
    leavers: usize,
}

impl Line {
    fn push(&mut self, home: usize) {
        let length = self.tails.partition_point(|&tail| tail < home);
        match self.tails.get_mut(length) {
            Some(tail) => {
                *tail = home;
                self.leavers += 1;
            }
            None => self.tails.push(home),
        }
    }
}
