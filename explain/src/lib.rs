//! Everything that is said about a board, with no HTML and no terminal.
//!
//! This crate serves `mdbook-sliding` alone, and its API changes with it.
#![doc(hidden)]

pub mod math;
pub mod moves;
pub mod text;
pub mod verdict;
pub mod verify;

pub use text::{Message, catalogue as msg};
