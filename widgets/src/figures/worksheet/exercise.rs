//! The kinds of exercise, each with its worked answer, and the set that climbs through them.

use sliding_core::{Goal, Puzzle, Rule, Shape, Shuffler, Tally};
use sliding_words::verdict::{arithmetic, comparison, headline, parity, sum};
use sliding_words::{join, listed};

use crate::components::with_bold;
use crate::runtime::prelude::*;

pub enum Exercise {
    /// Count the inversions of a list.
    Count(Tally),
    /// Give a board's verdict.
    Judge(Puzzle),
    /// Find a swap that makes a board solvable.
    Mend(Puzzle),
    /// Say why sliding this tile, up or down on an even width, keeps the parity.
    Explain(Puzzle, u32),
}

/// From a short list to the reason for the rule. A set's number must go on giving these same
/// exercises, so the order of the deals is fixed.
pub fn climb(goal: &Goal, shuffler: &mut Shuffler) -> Option<Vec<Exercise>> {
    let solved = |rows, columns| Puzzle::solved(Shape::new(rows, columns).ok()?, goal.clone()).ok();
    let (list, small, large) = (solved(2, 3)?, solved(3, 3)?, solved(4, 4)?);
    let count = Exercise::Count(Tally::of(shuffler.any(&list).board()));
    let first = shuffler.any(&small);
    // The board to mend is impossible, so one of these two should not be.
    let second = if first.is_solvable() {
        shuffler.any(&large)
    } else {
        shuffler.solvable(&large)
    };
    let mut exercises = vec![count, Exercise::Judge(first), Exercise::Judge(second)];
    // One swap from a board that is nearly solved, so that there is a best one to spot.
    let nearly = shuffler.scramble(&small, 3);
    let order = Tally::of(shuffler.any(&small).board()).order;
    exercises.push(Exercise::Mend(nearly.swapped(order[0], order[1])?));
    let puzzle = shuffler.scramble(&large, 14);
    let gap = puzzle.board().gap();
    let tile = puzzle.board().cells()[gap.checked_sub(4).unwrap_or(gap + 4)];
    exercises.push(Exercise::Explain(puzzle, tile));
    Some(exercises)
}

impl Exercise {
    pub fn puzzle(&self) -> Option<&Puzzle> {
        match self {
            Self::Count(_) => None,
            Self::Judge(puzzle) | Self::Mend(puzzle) | Self::Explain(puzzle, _) => Some(puzzle),
        }
    }

    /// What to do, where the lines to fill in do not say.
    pub fn task(&self) -> Option<Message> {
        match self {
            Self::Count(_) => Some(msg::task_count()),
            Self::Judge(_) => None,
            Self::Mend(_) => Some(msg::task_mend()),
            Self::Explain(_, tile) => Some(msg::task_explain(*tile)),
        }
    }

    /// The lines to fill in.
    pub fn blanks(&self) -> Vec<Message> {
        match self {
            Self::Count(_) => vec![msg::inversions()],
            Self::Judge(puzzle) if is_even(puzzle) => vec![
                msg::inversions(),
                msg::gap_row(),
                msg::total(),
                msg::is_it_solvable(),
            ],
            Self::Judge(_) => vec![msg::inversions(), msg::is_it_solvable()],
            Self::Mend(_) => vec![msg::tiles_to_swap()],
            Self::Explain(..) => Vec::new(),
        }
    }

    pub fn solution(&self) -> Markup {
        match self {
            Self::Count(tally) => counting(tally),
            Self::Judge(puzzle) => judgement(puzzle),
            Self::Mend(puzzle) => mending(puzzle).unwrap_or_default(),
            Self::Explain(puzzle, tile) => explanation(puzzle, *tile),
        }
    }
}

pub fn is_even(puzzle: &Puzzle) -> bool {
    Rule::of(puzzle.shape()) == Rule::EvenWidth
}

fn counting(tally: &Tally) -> Markup {
    html! {
        p { (msg::key_order(join(&tally.order, " "))) }
        p { (msg::key_inversions(join(&tally.counts, " + "), tally.inversions)) }
    }
}

fn judgement(puzzle: &Puzzle) -> Markup {
    let analysis = puzzle.analyse();
    let tally = &analysis.board;
    let conclusion = if tally.total.is_multiple_of(2) {
        msg::key_even
    } else {
        msg::key_odd
    };
    let verdict = msg::sentence(headline(analysis.solvable));
    html! {
        (counting(tally))
        p {
            @if is_even(puzzle) { (msg::key_total(sum(tally))) " " }
            @if *puzzle.goal() == Goal::Standard {
                (with_bold(&conclusion, verdict))
            } @else {
                (msg::of_goal(arithmetic(analysis.rule, &analysis.goal))) " "
                (comparison(&analysis)) " " b { (verdict) }
            }
        }
    }
}

fn mending(puzzle: &Puzzle) -> Option<Markup> {
    let (first, second) = puzzle.analyse().repair?;
    Some(html! {
        (judgement(puzzle))
        p { b { (msg::swap_mends(first, second)) } " " (msg::key_any_swap()) }
        (judgement(&puzzle.swapped(first, second)?))
    })
}

fn explanation(puzzle: &Puzzle, tile: u32) -> Markup {
    let mut slid = puzzle.board().clone();
    slid.slide(tile);
    let gaps = [puzzle.board().gap(), slid.gap()];
    let passed = &slid.cells()[gaps[0].min(gaps[1]) + 1..gaps[0].max(gaps[1])];
    let [before, after] = [puzzle.board(), &slid].map(Tally::of);
    html! {
        p { (msg::key_passes(tile, listed(passed))) }
        p { (msg::key_totals(sum(&before), sum(&after), parity(after.total))) }
    }
}
