//! The two pages: the exercises, and their key.

use maud::{Markup, html};
use sliding_core::{Goal, Puzzle};
use sliding_words::{Message, msg};

use super::exercise::{Exercise, is_even};
use crate::components::{BoardView, Mark, chip, goal_picture};

/// A board with more columns than this has its answers below it, and not beside it.
const MOST_NARROW_COLUMNS: usize = 6;

pub fn exercises(exercises: &[Exercise], title: Message) -> Markup {
    let puzzles = Vec::from_iter(exercises.iter().filter_map(Exercise::puzzle));
    let is_broad = |puzzle: &&Puzzle| puzzle.shape().columns() > MOST_NARROW_COLUMNS;
    let is_standard = puzzles.iter().all(|it| *it.goal() == Goal::Standard);
    let climbs = exercises.iter().any(|it| it.task().is_some());
    html! {
        div.sliding-sheet {
            div.sliding-name { (msg::pupil_name()) }
            p.sliding-lead role="status" { (title) }
            p {
                (if is_standard { msg::worksheet_goal() } else { msg::worksheet_other_goal() })
                @if puzzles.iter().any(|it| is_even(it)) { " " (msg::remedy_row_from_top()) }
            }
            @if !is_standard { (goals(&puzzles)) }
            ol.sliding-exercises.sliding-broad[puzzles.iter().any(is_broad)].sliding-climb[climbs] {
                @for exercise in exercises {
                    li {
                        (picture(exercise))
                        div {
                            @if let Some(task) = exercise.task() { p { (task) } }
                            @for blank in exercise.blanks() { p.sliding-blank { (blank) } }
                        }
                    }
                }
            }
        }
    }
}

fn picture(exercise: &Exercise) -> Markup {
    html! {
        @match exercise {
            Exercise::Count(tally) => div { bdi { @for &tile in &tally.order { (chip(tile)) " " } } },
            Exercise::Judge(puzzle) | Exercise::Mend(puzzle) => {
                (BoardView::new(puzzle.board()).small())
            },
            Exercise::Explain(puzzle, tile) => {
                (BoardView::new(puzzle.board()).small().mark_tiles(Mark::Hint, &[*tile]))
            },
        }
    }
}

/// The goal, once for each shape.
fn goals(puzzles: &[&Puzzle]) -> Markup {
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

pub fn key(exercises: &[Exercise], title: Message) -> Markup {
    html! {
        details.sliding-count.sliding-key {
            summary { (msg::the_key()) }
            p.sliding-lead { (title) }
            ol { @for exercise in exercises { li { (exercise.solution()) } } }
        }
    }
}
