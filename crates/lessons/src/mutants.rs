//! A correct solvability check, and the ways that one slip can spoil it.

use sliding_core::{Board, GAP, Tally};
use sliding_words::{Message, msg};

use crate::counts::{descents, out_of_sequence};
use crate::wrong_rules::WrongRule;

/// What a program works out on the way to its verdict for the standard goal.
#[derive(Clone, Copy)]
struct Check {
    inversions: usize,
    /// From the bottom, from 1.
    row: usize,
    is_even_width: bool,
    /// Whether an odd width's test, or an even width's, has odd and even the wrong way round.
    reverses_odd: bool,
    reverses_even: bool,
}

/// What a slip may use.
struct Input<'a> {
    cells: &'a [u32],
    tally: Tally,
    width: usize,
    height: usize,
    gap: usize,
}

type Slip = fn(&Input, &mut Check);

pub struct Mutant {
    pub name: Message,
    pub remedy: Message,
    slip: Slip,
}

impl Mutant {
    /// The correct check comes first.
    pub fn all() -> Vec<Self> {
        let mut all = vec![Self::of(WrongRule::StandardGoal, |_, _| {})];
        all.extend(counting_slips());
        all.extend(row_slips());
        all.extend(test_slips());
        all
    }

    fn of(rule: WrongRule, slip: Slip) -> Self {
        Self::new(rule.name(), rule.remedy(), slip)
    }

    fn new(name: Message, remedy: Message, slip: Slip) -> Self {
        Self { name, remedy, slip }
    }
}

/// Whether each mutant calls this board solvable, for the standard goal.
pub fn verdicts(mutants: &[Mutant], board: &Board) -> Vec<bool> {
    let input = Input {
        cells: board.cells(),
        tally: Tally::of(board),
        width: board.shape().columns(),
        height: board.shape().rows(),
        gap: board.gap(),
    };
    let correct = Check {
        inversions: input.tally.inversions as usize,
        row: input.tally.gap_row,
        is_even_width: is_even(input.width),
        reverses_odd: false,
        reverses_even: false,
    };
    let verdict = |mutant: &Mutant| {
        let mut check = correct;
        (mutant.slip)(&input, &mut check);
        if check.is_even_width {
            is_even(check.inversions + check.row) == check.reverses_even
        } else {
            is_even(check.inversions) != check.reverses_odd
        }
    };
    mutants.iter().map(verdict).collect()
}

fn counting_slips() -> [Mutant; 12] {
    [
        Mutant::of(WrongRule::GapAsTile, |it, check| check.inversions += it.gap),
        Mutant::new(
            msg::wrong_gap_as_largest(),
            msg::remedy_gap_as_tile(),
            |it, check| {
                check.inversions += it.cells.len() - 1 - it.gap;
            },
        ),
        Mutant::of(WrongRule::Neighbours, |it, check| {
            check.inversions = descents(&it.tally) as usize
        }),
        Mutant::of(WrongRule::Misplaced, |it, check| {
            check.inversions = out_of_sequence(&it.tally) as usize
        }),
        Mutant::of(WrongRule::ShortLoop, |it, check| {
            check.inversions = inversions(&it.cells[..it.cells.len() - 1]);
        }),
        Mutant::new(
            msg::wrong_last_tile(),
            msg::remedy_short_loop(),
            |it, check| {
                check.inversions = inversions(&it.tally.order[..it.tally.order.len() - 1]);
            },
        ),
        Mutant::new(
            msg::wrong_loop_bound(9),
            msg::remedy_loop_bound(),
            |it, check| {
                check.inversions = inversions(&it.cells[..it.cells.len().min(9)]);
            },
        ),
        Mutant::new(
            msg::wrong_loop_bound(16),
            msg::remedy_loop_bound(),
            |it, check| {
                check.inversions = inversions(&it.cells[..it.cells.len().min(16)]);
            },
        ),
        Mutant::new(
            msg::wrong_first_square(),
            msg::remedy_first_square(),
            |it, check| {
                check.inversions = inversions(&it.cells[1..]);
            },
        ),
        Mutant::new(
            msg::wrong_pairs_in_order(),
            msg::remedy_pairs_in_order(),
            |it, check| {
                let tiles = it.cells.len() - 1;
                check.inversions = tiles * (tiles - 1) / 2 - check.inversions;
            },
        ),
        Mutant::new(
            msg::wrong_within_rows(),
            msg::remedy_neighbours(),
            |it, check| {
                check.inversions = it.cells.chunks(it.width).map(inversions).sum();
            },
        ),
        Mutant::new(
            msg::wrong_by_columns(),
            msg::remedy_by_columns(),
            |it, check| {
                let column = |first| it.cells.iter().skip(first).step_by(it.width).copied();
                check.inversions = inversions(&Vec::from_iter((0..it.width).flat_map(column)));
            },
        ),
    ]
}

/// Only a row's parity counts, so these add where a program would subtract.
fn row_slips() -> [Mutant; 11] {
    [
        Mutant::of(WrongRule::TopFromOne, |it, check| {
            check.row = it.gap / it.width + 1
        }),
        Mutant::of(WrongRule::TopFromZero, |it, check| {
            check.row = it.gap / it.width
        }),
        Mutant::new(
            msg::wrong_row_from_zero(),
            msg::remedy_row_from_top(),
            |_, check| check.row -= 1,
        ),
        Mutant::new(
            msg::wrong_row_rounded_up(1),
            msg::remedy_row_rounded(),
            |it, check| {
                check.row = it.height + 1 + it.gap.div_ceil(it.width);
            },
        ),
        Mutant::new(
            msg::wrong_row_rounded_up(0),
            msg::remedy_row_rounded(),
            |it, check| {
                check.row = it.height + it.gap.div_ceil(it.width);
            },
        ),
        Mutant::new(
            msg::wrong_row_rounded(),
            msg::remedy_row_rounded(),
            |it, check| {
                check.row = it.height + (it.gap + it.width / 2) / it.width;
            },
        ),
        Mutant::new(
            msg::wrong_index_from_one(),
            msg::remedy_row_rounded(),
            |it, check| {
                check.row = it.height + (it.gap + 1) / it.width;
            },
        ),
        Mutant::new(
            msg::wrong_column(),
            msg::remedy_row_rounded(),
            |it, check| {
                check.row = it.height + it.gap % it.width;
            },
        ),
        Mutant::new(
            msg::wrong_row_by_height(),
            msg::remedy_row_rounded(),
            |it, check| {
                check.row = it.height + it.gap / it.height;
            },
        ),
        Mutant::new(
            msg::wrong_row_by(3),
            msg::remedy_row_rounded(),
            |it, check| {
                check.row = it.height + it.gap / 3;
            },
        ),
        Mutant::new(
            msg::wrong_row_by(4),
            msg::remedy_row_rounded(),
            |it, check| {
                check.row = it.height + it.gap / 4;
            },
        ),
    ]
}

fn test_slips() -> [Mutant; 10] {
    [
        Mutant::of(WrongRule::InversionsAlone, |_, check| {
            check.is_even_width = false
        }),
        Mutant::of(WrongRule::EvenEverywhere, |_, check| {
            check.is_even_width = true
        }),
        Mutant::of(WrongRule::Height, |it, check| {
            check.is_even_width = is_even(it.height)
        }),
        Mutant::new(msg::wrong_squares(), msg::remedy_height(), |it, check| {
            check.is_even_width = is_even(it.cells.len());
        }),
        Mutant::new(
            msg::wrong_width_test(),
            msg::remedy_width_test(),
            |_, check| {
                check.is_even_width = !check.is_even_width;
            },
        ),
        Mutant::new(
            msg::wrong_even_test(),
            msg::remedy_even_test(),
            |_, check| {
                check.reverses_even = true;
            },
        ),
        Mutant::new(msg::wrong_odd_test(), msg::remedy_odd_test(), |_, check| {
            check.reverses_odd = true;
        }),
        Mutant::new(
            msg::wrong_both_tests(),
            msg::answers_reversed(),
            |_, check| {
                check.reverses_odd = true;
                check.reverses_even = true;
            },
        ),
        Mutant::of(WrongRule::NoCheck, |_, check| {
            check.inversions = 0;
            check.is_even_width = false;
        }),
        Mutant::new(
            msg::wrong_always_no(),
            msg::remedy_always_no(),
            |_, check| {
                check.inversions = 1;
                check.is_even_width = false;
            },
        ),
    ]
}

fn inversions(cells: &[u32]) -> usize {
    let smaller_after = |at: usize| {
        let later = cells[at..].iter();
        later
            .filter(|&&tile| tile != GAP && tile < cells[at])
            .count()
    };
    (0..cells.len()).map(smaller_after).sum()
}

fn is_even(number: usize) -> bool {
    number.is_multiple_of(2)
}
