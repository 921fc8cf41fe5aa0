//! The command line. [`args`] lists the commands, and runs the one that was asked for.
//!
//! Each command has a file: [`check`], [`solve`], [`verify`], [`shuffle`], [`match_images`],
//! [`draw`] (with [`tikz`]), [`build`], [`serve`], [`init`], [`install`], [`translate`],
//! [`completions`], and [`preprocess`] for when mdBook runs the program. They share:
//!
//! - [`boards`]: the loop that reads each board and prints its answer, helped by [`in_order`].
//! - [`board_options`], [`texts`], [`input`] and [`image_file`]: where the boards come from.
//! - [`search`]: how long to look for a route, and on how many threads.
//! - [`answer`]: what is found out about a board, which [`text`] or [`json`] prints.
//! - [`status`] and [`pipe`]: how the program ends.

mod answer;
mod args;
mod board_options;
mod boards;
mod build;
mod check;
mod completions;
mod draw;
mod image_file;
mod in_order;
mod init;
mod input;
mod install;
mod json;
mod match_images;
mod pipe;
mod preprocess;
mod search;
mod serve;
mod shuffle;
mod solve;
mod status;
mod text;
mod texts;
mod tikz;
mod translate;
mod verify;

pub use args::run;
