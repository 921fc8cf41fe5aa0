//! The last step's view: the pieces as they stand, and once they are confirmed, the verdict.

use sliding_core::Analysis;
use sliding_words::all_of;
use sliding_words::verdict::headline;

use super::action::Action;
use super::parts::{cut_style, file_button, problem};
use super::state::Picture;
use crate::components::coach;
use crate::components::sum::working;
use crate::components::{BoardView, Mark, Tone, banner, beside, no_verdict};
use crate::runtime::prelude::*;

pub fn view(picture: &Picture, mode: RenderMode) -> Markup {
    let toy = &picture.toy;
    let now = toy.game.now();
    let analysis = now.analyse();
    let is_in_play = picture.is_in_play();
    let repair = analysis.repair.filter(|_| toy.is_confirmed && !is_in_play);
    let grid = if is_in_play { Grid::Game } else { Grid::Drag };
    let board = BoardView::new(now.board())
        .cut_from(now.target(), &toy.twins.sets)
        .input(mode, grid, picture.cursor.cell)
        .gliding(toy.game.origins())
        .mark(Mark::Unsure, toy.unsure.iter().copied())
        .mark_swap(repair.or(toy.traded.filter(|_| !now.is_solved())))
        .mark(Mark::Hint, picture.in_hand);
    let board = picture.coach.mark(board, now);
    let stage = match &picture.toy_photo {
        Some(shot) if !toy.is_confirmed => html! {
            div.sliding-pair {
                div {
                    p.sliding-label { (msg::your_photo()) }
                    div.sliding-toy-photo role="img" aria-label=(msg::your_photo())
                        style=(cut_style(shot)) {}
                }
                div { p.sliding-label { (msg::as_read()) } (board) }
            }
        },
        _ => html! { (board) },
    };
    let goal = BoardView::new(now.target())
        .name(msg::goal())
        .cut_from(now.target(), &toy.twins.sets);
    let rest = html! {
        div data-key=(toy.is_confirmed) {
            @if toy.is_confirmed {
                (after_verdict(picture, mode, &analysis))
            } @else {
                (before_verdict(picture, mode))
            }
        }
        div.sliding-goal { p { (msg::finished_picture()) } (goal.small()) }
    };
    beside(&stage, html! {}, status(picture, mode, &analysis), rest)
}

fn status(picture: &Picture, mode: RenderMode, analysis: &Analysis) -> Markup {
    let toy = &picture.toy;
    let now = toy.game.now();
    let coach = &picture.coach;
    let words = if now.is_solved() {
        msg::solved()
    } else {
        headline(analysis.solvable)
    };
    let task = match (&picture.toy_photo, toy.unsure.len()) {
        (None, _) => msg::arrange_help(),
        (Some(_), 0) => msg::compare_with_photo(),
        (Some(_), unsure) => msg::check_unsure(unsure),
    };
    html! {
        div.sliding-progress.sliding-coached[coach.advice().is_some()] {
            div {
                (coach.step(now, &[], coach.off_button(mode)))
                @if let Some(news) = coach.banner(&toy.game, &[]).or(coach.forecast(now)) {
                    (news)
                } @else if toy.is_confirmed {
                    (banner(Tone::of(analysis.solvable), words, msg::picture_scope(now.shape())))
                } @else {
                    (no_verdict(msg::no_verdict_yet(), task))
                }
            }
        }
        (problem(picture))
        (picture.copied.announcement())
    }
}

fn before_verdict(picture: &Picture, mode: RenderMode) -> Markup {
    let label = if picture.toy_photo.is_some() {
        msg::another_photo()
    } else {
        msg::use_a_photo()
    };
    html! {
        div.sliding-buttons {
            @if picture.finished.is_some() { (file_button(Action::ChooseToy(None), label, false)) }
            (mode.button(Action::Confirm, msg::it_matches())
                .name(msg::it_matches_my_toy()).primary())
        }
        (twins_offer(picture, mode))
    }
}

/// Twins can change the verdict, so the offer stands after it too.
fn twins_offer(picture: &Picture, mode: RenderMode) -> Markup {
    let goal = picture.toy.game.now().target();
    let pieces = picture.likely_twins.concat();
    html! {
        @if !pieces.is_empty() {
            div.sliding-offer.sliding-aside {
                (BoardView::new(goal).cut_from(goal, &[]).small().mark_tiles(Mark::Hint, &pieces))
                p { (msg::look_identical(all_of(&pieces))) }
            }
            div.sliding-buttons { (mode.button(Action::AcceptTwins, msg::they_are_twins())) }
        }
    }
}

fn after_verdict(picture: &Picture, mode: RenderMode, analysis: &Analysis) -> Markup {
    let toy = &picture.toy;
    let now = toy.game.now();
    let exchange = mode.button(coach::Action::Swap, msg::exchange());
    let exchange = html! {
        (exchange.name(msg::exchange_pieces()).class("sliding-primary sliding-swap"))
    };
    html! {
        // Exchange is below where Hint will be.
        @if !analysis.solvable && !picture.is_in_play() {
            p.sliding-repair-words { (msg::picture_repair()) }
        }
        (picture.coach.buttons(mode, now, !now.is_solved(), exchange))
        (picture.coach.route(mode, &[]))
        @if !analysis.solvable {
            (twins_offer(picture, mode))
        } @else if toy.traded.is_some() && !now.is_solved() {
            p { (msg::twins_trade()) }
        }
        (picture.copied.view())
        div { @if picture.shows_numbers { (working(now, analysis)) } }
    }
}
