//! Mistakes met in real solvability checks, each as the verdict that it gives for the standard
//! goal.

use sliding_core::{Board, GAP, Tally};
use sliding_words::{Message, msg};

use crate::counts::{descents, out_of_sequence};

/// A mistake that the guide describes and scores.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WrongRule {
    /// The rule for odd widths, on every width.
    InversionsAlone,
    /// The rule for even widths, on every width.
    EvenEverywhere,
    /// The gap's row is counted from the top, from 1.
    TopFromOne,
    /// The gap's row is counted from the top, from 0.
    TopFromZero,
    /// The gap is counted as tile 0.
    GapAsTile,
    /// The height chooses the rule, where the width should.
    Height,
    /// Only neighbours in reading order are compared.
    Neighbours,
    /// Misplaced tiles are counted, where inversions should be.
    Misplaced,
    /// The count stops one square early.
    ShortLoop,
    /// The true rule for the standard goal, which is a mistake for any other.
    StandardGoal,
    /// Every board is called solvable.
    NoCheck,
}

impl WrongRule {
    /// Every rule, in the guide's order.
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

    /// The mistake in words.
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

    /// How to mend it.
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
        self.check()(&Facts::of(board))
    }

    pub(crate) fn check(self) -> Check {
        match self {
            Self::InversionsAlone => |it| it.as_if_even_width(false),
            Self::EvenEverywhere => |it| it.as_if_even_width(true),
            Self::TopFromOne => |it| it.with_row(it.gap / it.width + 1),
            Self::TopFromZero => |it| it.with_row(it.gap / it.width),
            Self::GapAsTile => |it| it.with_count(it.inversions + it.gap),
            Self::Height => |it| it.as_if_even_width(is_even(it.height)),
            Self::Neighbours => |it| it.with_count(descents(&it.tally) as usize),
            Self::Misplaced => |it| it.with_count(out_of_sequence(&it.tally) as usize),
            Self::ShortLoop => |it| it.counting(&it.cells[..it.cells.len() - 1]),
            Self::StandardGoal => |it| it.is_solvable(),
            Self::NoCheck => |_| true,
        }
    }
}

/// A solvability check for the standard goal, which may be wrong.
pub(crate) type Check = fn(&Facts) -> bool;

/// What a check may know of a board. Each method is the true rule, with one thing replaced.
pub(crate) struct Facts<'a> {
    pub cells: &'a [u32],
    pub inversions: usize,
    pub tally: Tally,
    pub width: usize,
    pub height: usize,
    pub gap: usize,
}

impl<'a> Facts<'a> {
    pub fn of(board: &'a Board) -> Self {
        let tally = Tally::of(board);
        Self {
            cells: board.cells(),
            inversions: tally.inversions as usize,
            tally,
            width: board.shape().columns(),
            height: board.shape().rows(),
            gap: board.gap(),
        }
    }

    pub fn is_solvable(&self) -> bool {
        self.with_count(self.inversions)
    }

    pub fn with_count(&self, inversions: usize) -> bool {
        rule(is_even(self.width), inversions, self.tally.gap_row)
    }

    /// With the inversions of these cells alone.
    pub fn counting(&self, cells: &[u32]) -> bool {
        self.with_count(inversions(cells))
    }

    pub fn with_row(&self, gap_row: usize) -> bool {
        rule(is_even(self.width), self.inversions, gap_row)
    }

    pub fn as_if_even_width(&self, is_even_width: bool) -> bool {
        rule(is_even_width, self.inversions, self.tally.gap_row)
    }
}

fn rule(is_even_width: bool, inversions: usize, gap_row: usize) -> bool {
    if is_even_width {
        !is_even(inversions + gap_row)
    } else {
        is_even(inversions)
    }
}

/// The inversions among any cells, which need not be a whole board's.
pub(crate) fn inversions(cells: &[u32]) -> usize {
    let mut count = 0;
    for (at, &tile) in cells.iter().enumerate() {
        let smaller = cells[at..].iter().filter(|&&it| it != GAP && it < tile);
        count += smaller.count();
    }
    count
}

pub(crate) fn is_even(number: usize) -> bool {
    number.is_multiple_of(2)
}
