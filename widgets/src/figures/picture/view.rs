//! The picture figure's toolbar, and the steps that come before `arranging`.

use super::action::{Action, Screen};
use super::parts::{cut_style, file_button, problem};
use super::state::Picture;
use super::{arranging, corners};
use crate::components::sizes;
use crate::components::{BoardView, Mark, beside};
use crate::runtime::prelude::*;

/// What tells one set of twins from another.
const SIGNS: [&str; 6] = ["●", "▲", "■", "★", "◆", "✚"];

pub fn toolbar(picture: &Picture, mode: RenderMode) -> Toolbar {
    let tabs = [
        (Screen::Finished, msg::picture()),
        (Screen::Missing, msg::gap()),
        (Screen::Twins, msg::twins()),
        (Screen::Arrange, msg::my_toy()),
    ];
    let present = if picture.step == Screen::ToyPhoto {
        Screen::Arrange
    } else {
        picture.step
    };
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
        (picture.coach.rare_controls(mode, picture.toy.game.now(), can_move))
        @if picture.coach.is_following() { (picture.coach.close_button(mode)) }
        (mode.button(Action::Restart, msg::back_to_my_toy()).enabled(picture.toy.game.can_undo()))
        (mode.button(Action::Forget, msg::forget_photos())
            .class("sliding-full")
            .enabled(picture.finished.is_some()))
    };
    Toolbar { main, rare }
}

pub fn view(picture: &Picture, mode: RenderMode) -> Markup {
    let content = match picture.step {
        Screen::Finished => finished(picture, mode),
        Screen::Missing => missing(picture, mode),
        Screen::Twins => twins(picture, mode),
        Screen::Arrange => arranging::view(picture, mode),
        Screen::ToyPhoto => toy_photo(picture, mode),
    };
    let is_numbered = picture.step == Screen::Twins || picture.shows_numbers;
    html! {
        // Keyed, so that a second press of one step's button cannot land on the next step's.
        div.sliding-picture.sliding-numbered[is_numbered]
            data-key=(picture.step as u8) style=[picture.finished.as_ref().map(cut_style)]
        {
            (content)
        }
    }
}

fn next_button(mode: RenderMode, step: Screen) -> Markup {
    html! { (mode.button(Action::GoTo(step), msg::next()).primary()) }
}

fn finished(picture: &Picture, mode: RenderMode) -> Markup {
    let shape = picture.toy.shape();
    let has_photo = picture.finished.is_some();
    let status = html! {
        p { (if has_photo { msg::drag_corners() } else { msg::crop_question() }) }
        (problem(picture))
    };
    let label = if has_photo {
        msg::another_photo()
    } else {
        msg::choose_picture()
    };
    let rest = html! {
        div.sliding-buttons {
            (sizes::menus(mode, shape))
            (file_button(Action::ChooseFinished(None), label, !has_photo))
            @if has_photo {
                (next_button(mode, Screen::Missing))
            } @else {
                (mode.button(Action::GoTo(Screen::Missing), msg::next()))
            }
        }
        (mode.help(msg::picture_stays()))
    };
    beside(
        &corners::view(picture.finished.as_ref(), shape),
        html! {},
        status,
        rest,
    )
}

fn toy_photo(picture: &Picture, mode: RenderMode) -> Markup {
    let status = html! {
        p { (if picture.is_matching { msg::reading_photo() } else { msg::drag_toy_corners() }) }
        (problem(picture))
    };
    let rest = html! {
        div.sliding-buttons {
            (file_button(Action::ChooseToy(None), msg::another_photo(), false))
            (mode.button(Action::Match, msg::read_pieces()).primary())
        }
    };
    let preview = corners::view(picture.toy_photo.as_ref(), picture.toy.shape());
    beside(&preview, html! {}, status, rest)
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
    let next = html! { div.sliding-buttons { (next_button(mode, Screen::Twins)) } };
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
    let next = html! { div.sliding-buttons { (next_button(mode, Screen::Arrange)) } };
    beside(&board, html! {}, status, next)
}
