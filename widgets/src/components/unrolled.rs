//! A board's rows laid end to end, as parts of an SVG drawing. A tile's top is at 0.

use maud::{Markup, html};
use sliding_core::{Board, GAP, Shape};
use sliding_words::{Message, listed, msg};

/// From one tile to the next, in the drawing's units.
pub const PITCH: usize = 40;

const BETWEEN_ROWS: usize = 16;
const RIM: usize = 4;

/// The middle of a cell.
pub fn centre(shape: Shape, cell: usize) -> usize {
    RIM + PITCH / 2 + PITCH * cell + BETWEEN_ROWS * (cell / shape.columns())
}

pub fn width(shape: Shape) -> usize {
    centre(shape, shape.squares() - 1) + PITCH / 2 + RIM
}

/// A piece of tray for each row.
pub fn trays(shape: Shape) -> Markup {
    html! {
        @for row in 0..shape.rows() {
            rect.sliding-row-tray x=(centre(shape, row * shape.columns()) - PITCH / 2 - 2) y="-4"
                width=(PITCH * shape.columns() + 4) height="44" rx="8" {}
        }
    }
}

/// A whole drawing, in a board's width, with no more than its tiles' height.
pub fn frame(board: &Board, drawing: Markup) -> Markup {
    let shape = board.shape();
    html! {
        svg.sliding-unrolled role="img" aria-label=(label(board))
            style={ "--tiles:" (shape.squares()) } viewBox={ "0 -6 " (width(shape)) " 48" }
        {
            (drawing)
        }
    }
}

/// What a screen reader is told of a drawing of this board.
pub fn label(board: &Board) -> Message {
    msg::list_label(listed(&Vec::from_iter(board.tiles())))
}

/// A board's rows, each in its piece of tray.
pub fn board(board: &Board) -> Markup {
    let rows = html! {
        (trays(board.shape()))
        @for (cell, &face) in board.cells().iter().enumerate() {
            @if face != GAP { (tile(centre(board.shape(), cell), face, "")) }
        }
    };
    frame(board, rows)
}

/// A tile with its middle at `x`. An inversion's is round, as on the board.
pub fn tile(x: usize, tile: u32, class: &str) -> Markup {
    html! {
        g class=(class) {
            rect x=(x as isize - 18) y="0" width="36" height="36"
                rx=(if class == "sliding-inversion" { 18 } else { 6 }) {}
            text x=(x) y="26" { (tile) } " "
        }
    }
}
