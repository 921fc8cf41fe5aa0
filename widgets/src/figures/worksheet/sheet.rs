//! The two pages: the exercises, and their key.

use maud::{Markup, html};
use sliding_core::{Goal, Puzzle, Rule};
use sliding_words::verdict::{arithmetic, comparison, headline, sum};
use sliding_words::{Message, join, msg};

use crate::components::{BoardView, goal_picture, with_bold};

/// A board with more columns than this has its answers below it, and not beside it.
const MOST_NARROW_COLUMNS: usize = 6;

fn is_even(puzzle: &Puzzle) -> bool {
    Rule::of(puzzle.shape()) == Rule::EvenWidth
}

pub fn exercises(puzzles: &[Puzzle], title: Message) -> Markup {
    let is_broad = |puzzle: &Puzzle| puzzle.shape().columns() > MOST_NARROW_COLUMNS;
    let is_standard = puzzles.iter().all(|it| *it.goal() == Goal::Standard);
    html! {
        div.sliding-sheet {
            div.sliding-name { (msg::pupil_name()) }
            p.sliding-lead role="status" { (title) }
            p {
                (if is_standard { msg::worksheet_goal() } else { msg::worksheet_other_goal() })
                @if puzzles.iter().any(is_even) { " " (msg::remedy_row_from_top()) }
            }
            @if !is_standard { (goals(puzzles)) }
            ol.sliding-exercises.sliding-broad[puzzles.iter().any(is_broad)] {
                @for puzzle in puzzles {
                    li {
                        (BoardView::new(puzzle.board()).small())
                        div {
                            p { (msg::inversions()) }
                            @if is_even(puzzle) { p { (msg::gap_row()) } p { (msg::total()) } }
                            p { (msg::is_it_solvable()) }
                        }
                    }
                }
            }
        }
    }
}

/// The goal, once for each shape.
fn goals(puzzles: &[Puzzle]) -> Markup {
    html! {
        div.sliding-gallery {
            @for (at, puzzle) in puzzles.iter().enumerate() {
                @if puzzles[..at].iter().all(|earlier| earlier.shape() != puzzle.shape()) {
                    (goal_picture(puzzle.goal(), puzzle.shape(), &[]))
                }
            }
        }
    }
}

pub fn key(puzzles: &[Puzzle], title: Message) -> Markup {
    html! {
        details.sliding-count.sliding-key {
            summary { (msg::the_key()) }
            p.sliding-lead { (title) }
            ol { @for puzzle in puzzles { li { (solution(puzzle)) } } }
        }
    }
}

fn solution(puzzle: &Puzzle) -> Markup {
    let analysis = puzzle.analyse();
    let tally = &analysis.board;
    let conclusion = if tally.total.is_multiple_of(2) {
        msg::key_even
    } else {
        msg::key_odd
    };
    let verdict = msg::sentence(headline(analysis.solvable));
    html! {
        p { (msg::key_order(join(&tally.order, " "))) }
        p { (msg::key_inversions(join(&tally.counts, " + "), tally.inversions)) }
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
