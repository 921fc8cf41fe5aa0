//! The figures. Each is a plain state with an `update` and a `view`; the preprocessor and the
//! browser call the same `view`, so a page cannot disagree with its live figures.
//!
//! This crate serves `mdbook-sliding` alone, and its API changes with it.
#![doc(hidden)]

pub mod census;
pub mod directions;
#[cfg(target_arch = "wasm32")]
mod dom;
mod entry;
mod figure;
mod figures;
mod game;
mod host;
pub mod jobs;
pub mod link;
mod outline;
mod parts;
pub mod patch;
pub mod probes;
mod setup;
pub mod storage;
pub mod working;
pub mod wrong_rules;

pub use figure::{Effect, Event, Figure, Key};
pub use figures::{KINDS, Kind, Takes};
pub use parts::ui::Ui;
pub use setup::{Setup, shape};

/// The most rows, and the most columns, that a figure draws.
pub const MAX_DRAWN_SIDE: usize = 12;

/// Whether a board of this shape is drawn, or only has its sums given.
pub fn is_drawn(shape: sliding_core::Shape) -> bool {
    shape.rows().max(shape.columns()) <= MAX_DRAWN_SIDE
}

/// A small board as HTML, for the build's own templates.
pub fn small_board(board: &sliding_core::Board) -> String {
    maud::Render::render(&parts::tray::Tray::new(board).small()).into_string()
}

/// The committed bundle, for `install`.
#[cfg(not(target_arch = "wasm32"))]
pub const SCRIPT: &str = include_str!("../dist/sliding.js");
#[cfg(not(target_arch = "wasm32"))]
pub const STYLESHEET: &str = include_str!("../dist/sliding.css");
