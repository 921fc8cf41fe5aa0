//! The arithmetic, laid out as one would write it by hand.

use sliding_core::{Analysis, Goal, Puzzle, Rule, Tally};
use sliding_lessons::counts::numbered_by_home;
use sliding_words::verdict::{counts, requirement};

use super::layout::{chip, with_markup};
use crate::runtime::prelude::*;

actions! {
    pub enum Action {
        /// The count tile by tile was opened or closed.
        Count = "count",
    }
}

/// "1 + 1 = 2", each term labelled. On an odd width there are only the inversions.
pub fn sum(tally: &Tally, rule: Rule) -> Markup {
    html! {
        p.sliding-sum {
            bdi {
                (term("sliding-inversions", msg::term_inversions(tally.inversions), tally.inversions))
                @if rule == Rule::EvenWidth {
                    " + " (term("sliding-row-number", msg::term_gap_row(), tally.gap_row as u64))
                    " = " (term("sliding-total", msg::term_total(), tally.total))
                }
            }
            " " span.sliding-parity { (ending(tally)) }
        }
    }
}

/// "is even" or "is odd".
pub fn ending(tally: &Tally) -> Message {
    if tally.total.is_multiple_of(2) {
        msg::is_even()
    } else {
        msg::is_odd()
    }
}

fn term(class: &str, label: Message, value: u64) -> Markup {
    html! {
        span class={ "sliding-term " (class) } data-label=(label) {
            b { (Message::grouped(value)) }
        }
    }
}

/// The sums, and the line of the rule that judges them.
pub fn working(puzzle: &Puzzle, analysis: &Analysis) -> Markup {
    html! {
        (sums(puzzle, analysis))
        p.sliding-rule { (requirement(puzzle, analysis.rule, false)) }
    }
}

/// The same for a board that may have letters, which are counted as the numbers of their homes.
pub fn working_with_labels(puzzle: &Puzzle, labels: &[String]) -> Markup {
    let by_home = labels.first().and_then(|_| numbered_by_home(puzzle));
    let puzzle = by_home.as_ref().unwrap_or(puzzle);
    working(puzzle, &puzzle.analyse())
}

/// The board's sum, and the goal's below it when that is not the standard one. A line has none.
pub fn sums(puzzle: &Puzzle, analysis: &Analysis) -> Markup {
    if analysis.rule == Rule::Line {
        return html! {};
    }
    html! {
        // A screen reader is not given the labels under the terms.
        p.sliding-unseen { (counts(&analysis.board)) }
        @if *puzzle.goal() == Goal::Standard {
            div data-part="sum" { (sum(&analysis.board, analysis.rule)) }
        } @else {
            div.sliding-sums data-part="sum" {
                span { (msg::board()) }
                (sum(&analysis.board, analysis.rule))
                span { (msg::goal()) }
                (sum(&analysis.goal, analysis.rule))
            }
        }
    }
}

/// Each tile in reading order, over the number of smaller tiles after it. A figure that hears
/// [`Action::Count`] says whether it `is_open`, and is spared drawing it while it is shut.
pub fn tile_by_tile(mode: RenderMode, tally: &Tally, is_open: Option<bool>) -> Markup {
    let is_open = is_open.filter(|_| mode.is_live());
    let action = is_open.map(|_| Action::Count.control().name);
    html! {
        details.sliding-count open[is_open == Some(true)] {
            summary data-action=[action] { (msg::count_tile_by_tile()) }
            @if is_open != Some(false) {
                p { (msg::count_explained()) }
                ol.sliding-list {
                    @for (&tile, &count) in tally.order.iter().zip(&tally.counts) {
                        li { (chip(tile)) " " b.sliding-none[count == 0] { (count) } }
                    }
                }
                @let total = html! { b.sliding-pill { (Message::grouped(tally.inversions)) } };
                p { (with_markup(&msg::counts_add_up, total)) }
            }
        }
    }
}
