//! Pieces of the view that several steps share.

use super::action::Action;
use super::state::Picture;
use crate::formats::shot::Shot;
use crate::runtime::prelude::*;

/// The custom properties for the straightened part of a photo.
pub fn cut_style(shot: &Shot) -> String {
    let [width, height] = shot
        .pixel_corners()
        .extent()
        .map(|side| (side as u32).max(1));
    format!(
        "--photo:var(--sliding-photo-{});--ratio:({width}/{height})",
        shot.cut_name()
    )
}

/// Only a reader's click leads to one of these, so it is never in a static view.
pub fn file_button(action: Action, label: Message, is_primary: bool) -> Markup {
    html! {
        label.sliding-button.sliding-file.sliding-primary[is_primary] {
            span { (label) }
            input type="file" accept="image/*" data-action=(action.control().name);
        }
    }
}

pub fn problem(picture: &Picture) -> Markup {
    html! { @if let Some(problem) = &picture.problem { p.sliding-note { (problem) } } }
}
