//! Random boards from a seed.

use rand_core::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use crate::board::Board;
use crate::gap::GAP;
use crate::puzzle::Puzzle;

/// Deals random boards. A seed gives the same ones on every platform, and in every release.
///
/// ```
/// use sliding_core::{Goal, Puzzle, Shape, Shuffler};
///
/// let solved = Puzzle::solved(Shape::new(4, 4)?, Goal::Standard)?;
/// assert!(Shuffler::new(7).solvable(&solved).is_solvable());
/// # Ok::<(), sliding_core::BoardError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Shuffler(Pcg32);

impl Shuffler {
    /// A shuffler with this seed.
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    /// A uniform number below `limit`. This does not use `rand`, whose sampling may change between
    /// versions and would then give other boards for the same seed.
    pub(crate) fn below(&mut self, limit: usize) -> usize {
        let limit = limit as u32;
        loop {
            let draw = self.0.next_u32();
            if draw < u32::MAX - u32::MAX % limit {
                return (draw % limit) as usize;
            }
        }
    }

    /// Any board for this puzzle's goal, all equally likely.
    pub fn any(&mut self, puzzle: &Puzzle) -> Puzzle {
        let mut cells = puzzle.target().cells().to_vec();
        for last in (1..cells.len()).rev() {
            cells.swap(last, self.below(last + 1));
        }
        puzzle.with_board(Board::from_arrangement(puzzle.shape(), cells))
    }

    /// A board that can reach this puzzle's goal, all such equally likely.
    pub fn solvable(&mut self, puzzle: &Puzzle) -> Puzzle {
        if puzzle.shape().is_line() {
            let mut cells: Vec<u32> = puzzle.target().tiles().collect();
            cells.insert(self.below(cells.len() + 1), GAP);
            return puzzle.with_board(Board::from_arrangement(puzzle.shape(), cells));
        }
        self.deal_with_verdict(puzzle, true)
    }

    /// A board that cannot reach the goal, all such equally likely. A single tile has none.
    pub fn unsolvable(&mut self, puzzle: &Puzzle) -> Option<Puzzle> {
        let tiles = puzzle.shape().squares() - 1;
        if tiles == 1 {
            return None;
        }
        Some(self.deal_with_verdict(puzzle, false))
    }

    fn deal_with_verdict(&mut self, puzzle: &Puzzle, solvable: bool) -> Puzzle {
        loop {
            let dealt = self.any(puzzle);
            if dealt.is_solvable() == solvable {
                return dealt;
            }
        }
    }

    /// The goal after this many random slides, none undoing the one before.
    /// Such boards stay near the goal, and are not all equally likely.
    pub fn scramble(&mut self, puzzle: &Puzzle, slides: usize) -> Puzzle {
        let mut board = puzzle.target().clone();
        let mut last = board.gap();
        for _ in 0..slides {
            let onward: Vec<usize> = board
                .shape()
                .neighbours(board.gap())
                .filter(|&cell| cell != last)
                .collect();
            let cell = if onward.is_empty() {
                last
            } else {
                onward[self.below(onward.len())]
            };
            last = board.gap();
            board.slide(board.cells()[cell]);
        }
        puzzle.with_board(board)
    }
}
