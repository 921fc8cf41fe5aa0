//! Things to count besides inversions.

use sliding_core::{Puzzle, Shape, Tally};

/// Neighbours in reading order with the larger first.
pub fn descents(tally: &Tally) -> u64 {
    let pairs = tally.order.windows(2);
    pairs.filter(|pair| pair[0] > pair[1]).count() as u64
}

/// Tiles that are not at their place in the reading order, when the gap is left out. A wrong rule
/// counts these; the count that solvers use is [`misplaced`](sliding_core::estimates::misplaced).
pub fn out_of_sequence(tally: &Tally) -> u64 {
    let places = tally.order.iter().zip(1..);
    places.filter(|(tile, place)| *tile != place).count() as u64
}

/// The fewest exchanges of two squares' contents, the gap's included, that give the goal.
pub fn exchanges(puzzle: &Puzzle) -> usize {
    puzzle.shape().squares() - loops(puzzle).len()
}

/// The cells of each cycle. What is on a cell, the gap included, has its home on the next.
pub fn loops(puzzle: &Puzzle) -> Vec<Vec<usize>> {
    let homes = puzzle.target().places();
    let cells = puzzle.board().cells();
    let mut is_seen = vec![false; cells.len()];
    let mut loops = Vec::new();
    for start in 0..cells.len() {
        let mut cell = start;
        let mut cycle = Vec::new();
        while !std::mem::replace(&mut is_seen[cell], true) {
            cycle.push(cell);
            cell = homes[cells[cell] as usize];
        }
        loops.extend((!cycle.is_empty()).then_some(cycle));
    }
    loops
}

/// How many boards there are of this shape, if that fits: it does up to 20 squares.
pub fn arrangements(shape: Shape) -> Option<u64> {
    (1..=shape.squares() as u64).try_fold(1, u64::checked_mul)
}
