//! Mistakes met in real solvability checks, each as the verdict that it gives for the standard
//! goal.

use sliding_core::{Board, GAP, Rule, Tally};
use sliding_words::{Message, msg};

use crate::counts::{descents, out_of_sequence};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WrongRule {
    InversionsAlone,
    EvenEverywhere,
    TopFromOne,
    TopFromZero,
    GapAsTile,
    Height,
    Neighbours,
    Misplaced,
    ShortLoop,
    /// The true rule for the standard goal, which is a mistake for any other.
    StandardGoal,
    NoCheck,
}

impl WrongRule {
    pub const ALL: [Self; 11] = [
        Self::InversionsAlone,
        Self::EvenEverywhere,
        Self::TopFromOne,
        Self::TopFromZero,
        Self::GapAsTile,
        Self::Height,
        Self::Neighbours,
        Self::Misplaced,
        Self::ShortLoop,
        Self::StandardGoal,
        Self::NoCheck,
    ];

    /// What a directive calls it.
    pub fn id(self) -> &'static str {
        match self {
            Self::InversionsAlone => "inversions-alone",
            Self::EvenEverywhere => "even-everywhere",
            Self::TopFromOne => "top-from-1",
            Self::TopFromZero => "top-from-0",
            Self::GapAsTile => "gap-as-tile",
            Self::Height => "height",
            Self::Neighbours => "neighbours",
            Self::Misplaced => "misplaced",
            Self::ShortLoop => "short-loop",
            Self::StandardGoal => "standard-goal",
            Self::NoCheck => "no-check",
        }
    }

    pub fn name(self) -> Message {
        match self {
            Self::InversionsAlone => msg::wrong_inversions_alone(),
            Self::EvenEverywhere => msg::wrong_even_everywhere(),
            Self::TopFromOne => msg::wrong_row_from_top(1),
            Self::TopFromZero => msg::wrong_row_from_top(0),
            Self::GapAsTile => msg::wrong_gap_as_tile(),
            Self::Height => msg::wrong_height(),
            Self::Neighbours => msg::wrong_neighbours(),
            Self::Misplaced => msg::wrong_misplaced(),
            Self::ShortLoop => msg::wrong_short_loop(),
            Self::StandardGoal => msg::wrong_standard_goal(),
            Self::NoCheck => msg::wrong_no_check(),
        }
    }

    pub fn remedy(self) -> Message {
        match self {
            Self::InversionsAlone => msg::remedy_inversions_alone(),
            Self::EvenEverywhere => msg::remedy_even_everywhere(),
            Self::TopFromOne | Self::TopFromZero => msg::remedy_row_from_top(),
            Self::GapAsTile => msg::remedy_gap_as_tile(),
            Self::Height => msg::remedy_height(),
            Self::Neighbours => msg::remedy_neighbours(),
            Self::Misplaced => msg::remedy_misplaced(),
            Self::ShortLoop => msg::remedy_short_loop(),
            Self::StandardGoal => msg::remedy_standard_goal(),
            Self::NoCheck => msg::remedy_no_check(),
        }
    }

    /// Whether this rule calls the board solvable.
    pub fn says(self, board: &Board) -> bool {
        let tally = Tally::of(board);
        let inversions = tally.inversions;
        let gap_row = tally.gap_row as u64;
        let rows = board.shape().rows() as u64;
        let is_odd_width = Rule::of(board.shape()) == Rule::OddWidth;
        let by_width = |count, row| verdict(is_odd_width, count, row);
        match self {
            Self::InversionsAlone => verdict(true, inversions, gap_row),
            Self::EvenEverywhere => verdict(false, inversions, gap_row),
            Self::TopFromOne => by_width(inversions, rows - gap_row + 1),
            Self::TopFromZero => by_width(inversions, rows - gap_row),
            Self::GapAsTile => by_width(inversions + board.gap() as u64, gap_row),
            Self::Height => verdict(!rows.is_multiple_of(2), inversions, gap_row),
            Self::Neighbours => by_width(descents(&tally), gap_row),
            Self::Misplaced => by_width(out_of_sequence(&tally), gap_row),
            Self::ShortLoop => by_width(inversions - inversions_with_last_square(board), gap_row),
            Self::StandardGoal => by_width(inversions, gap_row),
            Self::NoCheck => true,
        }
    }
}

/// The true rule, on counts that may be wrong.
fn verdict(is_odd_width: bool, inversions: u64, gap_row: u64) -> bool {
    if is_odd_width {
        inversions.is_multiple_of(2)
    } else {
        !(inversions + gap_row).is_multiple_of(2)
    }
}

/// A tile on the last square comes after every tile that is larger.
fn inversions_with_last_square(board: &Board) -> u64 {
    let tiles = board.cells().len() - 1;
    match board.cells()[tiles] {
        GAP => 0,
        last => tiles as u64 - u64::from(last),
    }
}
