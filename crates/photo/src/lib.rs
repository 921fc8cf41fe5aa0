//! Reads a picture puzzle from two images: the finished picture, and the scrambled puzzle.
//!
//! It does no I/O, and knows nothing of parity, since that is the question to be asked of its
//! result. The stages are:
//!
//! - `warp`: each image becomes a small square grid;
//! - `score`: how well each square fits each piece;
//! - `assign`: the best one-to-one choice, and how sure each part of it is;
//! - `refit`: better corners and lighting, from that choice;
//! - `read`: the loop round those, and its result.
//!
//! This crate serves `mdbook-sliding` alone, and its API changes with it.

mod assign;
mod least_squares;
mod read;
mod refit;
mod score;
mod warp;

pub use read::{Match, Refusal, read};
pub use warp::{Corners, Photo};
