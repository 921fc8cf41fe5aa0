//! Reads a picture puzzle from two images: the finished picture, and the scrambled puzzle.
//!
//! It does no I/O, and knows nothing of parity, since that is the question to be asked of its
//! result. The stages are:
//!
//! - `lines`, `outline` and `seams`: where in an image the puzzle may be, and its size;
//! - `grid` and `lighting`: each image becomes a small square grid, in the same light;
//! - `score`, `assign` and `round`: how well each square fits each piece, and the best choice;
//! - `search` and `refit`: many placings are matched and corrected, until one is left;
//! - `closer` and `doubt`: a second look at pieces that are alike, and what is still unsure;
//! - `read`: all of those in turn, and the result.
//!
//! This crate serves `mdbook-sliding` alone, and its API changes with it.

mod assign;
mod closer;
mod corners;
mod doubt;
mod grid;
mod image;
mod least_squares;
mod lighting;
mod lines;
mod outline;
mod ranking;
mod read;
mod refit;
mod round;
mod score;
mod seams;
mod search;

pub use corners::Corners;
pub use image::{Photo, is_heic};
pub use read::{Match, Refusal, look_alikes, outline, read};
