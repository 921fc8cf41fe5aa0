//! The parity rule: whether a board can reach its goal, and the arithmetic that shows it.

use crate::board::Board;
use crate::inversions::{inversions, smaller_after};
use crate::puzzle::Puzzle;
use crate::repair;
use crate::shape::Shape;

/// The case of the rule that applies to a shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// The inversions alone decide.
    OddWidth,
    /// The inversions plus the gap's row decide.
    EvenWidth,
    /// One row or column: the tiles must already be in the goal's order.
    Line,
}

impl Rule {
    /// The rule for boards of this shape.
    pub fn of(shape: Shape) -> Self {
        if shape.is_line() {
            Self::Line
        } else if shape.columns().is_multiple_of(2) {
            Self::EvenWidth
        } else {
            Self::OddWidth
        }
    }
}

/// One board's arithmetic.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// The tiles in reading order, without the gap.
    pub order: Vec<u32>,
    /// For each tile in that order, how many smaller tiles come after it.
    pub counts: Vec<u32>,
    /// The sum of the counts: the pairs that have the larger tile first.
    pub inversions: u64,
    /// The gap's row, counting the bottom row as 1.
    pub gap_row: usize,
    /// The inversions, plus the gap's row on an even width. No slide changes its parity.
    pub total: u64,
}

impl Tally {
    /// Counts a board.
    pub fn of(board: &Board) -> Self {
        let mut order = board.cells().to_vec();
        order.remove(board.gap());
        let counts = smaller_after(&order);
        let inversions = counts.iter().map(|&count| u64::from(count)).sum();
        Self {
            order,
            counts,
            inversions,
            gap_row: board.gap_row(),
            total: total(board, inversions),
        }
    }
}

fn total(board: &Board, inversions: u64) -> u64 {
    match Rule::of(board.shape()) {
        Rule::EvenWidth => inversions + board.gap_row() as u64,
        Rule::OddWidth | Rule::Line => inversions,
    }
}

/// A verdict together with its explanation.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Analysis {
    /// Whether slides can take the board to its goal.
    pub solvable: bool,
    /// The case of the rule that decided it.
    pub rule: Rule,
    /// The board's arithmetic.
    pub board: Tally,
    /// The same arithmetic for the goal.
    pub goal: Tally,
    /// Two tiles, in reading order, whose exchange makes an unsolvable board solvable. Up to 144
    /// squares it is the pair that leaves the least Manhattan distance. A line may have none.
    pub repair: Option<(u32, u32)>,
}

impl Puzzle {
    /// The verdict and its explanation, in O(n log n).
    pub fn analyse(&self) -> Analysis {
        let rule = Rule::of(self.shape());
        let board = Tally::of(self.board());
        let goal = Tally::of(self.target());
        let solvable = self.verdict(board.inversions, goal.inversions);
        let repair = match rule {
            _ if solvable => None,
            Rule::Line => repair::in_line(&board.order, &goal.order),
            Rule::OddWidth | Rule::EvenWidth => repair::in_rectangle(self),
        };
        Analysis {
            solvable,
            rule,
            board,
            goal,
            repair,
        }
    }

    /// The verdict alone.
    pub fn is_solvable(&self) -> bool {
        self.verdict(inversions(self.board()), inversions(self.target()))
    }

    fn verdict(&self, inversions: u64, goal_inversions: u64) -> bool {
        if self.shape().is_line() {
            return self.board().tiles().eq(self.target().tiles());
        }
        total(self.board(), inversions) % 2 == total(self.target(), goal_inversions) % 2
    }
}
