//! A correct solvability check, and the ways that one slip can spoil it.

use sliding_core::Board;
use sliding_words::Message;
use sliding_words::msg::*;

use crate::wrong_rules::{Check, Facts, WrongRule, inversions, is_even};

/// A check with one slip in it, or none.
pub struct Mutant {
    /// What the slip is.
    pub name: Message,
    /// How to mend it.
    pub remedy: Message,
    check: Check,
}

/// Every mutant. The correct check comes first.
pub(crate) struct Mutants(pub Vec<Mutant>);

impl Mutants {
    pub fn new() -> Self {
        let mut all = Self(Vec::new());
        all.add_rule(WrongRule::StandardGoal);
        all.add_counting_slips();
        all.add_row_slips();
        all.add_test_slips();
        all
    }

    /// Whether each calls this board solvable, for the standard goal.
    pub fn verdicts(&self, board: &Board) -> Vec<bool> {
        let facts = Facts::of(board);
        self.0.iter().map(|it| (it.check)(&facts)).collect()
    }

    fn add(&mut self, name: Message, remedy: Message, check: Check) {
        self.0.push(Mutant {
            name,
            remedy,
            check,
        });
    }

    fn add_rule(&mut self, rule: WrongRule) {
        self.add(rule.name(), rule.remedy(), rule.check());
    }

    fn add_counting_slips(&mut self) {
        self.add_rule(WrongRule::GapAsTile);
        self.add(wrong_gap_as_largest(), remedy_gap_as_tile(), |it| {
            it.with_count(it.inversions + it.cells.len() - 1 - it.gap)
        });
        self.add_rule(WrongRule::Neighbours);
        self.add_rule(WrongRule::Misplaced);
        self.add_rule(WrongRule::ShortLoop);
        self.add(wrong_last_tile(), remedy_short_loop(), |it| {
            it.counting(&it.tally.order[..it.tally.order.len() - 1])
        });
        self.add(wrong_loop_bound(9), remedy_loop_bound(), |it| {
            it.counting(&it.cells[..it.cells.len().min(9)])
        });
        self.add(wrong_loop_bound(16), remedy_loop_bound(), |it| {
            it.counting(&it.cells[..it.cells.len().min(16)])
        });
        self.add(wrong_first_square(), remedy_first_square(), |it| {
            it.counting(&it.cells[1..])
        });
        self.add(wrong_pairs_in_order(), remedy_pairs_in_order(), |it| {
            let tiles = it.cells.len() - 1;
            it.with_count(tiles * (tiles - 1) / 2 - it.inversions)
        });
        self.add(wrong_within_rows(), remedy_neighbours(), |it| {
            it.with_count(it.cells.chunks(it.width).map(inversions).sum())
        });
        self.add(wrong_by_columns(), remedy_by_columns(), |it| {
            let columns = (0..it.width).map(|first| it.cells[first..].iter().step_by(it.width));
            it.counting(&Vec::from_iter(columns.flatten().copied()))
        });
    }

    /// Only a row's parity counts, so these add where a program would subtract.
    fn add_row_slips(&mut self) {
        self.add_rule(WrongRule::TopFromOne);
        self.add_rule(WrongRule::TopFromZero);
        self.add(wrong_row_from_zero(), remedy_row_from_top(), |it| {
            it.with_row(it.tally.gap_row - 1)
        });
        self.add(wrong_row_rounded_up(1), remedy_row_rounded(), |it| {
            it.with_row(it.height + 1 + it.gap.div_ceil(it.width))
        });
        self.add(wrong_row_rounded_up(0), remedy_row_rounded(), |it| {
            it.with_row(it.height + it.gap.div_ceil(it.width))
        });
        self.add(wrong_row_rounded(), remedy_row_rounded(), |it| {
            it.with_row(it.height + (it.gap + it.width / 2) / it.width)
        });
        self.add(wrong_index_from_one(), remedy_row_rounded(), |it| {
            it.with_row(it.height + (it.gap + 1) / it.width)
        });
        self.add(wrong_column(), remedy_row_rounded(), |it| {
            it.with_row(it.height + it.gap % it.width)
        });
        self.add(wrong_row_by_height(), remedy_row_rounded(), |it| {
            it.with_row(it.height + it.gap / it.height)
        });
        self.add(wrong_row_by(3), remedy_row_rounded(), |it| {
            it.with_row(it.height + it.gap / 3)
        });
        self.add(wrong_row_by(4), remedy_row_rounded(), |it| {
            it.with_row(it.height + it.gap / 4)
        });
    }

    fn add_test_slips(&mut self) {
        self.add_rule(WrongRule::InversionsAlone);
        self.add_rule(WrongRule::EvenEverywhere);
        self.add_rule(WrongRule::Height);
        self.add(wrong_squares(), remedy_height(), |it| {
            it.as_if_even_width(is_even(it.cells.len()))
        });
        self.add(wrong_width_test(), remedy_width_test(), |it| {
            it.as_if_even_width(!is_even(it.width))
        });
        self.add(wrong_even_test(), remedy_even_test(), |it| {
            it.is_solvable() != is_even(it.width)
        });
        self.add(wrong_odd_test(), remedy_odd_test(), |it| {
            it.is_solvable() == is_even(it.width)
        });
        self.add(wrong_both_tests(), answers_reversed(), |it| {
            !it.is_solvable()
        });
        self.add_rule(WrongRule::NoCheck);
        self.add(wrong_always_no(), remedy_always_no(), |_| false);
    }
}
