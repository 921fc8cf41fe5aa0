//! The commands about boards, a file each: [`check`], [`solve`], [`verify`], [`shuffle`],
//! [`match_images`], and [`draw`] (with [`tikz`]). They share:
//!
//! - [`batch`]: the loop that reads each board and prints its answer, helped by [`in_order`].
//! - [`board_options`], [`input`], [`lines`] and [`each_board`]: where the boards
//!   come from. [`question`] lists the readings of a text that has several.
//! - [`search`]: how long to look for a route, and on how many threads.
//! - [`answer`]: what is found out about a board, which [`text`] or [`json`] prints.

mod answer;
mod batch;
pub mod board_options;
pub mod check;
pub mod draw;
mod each_board;
mod in_order;
mod input;
mod json;
mod lines;
pub mod match_images;
mod question;
mod search;
pub mod shuffle;
pub mod solve;
mod text;
mod tikz;
pub mod verify;
