//! The picture figure's toolbar, its first two steps, and the corrections.

use super::action::{Action, Screen};
use super::parts::{cut_style, file_button, problem};
use super::state::Picture;
use super::{checking, corners, verdict};
use crate::components::{BoardView, Mark, beside, sizes};
use crate::formats::shot::{self, Shot};
use crate::runtime::prelude::*;

/// What tells one set of twins from another.
const SIGNS: [&str; 6] = ["●", "▲", "■", "★", "◆", "✚"];

pub fn toolbar(picture: &Picture, mode: RenderMode) -> Toolbar {
    let tabs = [
        (Screen::Finished, msg::picture()),
        (Screen::Toy, msg::my_toy()),
        (Screen::Check, msg::review_step()),
        (Screen::Verdict, msg::verdict_step()),
    ];
    let is_tab = tabs.iter().any(|(step, _)| *step == picture.step);
    let present = if is_tab { picture.step } else { Screen::Check };
    let main = html! {
        div.sliding-segments.sliding-steps {
            @for (step, name) in tabs {
                (mode.button(Action::GoTo(step), name).pressed(step == present))
            }
        }
    };
    let can_move = picture.confirmed().is_some_and(|now| !now.is_solved());
    let rare = html! {
        (mode.button(Action::ToggleNumbers, msg::numbers()).pressed(picture.shows_numbers))
        @if picture.step == Screen::Verdict {
            (picture.coach.rare_controls(mode, picture.toy.game.now(), can_move))
            @if picture.coach.is_following() { (picture.coach.close_button(mode)) }
            (mode.button(Action::Restart, msg::back_to_my_toy()).enabled(picture.toy.game.can_undo()))
        }
        (mode.button(Action::Forget, msg::forget_photos())
            .class("sliding-full")
            .enabled(picture.finished.is_some() || shot::is_any_kept()))
    };
    Toolbar { main, rare }
}

pub fn view(picture: &Picture, mode: RenderMode) -> Markup {
    let content = match picture.step {
        Screen::Finished => finished(picture, mode),
        Screen::Toy => toy(picture, mode),
        Screen::Check => checking::view(picture, mode),
        Screen::Verdict => verdict::view(picture, mode),
        Screen::FinishedCorners => placing(picture, mode, picture.finished.as_ref()),
        Screen::ToyCorners => placing(picture, mode, picture.toy_photo.as_ref()),
        Screen::Missing => missing(picture, mode),
        Screen::Twins => twins(picture, mode),
    };
    // Without their picture, only numbers tell the pieces apart.
    let is_blank = picture.has_lost_picture();
    let is_numbered = picture.step == Screen::Twins || picture.shows_numbers || is_blank;
    html! {
        // Keyed, so that a second press of one step's button cannot land on the next step's.
        div.sliding-picture.sliding-numbered[is_numbered]
            data-key=(picture.step as u8) style=[picture.finished.as_ref().map(cut_style)]
        {
            (content)
        }
    }
}

fn done_button(mode: RenderMode) -> Markup {
    html! { (mode.button(Action::GoTo(Screen::Check), msg::back_to_check()).primary()) }
}

fn finished(picture: &Picture, mode: RenderMode) -> Markup {
    let is_new = picture.finished.is_none();
    let status = html! {
        p.sliding-lead { (msg::crop_question()) }
        p { (msg::finished_help()) }
        (problem(picture))
    };
    let rest = html! {
        div.sliding-buttons {
            (file_button(Action::ChooseFinished, photo_label(is_new), is_new))
            (mode.button(Action::GoTo(Screen::Toy), msg::next()))
        }
        (mode.help(msg::picture_stays()))
    };
    let preview = corners::preview(picture.finished.as_ref(), html! {});
    beside(&preview, html! {}, status, rest)
}

fn toy(picture: &Picture, mode: RenderMode) -> Markup {
    let status = html! {
        p.sliding-lead { (msg::toy_question()) }
        p { (if picture.finished.is_some() { msg::toy_help() } else { msg::picture_first() }) }
        (problem(picture))
    };
    let rest = html! {
        div.sliding-buttons {
            @if picture.finished.is_some() {
                (file_button(Action::ChooseToy, photo_label(picture.toy_photo.is_none()), true))
            }
            (mode.button(Action::ByHand, msg::by_hand()))
        }
    };
    let label = match picture.toy_photo {
        Some(_) => msg::your_photo(),
        None => msg::finished_picture(),
    };
    let stage = html! {
        p.sliding-label { (label) }
        (corners::preview(picture.last_photo(), html! {}))
    };
    beside(&stage, html! {}, status, rest)
}

fn photo_label(is_first: bool) -> Message {
    if is_first {
        msg::choose_picture()
    } else {
        msg::another_photo()
    }
}

/// The corners of either photo.
fn placing(picture: &Picture, mode: RenderMode, shot: Option<&Shot>) -> Markup {
    let is_toy = picture.step == Screen::ToyCorners;
    let status = html! {
        p { (if is_toy { msg::drag_toy_corners() } else { msg::drag_corners() }) }
        (problem(picture))
    };
    let other = if is_toy {
        mode.button(
            Action::GoTo(Screen::FinishedCorners),
            msg::pictures_corners(),
        )
    } else {
        mode.button(Action::Turn, msg::turn_picture())
    };
    let rest = html! {
        div.sliding-buttons { (other) (done_button(mode)) }
        div.sliding-buttons { (sizes::menus(mode, picture.toy.shape())) }
    };
    let stage = html! { @if let Some(shot) = shot { (corners::view(shot, picture.toy.shape())) } };
    beside(&stage, html! {}, status, rest)
}

fn finished_board(picture: &Picture, mode: RenderMode) -> BoardView {
    let target = picture.toy.game.now().target();
    BoardView::new(target)
        .name(msg::finished_picture())
        .cut_from(target, &[])
        .input(mode, Grid::Choose, picture.cursor.cell)
}

fn missing(picture: &Picture, mode: RenderMode) -> Markup {
    let status = html! {
        p.sliding-lead { (msg::missing_question()) }
        p { (msg::missing_help()) }
    };
    let next = html! { div.sliding-buttons { (done_button(mode)) } };
    beside(&finished_board(picture, mode), html! {}, status, next)
}

fn twins(picture: &Picture, mode: RenderMode) -> Markup {
    let mut signs = vec![String::new(); picture.toy.shape().squares()];
    for (at, set) in picture.toy.twins.sets.iter().enumerate() {
        for &twin in set {
            signs[twin.saturating_sub(1) as usize] =
                SIGNS[at % SIGNS.len()].repeat(1 + at / SIGNS.len());
        }
    }
    let board = finished_board(picture, mode)
        .faces(&signs)
        .mark(Mark::Hint, picture.in_hand);
    let status = html! {
        p.sliding-lead { (msg::twins_question()) }
        p { (msg::twins_help()) }
    };
    let next = html! { div.sliding-buttons { (done_button(mode)) } };
    beside(&board, html! {}, status, next)
}
