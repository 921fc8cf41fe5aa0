//! The leap's view: the board and its lamps, the list, and the question or its answer.

use std::cmp::Ordering;

use sliding_core::Direction;
use sliding_words::moves::{direction_name, direction_of};
use sliding_words::verdict::parity;
use sliding_words::{join, sentences};

use super::slide::{Slide, sign};
use super::{Action, Leap};
use crate::components::arrows::{Arrow, Style};
use crate::components::lamp;
use crate::components::{BoardView, Mark, ask_on_paper};
use crate::runtime::prelude::*;

/// How far a slide has been shown.
#[derive(Clone, Copy)]
struct Moment {
    hops: usize,
    has_landed: bool,
    shows_row: bool,
}

pub fn view(leap: &Leap, mode: RenderMode) -> Markup {
    let moment = Moment {
        hops: leap.hops(),
        has_landed: leap.has_landed(),
        shows_row: leap.shows_row && leap.has_even_width(),
    };
    let guesses = [
        (Ordering::Less, msg::guess_fewer()),
        (Ordering::Equal, msg::guess_same()),
        (Ordering::Greater, msg::more()),
    ];
    html! {
        div.sliding-leap data-key=(leap.at) { (picture(leap.slide(), moment)) }
        div.sliding-leap-words role="status" { (words(leap, moment)) }
        div.sliding-group.sliding-controls.sliding-leap-buttons {
            @for (change, label) in guesses {
                (mode.button(Action::Guess(change), label).enabled(leap.guess.is_none()))
            }
            (onward_button(leap, mode))
        }
        (ask_on_paper(msg::what_happens(), every_slide(leap)))
    }
}

fn picture(slide: &Slide, moment: Moment) -> Markup {
    let now = if moment.has_landed {
        &slide.after
    } else {
        &slide.before
    };
    let arrow = Arrow {
        cells: vec![slide.after.gap(), slide.before.gap()],
        style: Style::Tile,
    };
    let board = BoardView::new(now)
        .gliding_from(Some(&slide.before))
        .arrows(Vec::from_iter((!moment.has_landed).then_some(arrow)))
        .mark(Mark::Inversion, slide.passed[..moment.hops].iter().copied())
        .mark_tiles(Mark::Hint, &[slide.tile])
        .counting_rows(moment.shows_row);
    let inversions = slide.inversions_after(moment.hops);
    html! {
        div.sliding-with-lamps {
            (board)
            div {
                (lamp::inversions(inversions))
                @if moment.shows_row {
                    (lamp::gap_row(now.gap_row()))
                    (lamp::total(inversions + now.gap_row() as u64))
                }
            }
        }
        (slide.draw(moment.hops, moment.has_landed))
    }
}

fn words(leap: &Leap, moment: Moment) -> Markup {
    let slide = leap.slide();
    let change = slide
        .inversions_after(slide.passed.len())
        .cmp(&slide.inversions_after(0));
    html! {
        @match leap.guess {
            None => p { b { (instruction(slide)) } " " (msg::leap_question()) },
            Some(guess) if moment.has_landed => p {
                @if !moment.shows_row {
                    @let mark = if guess == change { msg::guess_right } else { msg::guess_wrong };
                    b { (mark()) } " "
                }
                (outcome(slide, moment.shows_row))
            },
            Some(_) => p { (hop_words(slide, moment.hops)) },
        }
    }
}

fn instruction(slide: &Slide) -> Message {
    let direction = direction_of(&slide.before, slide.tile).unwrap_or(Direction::Up);
    msg::sentence(msg::slide_tile(
        slide.tile.to_string(),
        direction_name(direction),
    ))
}

fn hop_words(slide: &Slide, hops: usize) -> Message {
    let hop = hops.saturating_sub(1);
    let other = slide.before.cells()[slide.passed[hop]];
    if slide.flips().nth(hop) == Some(true) {
        msg::hop_makes(slide.tile, other)
    } else {
        msg::hop_ends(slide.tile, other)
    }
}

fn outcome(slide: &Slide, shows_row: bool) -> Message {
    let hops = slide.passed.len();
    let (before, after) = (slide.inversions_after(0), slide.inversions_after(hops));
    if hops == 0 {
        return msg::leap_passes_none(slide.tile);
    }
    let signs = join(&Vec::from_iter(slide.flips().map(sign)), " ");
    let mut parts = vec![msg::leap_hops(hops, signs)];
    if hops.is_multiple_of(2) {
        parts.push(msg::leap_keeps(before, after, parity(after)));
    } else if shows_row {
        let total_before = before + slide.before.gap_row() as u64;
        let total = after + slide.after.gap_row() as u64;
        parts.push(msg::leap_row_too(total_before, total, parity(total)));
    } else {
        parts.push(msg::leap_changes(before, after, parity(after)));
    }
    sentences(parts)
}

/// In a line of its own, so that it never arrives under the finger that guessed.
fn onward_button(leap: &Leap, mode: RenderMode) -> Markup {
    let is_puzzling = !leap.slide().passed.len().is_multiple_of(2) && !leap.shows_row;
    let button = if is_puzzling {
        mode.button(Action::ShowRow, msg::what_else_changed())
    } else if leap.at + 1 < leap.slides.len() {
        mode.button(Action::Next, msg::next_slide())
    } else {
        mode.button(Action::Next, msg::start_again())
    };
    html! { (button.primary().enabled(leap.has_landed())) }
}

fn every_slide(leap: &Leap) -> Markup {
    html! {
        @for slide in &leap.slides {
            @let moment = Moment {
                hops: slide.passed.len(),
                has_landed: true,
                shows_row: leap.has_even_width(),
            };
            div.sliding-leap {
                p { b { (instruction(slide)) } " " (outcome(slide, moment.shows_row)) }
                (picture(slide, moment))
            }
        }
    }
}
