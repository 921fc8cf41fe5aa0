//! The verdict, and other results that are shown as large.

use maud::{Markup, html};
use sliding_core::{Board, Direction, Goal, Puzzle, Shape};
use sliding_words::verdict::{headline, scope};
use sliding_words::{Message, msg};

use super::board::BoardView;

/// A banner's colour and icon.
#[derive(Clone, Copy, PartialEq)]
pub enum Tone {
    Yes,
    No,
    Playing,
    /// The move to make now.
    Slide(Direction),
    Undecided,
}

impl Tone {
    pub fn of(is_yes: bool) -> Self {
        if is_yes { Self::Yes } else { Self::No }
    }

    fn id(self) -> &'static str {
        match self {
            Self::Yes => "solvable",
            Self::No => "unsolvable",
            Self::Playing => "playing",
            Self::Slide(_) => "slide",
            Self::Undecided => "none",
        }
    }

    /// A tick, a cross, three tiles, an arrow or three dots.
    fn icon(self) -> &'static str {
        match self {
            Self::Yes => "M7 12.5l3.5 3.5 6.5-7.5",
            Self::No => "M8 8l8 8m0-8l-8 8",
            Self::Playing => "M9 9h.01M15 9h.01M9 15h.01",
            Self::Slide(Direction::Right) => "M6 12h12m-5-5l5 5-5 5",
            Self::Slide(Direction::Left) => "M18 12H6m5-5l-5 5 5 5",
            Self::Slide(Direction::Up) => "M12 18V6m-5 5l5-5 5 5",
            Self::Slide(Direction::Down) => "M12 6v12m-5-5l5 5 5-5",
            Self::Undecided => "M7 12h.01M12 12h.01M17 12h.01",
        }
    }
}

/// The verdict in words, with the goal that it is about.
pub fn verdict(puzzle: &Puzzle, solvable: bool) -> Markup {
    banner(Tone::of(solvable), headline(solvable), scope(puzzle))
}

/// What stands in a verdict's place, and why.
pub fn no_verdict(words: Message, why: Message) -> Markup {
    banner(Tone::Undecided, words, why)
}

/// Large words beside an icon, and a line under them.
pub fn banner(tone: Tone, words: Message, under: Message) -> Markup {
    html! {
        div.sliding-verdict data-part="verdict" data-tone=(tone.id()) {
            svg viewBox="0 0 24 24" aria-hidden="true" { path d=(tone.icon()) {} }
            p { strong { (words) } " " span { (under) } }
        }
    }
}

/// The goal in miniature, unless it is the standard one.
pub fn goal_picture(goal: &Goal, shape: Shape, labels: &[String]) -> Markup {
    html! {
        @if let Some(target) = goal.board(shape).ok().filter(|_| *goal != Goal::Standard) {
            div.sliding-goal {
                p { (msg::the_goal()) }
                (BoardView::new(&target).name(msg::goal()).faces(labels).small())
            }
        }
    }
}

/// The same for pieces of a picture, some of which may be twins.
pub fn finished_picture(target: &Board, twins: &[Vec<u32>]) -> Markup {
    let goal = BoardView::new(target).name(msg::goal());
    let goal = goal.cut_from(target, twins).small();
    html! { div.sliding-goal { p { (msg::finished_picture()) } (goal) } }
}
