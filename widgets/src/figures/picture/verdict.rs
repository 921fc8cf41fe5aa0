//! The last step's view: the verdict, on pieces that slide.

use sliding_words::verdict::headline;

use super::action::{Action, Screen};
use super::parts::{goal, problem};
use super::state::Picture;
use crate::components::coach;
use crate::components::sum::working;
use crate::components::{Tone, banner, beside};
use crate::runtime::prelude::*;

pub fn view(picture: &Picture, mode: RenderMode) -> Markup {
    let (toy, coach) = (&picture.toy, &picture.coach);
    let now = toy.game.now();
    let analysis = now.analyse();
    let repair = analysis.repair.filter(|_| !picture.is_in_play());
    let traded = toy.traded.filter(|_| !now.is_solved());
    let board = toy
        .game
        .board_view(mode)
        .cut_from(now.target(), &toy.twins.sets);
    let board = coach.mark(board.mark_swap(repair.or(traded)), now);
    let words = if now.is_solved() {
        msg::solved()
    } else {
        headline(analysis.solvable)
    };
    let status = html! {
        div.sliding-progress.sliding-coached[coach.advice().is_some()] {
            div {
                (coach.step(now, &[], coach.off_button(mode)))
                @if let Some(news) = coach.banner(&toy.game, &[]).or(coach.forecast(now)) {
                    (news)
                } @else {
                    (banner(Tone::of(analysis.solvable), words, msg::picture_scope(now.shape())))
                }
            }
        }
        (problem(picture))
    };
    let exchange = mode.button(coach::Action::Swap, msg::exchange());
    let exchange = html! {
        (exchange.name(msg::exchange_pieces()).class("sliding-primary sliding-swap"))
    };
    let rest = html! {
        div {
            // Exchange is below where Hint will be.
            @if repair.is_some() { p.sliding-repair-words { (msg::picture_repair()) } }
            (coach.buttons(mode, now, !now.is_solved(), exchange))
            (coach.route(mode, &[]))
            @if traded.is_some() { p { (msg::twins_trade()) } }
            div { @if picture.shows_numbers { (working(now, &analysis)) } }
        }
        div.sliding-buttons {
            @if picture.finished.is_none() {
                (mode.button(Action::GoTo(Screen::Finished), msg::check_my_toy()))
            }
        }
        (goal(picture))
    };
    beside(&board, html! {}, status, rest)
}
