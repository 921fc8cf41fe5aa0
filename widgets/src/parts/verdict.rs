use maud::{Markup, html};
use sliding_core::Puzzle;

use crate::working::{headline, scope, verdict_word};

/// The verdict in words, with an icon, and the goal that it is about.
pub fn verdict(puzzle: &Puzzle, solvable: bool) -> Markup {
    banner(verdict_word(solvable), headline(solvable), &scope(puzzle))
}

/// Large words and a line under them. `tone` is `solvable`, `unsolvable` or `none`.
pub fn banner(tone: &str, words: &str, under: &str) -> Markup {
    let icon = match tone {
        "solvable" => "M7 12.5l3.5 3.5 6.5-7.5",
        "unsolvable" => "M8 8l8 8m0-8l-8 8",
        _ => "M7 12h.01M12 12h.01M17 12h.01",
    };
    html! {
        div.sliding-verdict data-tone=(tone) {
            svg viewBox="0 0 24 24" aria-hidden="true" { circle cx="12" cy="12" r="12" {} path d=(icon) {} }
            p { strong { (words) } " " span { (under) } }
        }
    }
}
