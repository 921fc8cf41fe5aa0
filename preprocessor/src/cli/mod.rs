//! The command line. [`args`] lists the commands, and runs the one that was asked for.
//!
//! Each command has a file: [`check`], [`solve`], [`shuffle`], [`match_images`], [`build`],
//! [`init`], [`install`], [`completions`], and [`preprocess`] for when mdBook runs the program.
//! They share:
//!
//! - [`boards`]: the loop of `check` and `solve`, which reads each board and prints its answer.
//! - [`board_options`], [`input`] and [`image_file`]: where the boards come from.
//! - [`answer`]: what is found out about a board, which [`text`] or [`json`] prints.
//! - [`status`] and [`pipe`]: how the program ends.

mod answer;
mod args;
mod board_options;
mod boards;
mod build;
mod check;
mod completions;
mod image_file;
mod init;
mod input;
mod install;
mod json;
mod match_images;
mod pipe;
mod preprocess;
mod shuffle;
mod solve;
mod status;
mod text;

pub use args::run;
