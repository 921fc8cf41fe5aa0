//! A photo with a grid over it, whose four corners the reader moves on to the puzzle's.

use sliding_core::{Direction, Shape};
use sliding_photo::Corners;
use sliding_words::join;

use crate::formats::shot::{SCALE, Shot};
use crate::runtime::prelude::*;

/// An arrow key's step, in thousandths of the photo, without Shift and with it.
const SMALL_STEP: i32 = 4;
const LARGE_STEP: i32 = 40;

/// Moves a corner, unless that would fold the grid over. False if nothing moved.
pub fn on_event(shot: &mut Shot, event: &Event) -> bool {
    let (corner, place) = match *event {
        Event::Handle(corner @ 0..4, place) => (corner, place.map(|along| along as i32)),
        Event::Nudge(handle @ 0..4, direction, is_large) => {
            let step = if is_large { LARGE_STEP } else { SMALL_STEP };
            let [x, y] = shot.corners[handle];
            let place = match direction {
                Direction::Left => [x - step, y],
                Direction::Right => [x + step, y],
                Direction::Up => [x, y - step],
                Direction::Down => [x, y + step],
            };
            (handle, place)
        }
        _ => return false,
    };
    let mut moved = shot.clone();
    moved.corners[corner] = place.map(|along| along.clamp(0, SCALE));
    moved.is_rough = false;
    let is_convex = moved.pixel_corners().is_convex();
    if is_convex {
        *shot = moved;
    }
    is_convex
}

/// A photo, with something over it. With none it is our own drawing.
pub fn preview(shot: Option<&Shot>, overlay: Markup) -> Markup {
    let style = shot.map(
        |Shot {
             id, width, height, ..
         }| {
            format!("--image:var(--sliding-photo-{id},var(--blank));--ratio:({width}/{height})")
        },
    );
    html! { div.sliding-preview style=[style] { (overlay) } }
}

pub fn view(shot: &Shot, shape: Shape) -> Markup {
    let names = [
        msg::corner_top_left(),
        msg::corner_top_right(),
        msg::corner_bottom_right(),
        msg::corner_bottom_left(),
    ];
    let lines = grid(
        Corners(shot.corners.map(|it| it.map(|at| at as f32))),
        shape,
    );
    let overlay = html! {
        svg viewBox={ "0 0 " (SCALE) " " (SCALE) } preserveAspectRatio="none"
            role="img" aria-label=(msg::crop_preview())
        {
            path d=(lines) {}
            path d=(lines) {}
        }
        @for (handle, (corner, name)) in shot.corners.iter().zip(names).enumerate() {
            @let [x, y] = corner.map(|along| along.clamp(0, SCALE));
            @let place = format!("--x:{x};--y:{y}");
            button.sliding-handle type="button" data-handle=(handle)
                aria-label=(name) style=(place) {}
            div.sliding-magnifier style=(place) {}
        }
    };
    preview(Some(shot), overlay)
}

fn grid(corners: Corners, shape: Shape) -> String {
    let project = corners.projection();
    let point = |u, v| join(&project(u, v).map(|along| along as i32), " ");
    let mut lines = String::new();
    for column in 0..=shape.columns() {
        let u = column as f32 / shape.columns() as f32;
        lines += &format!("M{}L{}", point(u, 0.0), point(u, 1.0));
    }
    for row in 0..=shape.rows() {
        let v = row as f32 / shape.rows() as f32;
        lines += &format!("M{}L{}", point(0.0, v), point(1.0, v));
    }
    lines
}
