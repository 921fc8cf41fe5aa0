//! The command line. [`args`] lists the commands, and runs the one that was asked for. They come in
//! two families, [`boards`] and [`books`]. [`status`] and [`pipe`] are how the program ends.

mod args;
mod boards;
mod books;
mod completions;
mod pipe;
mod status;

pub use args::run;
