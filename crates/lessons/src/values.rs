//! The values that a sentence can take from a board, in the build and in the browser alike.

use sliding_core::{Analysis, Puzzle, Rule};
use sliding_words::{Message, all_of, join, verdict};

use crate::counts::{exchanges, gap_distance, loops};

/// A 5×5's list. In a sentence that follows a figure, a longer one loses its middle.
const MOST_TERMS: usize = 24;

/// The terms that are kept at each end of such a list.
const TERMS_KEPT: usize = 4;

/// None for a board that does not meet the value's [`condition`].
type Compute = fn(&Working) -> Option<Message>;

const VALUES: &[(&str, Compute)] = &[
    ("verdict", |it| Some(verdict::word(it.analysis.solvable))),
    ("order", |it| it.list(&it.analysis.board.order, " ")),
    ("counts", |it| it.list(&it.analysis.board.counts, " + ")),
    ("inversions", |it| number(it.analysis.board.inversions)),
    ("gap-row", |it| small(it.analysis.board.gap_row)),
    ("total", |it| number(it.analysis.board.total)),
    ("parity", |it| {
        Some(verdict::parity(it.analysis.board.total))
    }),
    ("sum", |it| {
        (it.analysis.rule == Rule::EvenWidth).then(|| verdict::sum(&it.analysis.board))
    }),
    ("swap", |it| {
        let (first, second) = it.analysis.repair?;
        Some(all_of(&[first, second]))
    }),
    ("goal-order", |it| it.list(&it.analysis.goal.order, " ")),
    ("goal-total", |it| number(it.analysis.goal.total)),
    ("goal-parity", |it| {
        Some(verdict::parity(it.analysis.goal.total))
    }),
    ("width", |it| small(it.puzzle.shape().columns())),
    ("hops", |it| small(it.puzzle.shape().columns() - 1)),
    ("squares", |it| small(it.puzzle.shape().squares())),
    ("loops", |it| small(loops(it.puzzle).len())),
    ("exchanges", |it| small(exchanges(it.puzzle))),
    ("gap-distance", |it| small(gap_distance(it.puzzle))),
];

/// Every value's name.
pub fn names() -> impl Iterator<Item = &'static str> {
    VALUES.iter().map(|(name, _)| *name)
}

/// What a board must meet to be sure of having this value, as a [case](crate::cases) writes it.
pub fn condition(name: &str) -> &'static str {
    match name {
        "sum" => "even-width",
        "swap" => "unsolvable not line",
        _ => "",
    }
}

/// A board with its arithmetic done, for any number of values to be read from.
pub struct Working<'a> {
    puzzle: &'a Puzzle,
    analysis: Analysis,
    most_terms: usize,
}

impl<'a> Working<'a> {
    /// For a board that the author gave, whose lists are written in full.
    pub fn in_full(puzzle: &'a Puzzle) -> Self {
        Self {
            most_terms: usize::MAX,
            ..Self::abridged(puzzle)
        }
    }

    /// For a figure's board, which may be of any size.
    pub fn abridged(puzzle: &'a Puzzle) -> Self {
        Self {
            puzzle,
            analysis: puzzle.analyse(),
            most_terms: MOST_TERMS,
        }
    }

    /// None if no value has this name, or this board lacks it.
    pub fn value(&self, name: &str) -> Option<Message> {
        let (_, compute) = VALUES.iter().find(|(known, _)| *known == name)?;
        compute(self)
    }

    fn list(&self, terms: &[u32], separator: &str) -> Option<Message> {
        if terms.len() <= self.most_terms {
            return Some(Message::of(join(terms, separator)));
        }
        let first = join(&terms[..TERMS_KEPT], separator);
        let last = join(&terms[terms.len() - TERMS_KEPT..], separator);
        Some(Message::of(join(&[first, "…".into(), last], separator)))
    }
}

fn number(number: u64) -> Option<Message> {
    Some(Message::grouped(number))
}

/// With no mark between its thousands.
fn small(number: usize) -> Option<Message> {
    Some(Message::of(number))
}
