//! The figures. The preprocessor and the browser call the same `view`, so a page cannot disagree
//! with its live figures. Each folder uses only those above it:
//!
//! - `formats`: what crosses a boundary as text, and its types;
//! - `runtime`: what a figure is;
//! - `components`: the pieces that figures are made from;
//! - `figures`: one file or folder for each kind;
//! - `diff`: the edits from one view to the next;
//! - `dom`: the browser.
//!
//! This crate serves `mdbook-sliding` alone, and its API changes with it.
#![doc(hidden)]
#![cfg_attr(not(feature = "lessons"), allow(dead_code, unused_imports))]

mod components;
pub mod diff;
#[cfg(target_arch = "wasm32")]
mod dom;
pub mod figures;
pub mod formats;
pub mod runtime;

pub use components::board::thumbnail;
pub use components::drawing::{Drawing, Ink};
pub use components::keeper::Keeper;

/// The committed bundle, for `install`.
#[cfg(not(target_arch = "wasm32"))]
pub mod bundle {
    pub const STYLESHEET: &str = include_str!("../dist/sliding.css");
    pub const LOADER: &str = include_str!("../dist/sliding.js");
    pub const EMBED_PAGE: &str = include_str!("../dist/embed.html");
    pub const CORE_PACK: &str = include_str!("../dist/core.js");
    pub const WHOLE_PACK: &str = include_str!("../dist/whole.js");
}
