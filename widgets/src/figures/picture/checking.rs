//! The third step's view: our reading beside the reader's photo, and the ways to correct it.

use sliding_words::all_of;

use super::action::{Action, Screen};
use super::corners;
use super::parts::{cut_style, file_button, goal, problem};
use super::state::Picture;
use crate::components::{BoardView, Mark, beside, home_style, no_verdict, sizes};
use crate::formats::shot::{Shot, is_gone};
use crate::runtime::prelude::*;

pub fn view(picture: &Picture, mode: RenderMode) -> Markup {
    if picture.is_unread {
        return unread(picture, mode);
    }
    let toy = &picture.toy;
    let now = toy.game.now();
    let board = toy
        .game
        .board_view(mode)
        .cut_from(now.target(), &toy.twins.sets)
        .input(mode, Grid::Choose, picture.cursor.cell)
        .mark(Mark::Unsure, toy.unsure.iter().copied())
        .mark(Mark::Hint, picture.in_hand);
    // Once pieces have slid, the photo is of an earlier board.
    let photo = picture.toy_photo.as_ref();
    let photo = photo.filter(|_| !toy.game.can_undo() && !picture.has_lost(photo));
    let stage = html! {
        @if let Some(shot) = photo {
            div.sliding-pair {
                div {
                    p.sliding-label { (msg::your_photo()) }
                    div.sliding-toy-photo role="img" aria-label=(msg::your_photo())
                        style=(cut_style(shot)) {}
                }
                div { p.sliding-label { (msg::as_read()) } (board) }
            }
        } @else {
            (board)
        }
    };
    let task = match (photo, toy.unsure.len()) {
        (None, _) => msg::arrange_help(),
        (Some(_), 0) => msg::compare_with_photo(),
        (Some(_), unsure) => msg::check_unsure(unsure),
    };
    let status = html! {
        @if toy.is_confirmed { p { (task) } } @else { (no_verdict(msg::no_verdict_yet(), task)) }
        (problem(picture))
    };
    let rest = html! {
        div { @if let Some(shot) = photo { (doubts(picture, shot)) } }
        div data-key=(picture.likely_twins.is_empty()) {
            @if !picture.has_lost_picture() { (question(picture, mode)) }
        }
        (corrections(picture, mode))
        (goal(picture))
    };
    beside(&stage, html! {}, status, rest)
}

/// While the photos are read, or after that was stopped or has failed.
fn unread(picture: &Picture, mode: RenderMode) -> Markup {
    let status = html! {
        @if picture.progress.is_some() {
            p.sliding-lead { (msg::reading_photo()) }
        } @else if picture.problem.is_none() {
            p { (msg::not_read_yet()) }
        }
        (problem(picture))
    };
    // Stop is not where It matches will be, as a tap may come just too late.
    let rest = html! {
        div.sliding-buttons data-key=(picture.progress.is_some()) {
            @if let Some(percent) = picture.progress {
                (mode.button(Action::Stop, msg::stop()))
                progress max="100" value=(percent) aria-label=(msg::reading_photo()) {}
            } @else {
                (file_button(Action::ChooseToy, msg::another_photo(), picture.problem.is_some()))
                @if picture.problem.is_some() && picture.toy_photo.is_some() {
                    (mode.button(Action::ByHand, msg::by_hand()))
                } @else {
                    (mode.button(Action::Match, msg::read_pieces()).primary())
                }
            }
        }
        // A menu that was just used must keep the keyboard.
        @if picture.progress.is_none() || picture.toy.is_size_chosen { (corrections(picture, mode)) }
    };
    let preview = corners::preview(picture.last_photo(), html! {});
    beside(&preview, html! {}, status, rest)
}

/// Each doubtful square of the photo, beside the piece that we put there.
fn doubts(picture: &Picture, shot: &Shot) -> Markup {
    let now = picture.toy.game.now();
    let (shape, homes) = (now.shape(), now.target().places());
    html! {
        div.sliding-doubts style={ "--columns:" (shape.columns()) ";--rows:" (shape.rows()) } {
            @for &cell in &picture.toy.unsure {
                @let (row, column) = shape.place(cell);
                @let home = homes[now.board().cells()[cell] as usize];
                div {
                    span style={ (cut_style(shot)) ";--image:var(--photo);" (home_style(shape, cell)) } {}
                    span.sliding-hole[cell == now.board().gap()] style=(home_style(shape, home)) {}
                    small { (msg::row_and_column(row + 1, column + 1)) }
                }
            }
        }
    }
}

/// Twins can change the verdict, so there is none until the reader has answered for them.
fn question(picture: &Picture, mode: RenderMode) -> Markup {
    let goal = picture.toy.game.now().target();
    let pieces = picture.likely_twins.concat();
    html! {
        @if pieces.is_empty() {
            div.sliding-buttons {
                @if picture.toy_photo.is_some() {
                    (file_button(Action::ChooseToy, msg::another_photo(), false))
                } @else {
                    span {}
                }
                (mode.button(Action::Confirm, msg::it_matches())
                    .name(msg::it_matches_my_toy()).primary())
            }
        } @else {
            div.sliding-offer {
                (BoardView::new(goal).cut_from(goal, &[]).small().mark_tiles(Mark::Hint, &pieces))
                p { @for set in &picture.likely_twins { (msg::look_identical(all_of(set))) " " } }
            }
            div.sliding-buttons {
                (mode.button(Action::RejectTwins, msg::they_differ()))
                (mode.button(Action::AcceptTwins, msg::they_are_twins()))
            }
        }
    }
}

fn corrections(picture: &Picture, mode: RenderMode) -> Markup {
    let corners = match picture.toy_photo {
        Some(_) => Screen::ToyCorners,
        None => Screen::FinishedCorners,
    };
    let names = picture.finished.as_ref().map(Shot::names);
    let has_pieces = names.is_none_or(|[_, cut]| !is_gone(&cut));
    html! {
        div.sliding-corrections data-key="corrections" {
            p.sliding-label { (msg::corrections()) }
            div.sliding-buttons { (sizes::menus(mode, picture.toy.shape())) }
            div.sliding-buttons {
                @if picture.finished.is_some() { (mode.button(Action::GoTo(corners), msg::corners())) }
                (mode.button(Action::GoTo(Screen::Missing), msg::gap()).enabled(has_pieces))
                (mode.button(Action::GoTo(Screen::Twins), msg::twins()).enabled(has_pieces))
            }
        }
    }
}
