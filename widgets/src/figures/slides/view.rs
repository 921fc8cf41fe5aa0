//! The board and its lamps, the list, the words, and then the guesses or the ledger.

use std::cmp::Ordering;

use sliding_core::{Board, Rule, Tally};
use sliding_words::moves::direction_name;
use sliding_words::verdict::{parity, requirement};
use sliding_words::{join, sentences};

use super::slide::{Slide, sign};
use super::{Action, Slides};
use crate::components::arrows::{Arrow, Style};
use crate::components::{BoardView, Mark, ask_on_paper, lamp, unrolled};
use crate::runtime::prelude::*;

/// The slides that the ledger lists, under the board that they began from.
const SLIDES_LISTED: usize = 2;

pub fn view(figure: &Slides, mode: RenderMode) -> Markup {
    let now = figure.game.now().board();
    let recent = last_slides(now, &figure.game.tiles_slid());
    let moment = match figure.pending() {
        Some(slide) => Some((slide, Some(figure.turn.beats))),
        None => recent.last().map(|slide| (slide, None)),
    };
    let guesses = [
        (Ordering::Less, msg::guess_fewer()),
        (Ordering::Equal, msg::guess_same()),
        (Ordering::Greater, msg::more()),
    ];
    html! {
        div.sliding-leap data-key=(figure.turn.question) {
            (picture(figure.game.board_view(mode), now, moment))
        }
        div.sliding-leap-words role="status" {
            p { (words(figure, mode, recent.last())) }
            @if mode.is_live() { p.sliding-unseen { (msg::gap_in_row(now.gap_row())) } }
        }
        div.sliding-leap-foot {
            @if figure.is_asking() {
                div.sliding-group.sliding-controls {
                    @for (change, label) in guesses { (mode.button(Action::Guess(change), label)) }
                }
            } @else if !now.shape().is_line() {
                (ledger(now, &recent))
            }
            // Lower than the guesses, so that it never arrives under the finger that guessed.
            @if figure.has_next() { (mode.button(Action::Next, msg::next_slide()).primary()) }
        }
        div.sliding-presenter.sliding-group.sliding-under {
            (mode.button(Action::Back, msg::back()))
            (mode.button(Action::Next, msg::next()).primary().enabled(!figure.has_next()))
        }
        @if !figure.questions.is_empty() {
            (ask_on_paper(msg::what_happens(), every_answer(&figure.questions)))
        }
    }
}

/// The slide on show, with the hops made so far. It has none once it has landed.
type Moment<'a> = Option<(&'a Slide, Option<usize>)>;

fn picture(board: BoardView, now: &Board, moment: Moment) -> Markup {
    let mut board = board.counting_rows(true).naming_rows_from_bottom();
    let tally = Tally::of(now);
    let (list, inversions) = if let Some((slide, made)) = moment {
        let hops = made.unwrap_or(slide.passed.len());
        let arrow = made.map(|_| Arrow {
            cells: vec![slide.after.gap(), slide.before.gap()],
            style: Style::Tile,
        });
        board = board
            .arrows(Vec::from_iter(arrow))
            .mark(Mark::Inversion, slide.passed[..hops].iter().copied())
            .mark_tiles(Mark::Hint, &[slide.tile]);
        (
            slide.draw(hops, made.is_none()),
            slide.inversions_after(hops),
        )
    } else {
        (unrolled::board(now), tally.inversions)
    };
    let rule = Rule::of(now.shape());
    html! {
        div.sliding-with-lamps {
            (board)
            div {
                @if rule != Rule::Line {
                    (lamp("sliding-inversions", msg::inversions(), inversions))
                }
                // Between two hops there is no board, so these keep the last one's.
                @if rule == Rule::EvenWidth {
                    div.sliding-paused[matches!(moment, Some((_, Some(1..))))] {
                        (lamp("sliding-row-number", msg::gap_row(), tally.gap_row as u64))
                        (lamp("sliding-total", msg::total(), tally.total))
                    }
                }
            }
        }
        div.sliding-leap-list { (list) }
    }
}

fn words(figure: &Slides, mode: RenderMode, last: Option<&Slide>) -> Markup {
    let now = figure.game.now();
    html! {
        @match (figure.pending(), last) {
            _ if now.shape().is_line() => (requirement(now, Rule::Line, false)),
            (Some(slide), _) if figure.is_asking() => {
                b { (instruction(slide)) } " " (msg::leap_question())
            },
            (Some(slide), _) => (hop_words(slide, figure.turn.beats)),
            (None, Some(slide)) => {
                @if let Some(guess) = figure.turn.guess.filter(|_| !figure.turn.is_given) {
                    (mark(guess == slide.change())) " "
                }
                (outcome(slide))
                @if figure.turn.guess.is_some() && !figure.has_next() {
                    " " b { (msg::slide_any_tile()) }
                }
            },
            (None, None) => b { @if mode.is_live() { (msg::slide_any_tile()) } },
        }
    }
}

fn mark(is_right: bool) -> Markup {
    let words = if is_right {
        msg::guess_right
    } else {
        msg::guess_wrong
    };
    html! { b.sliding-right[is_right].sliding-wrong[!is_right] { (words()) } }
}

fn instruction(slide: &Slide) -> Message {
    let direction = direction_name(slide.direction);
    msg::sentence(msg::slide_tile(slide.tile.to_string(), direction))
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

fn outcome(slide: &Slide) -> Message {
    let hops = slide.passed.len();
    if hops == 0 {
        return msg::leap_passes_none(slide.tile);
    }
    let (before, after) = (Tally::of(&slide.before), Tally::of(&slide.after));
    let signs = join(&Vec::from_iter(slide.flips().map(sign)), " ");
    let effect = if hops.is_multiple_of(2) {
        msg::leap_keeps(before.inversions, after.inversions, parity(after.total))
    } else {
        msg::leap_row_too(before.total, after.total, parity(after.total))
    };
    sentences(vec![msg::leap_hops(hops, signs), effect])
}

/// Oldest first.
fn last_slides(now: &Board, tiles: &[u32]) -> Vec<Slide> {
    let mut board = now.clone();
    let mut slides = Vec::new();
    for &tile in tiles.iter().rev().take(SLIDES_LISTED) {
        board.slide(tile);
        slides.extend(Slide::new(&board, tile));
    }
    slides.reverse();
    slides
}

fn ledger(now: &Board, slides: &[Slide]) -> Markup {
    let is_even = Rule::of(now.shape()) == Rule::EvenWidth;
    let line = |cause: Message, board: &Board| {
        let tally = Tally::of(board);
        html! {
            tr {
                td { (cause) }
                td.sliding-inversions { (tally.inversions) }
                @if is_even { td.sliding-row-number { (tally.gap_row) } td { (tally.total) } }
                td { b { (parity(tally.total)) } }
            }
        }
    };
    html! {
        table.sliding-table.sliding-ledger {
            thead {
                tr {
                    th { (msg::slide()) }
                    th { (msg::inversions()) }
                    @if is_even { th { (msg::gap_row()) } th { (msg::total()) } }
                    th { (msg::ledger_parity()) }
                }
            }
            tbody {
                (line(msg::ledger_before(), slides.first().map_or(now, |slide| &slide.before)))
                @for slide in slides {
                    @let direction = direction_name(slide.direction);
                    (line(msg::ledger_slide(slide.tile, direction), &slide.after))
                }
            }
        }
    }
}

fn every_answer(slides: &[Slide]) -> Markup {
    html! {
        @for slide in slides {
            div.sliding-leap {
                div.sliding-offer {
                    (BoardView::new(&slide.before).small().mark_tiles(Mark::Hint, &[slide.tile]))
                    p { b { (instruction(slide)) } " " (outcome(slide)) }
                }
                (picture(BoardView::new(&slide.after), &slide.after, Some((slide, None))))
            }
        }
    }
}
