use maud::{Markup, html};
use sliding_core::{Goal, Puzzle, Shape};

use super::tray::Tray;
use crate::working::{headline, scope, verdict_word};

/// The verdict in words, with an icon, and the goal that it is about.
pub fn verdict(puzzle: &Puzzle, solvable: bool) -> Markup {
    banner(verdict_word(solvable), headline(solvable), &scope(puzzle))
}

/// Large words and a line under them. `tone` is `solvable`, `unsolvable`, `playing` or `none`.
pub fn banner(tone: &str, words: &str, under: &str) -> Markup {
    let icon = match tone {
        "solvable" => "M7 12.5l3.5 3.5 6.5-7.5",
        "unsolvable" => "M8 8l8 8m0-8l-8 8",
        "playing" => "M7 12h10m-4-4l4 4-4 4",
        _ => "M7 12h.01M12 12h.01M17 12h.01",
    };
    html! {
        div.sliding-verdict data-tone=(tone) {
            svg viewBox="0 0 24 24" aria-hidden="true" { path d=(icon) {} }
            p { strong { (words) } " " span { (under) } }
        }
    }
}

/// The goal in miniature, unless it is the one that everybody knows.
pub fn goal_picture(goal: &Goal, shape: Shape, labels: &[String]) -> Markup {
    html! {
        @if let Some(target) = goal.board(shape).ok().filter(|_| *goal != Goal::Standard) {
            div.sliding-goal { p { "The goal" } (Tray::new(&target).label("Goal").faces(labels).small()) }
        }
    }
}
