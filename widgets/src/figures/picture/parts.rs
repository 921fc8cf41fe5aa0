//! Pieces of the view that several steps share.

use super::action::{Action, Screen};
use super::state::Picture;
use crate::components::finished_picture;
use crate::formats::shot::Shot;
use crate::runtime::prelude::*;

/// The custom properties for the straightened part of a photo.
pub fn cut_style(shot: &Shot) -> String {
    let [width, height] = shot
        .pixel_corners()
        .extent()
        .map(|side| (side as u32).max(1));
    let [_, cut] = shot.names();
    format!("--photo:var(--sliding-photo-{cut},var(--blank));--ratio:({width}/{height})")
}

/// Only a reader's click leads to one of these, so it is never in a static view.
pub fn file_button(action: fn(String) -> Action, label: Message, is_primary: bool) -> Markup {
    html! {
        label.sliding-button.sliding-file.sliding-primary[is_primary] {
            span { (label) }
            input type="file" accept="image/*" data-action=(action(String::new()).control().name);
        }
    }
}

/// Why a photo was of no use, or that one is gone.
pub fn problem(picture: &Picture) -> Markup {
    let lost = if picture.has_lost_picture() {
        Some((msg::picture_is_gone(), Action::ChooseFinished as fn(_) -> _))
    } else {
        let is_lost =
            picture.step != Screen::Verdict && picture.has_lost(picture.toy_photo.as_ref());
        is_lost.then(|| (msg::toy_photo_is_gone(), Action::ChooseToy as _))
    };
    html! {
        @if let Some(problem) = &picture.problem { p.sliding-note { (problem) } }
        @if let Some((words, action)) = lost {
            p.sliding-note { (words) }
            (file_button(action, msg::choose_again(), true))
        }
    }
}

/// The finished picture, small.
pub fn goal(picture: &Picture) -> Markup {
    finished_picture(picture.toy.game.now().target(), &picture.toy.twins.sets)
}
