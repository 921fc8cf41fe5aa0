//! The answers to a question about a text: each reading as a small board to tap.

use sliding_core::Board;

use super::board::BoardView;
use super::no_verdict;
use crate::formats::size::is_drawn;
use crate::formats::{Offer, Refusal};
use crate::runtime::Action;
use crate::runtime::prelude::*;

/// The status line for a text that was not read.
pub fn refused(refusal: &Refusal) -> Markup {
    let is_fault = refusal.offers.is_empty();
    let headline = if is_fault {
        msg::not_read()
    } else {
        msg::no_verdict_yet()
    };
    no_verdict(headline, refusal.why.clone())
}

/// `choose` gets the index of the offer that is tapped.
pub fn offers<A: Action>(mode: RenderMode, refusal: &Refusal, choose: fn(usize) -> A) -> Markup {
    html! {
        @if !refusal.offers.is_empty() {
            div.sliding-offers.sliding-controls tabindex="-1" {
                @if !refusal.excerpt.is_empty() {
                    p tabindex="0" {
                        @for (at, part) in refusal.excerpt.iter().enumerate() {
                            @if at % 2 == 1 { mark { (part) } } @else { (part) }
                        }
                    }
                }
                @for (at, offer) in refusal.offers.iter().enumerate() {
                    (mode.button(choose(at), offer.label.clone()).picture(pictures(offer)))
                }
            }
        }
    }
}

fn pictures(Offer { parsed, .. }: &Offer) -> Markup {
    let draw = |board: &Board| BoardView::new(board).faces(&parsed.labels).small();
    html! {
        @if is_drawn(parsed.puzzle.shape()) {
            div dir="ltr" {
                (draw(parsed.puzzle.board()))
                @if parsed.has_goal { "→" (draw(parsed.puzzle.target()).name(msg::goal())) }
            }
        }
    }
}
