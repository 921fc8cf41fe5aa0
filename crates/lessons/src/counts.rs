//! Things to count besides inversions.

use sliding_core::{Board, GAP, Goal, Puzzle, Shape, Tally};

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

/// The gap's steps to its home, across plus down.
pub fn gap_distance(puzzle: &Puzzle) -> usize {
    let home = puzzle.target().gap();
    puzzle.shape().distance(puzzle.board().gap(), home)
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

/// For the gap and then each tile, its place in the goal's list, from 1. The gap stays 0.
pub fn home_numbers(goal: &Board) -> Vec<u32> {
    let mut numbers = vec![GAP; goal.cells().len()];
    for (tile, number) in goal.tiles().zip(1..) {
        numbers[tile as usize] = number;
    }
    numbers
}

/// The same puzzle, with each tile numbered by its home.
pub fn numbered_by_home(puzzle: &Puzzle) -> Option<Puzzle> {
    let numbers = home_numbers(puzzle.target());
    let renumbered = |board: &Board| {
        let cells = board.cells().iter().map(|&tile| numbers[tile as usize]);
        Board::new(board.shape(), cells.collect()).ok()
    };
    let goal = Goal::of(&renumbered(puzzle.target())?);
    Puzzle::new(renumbered(puzzle.board())?, goal).ok()
}

/// How many boards there are of this shape, if that fits: it does up to 20 squares.
pub fn arrangements(shape: Shape) -> Option<u64> {
    (1..=shape.squares() as u64).try_fold(1, u64::checked_mul)
}
