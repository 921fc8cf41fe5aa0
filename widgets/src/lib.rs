//! The figures. The preprocessor and the browser call the same `view`, so a page cannot disagree
//! with its live figures. Each folder uses only those above it:
//!
//! - `formats`: what is stored or sent, and its types;
//! - `engine`: reading text, searching and matching, which the browser loads later;
//! - `runtime`: what a figure is;
//! - `components`: the pieces that figures are made from;
//! - `figures`: one file or folder for each kind;
//! - `diff`: the edits from one view to the next;
//! - `dom`: the browser.
//!
//! This crate serves `mdbook-sliding` alone, and its API changes with it.

mod components;
pub mod diff;
#[cfg(all(target_arch = "wasm32", feature = "core"))]
mod dom;
pub mod engine;
pub mod figures;
pub mod formats;
pub mod runtime;

pub use components::drawing::{Drawing, Ink};
pub use components::keeper::Keeper;
pub use components::thumbnail;
