//! The arguments of the commands that read boards.

use std::path::PathBuf;

use anyhow::{Error, anyhow};
use sliding_core::{ReadError, Reading};

#[derive(clap::Args)]
pub struct BoardOptions {
    #[command(flatten)]
    pub given: GivenBoard,
    /// Takes each line as a board of its own
    #[arg(long)]
    pub each_line: bool,
    /// Prints one JSON object a line
    #[arg(long)]
    pub json: bool,
}

#[derive(Clone, clap::Args)]
pub struct GivenBoard {
    /// The board, such as "1 2 3/4 5 6/8 7 _", or files [default: standard input]
    #[arg(allow_hyphen_values = true, conflicts_with = "file")]
    pub board: Option<String>,
    /// The rest of a board that was typed without quotes, or more files.
    #[arg(hide = true, allow_negative_numbers = true)]
    pub more: Vec<String>,
    /// Reads the board from a file, or from each of several, in UTF-8 or UTF-16
    #[arg(short, long, value_name = "F", num_args = 1..)]
    pub file: Vec<PathBuf>,
    /// standard, gap-first, spiral, or a board [default: the text's own, or standard]
    #[arg(short, long, value_name = "G", allow_hyphen_values = true)]
    pub goal: Option<String>,
    /// The number of columns, for a flat list
    #[arg(short, long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1000))]
    pub width: Option<u16>,
}

impl GivenBoard {
    pub fn read(&self, text: &str) -> Result<Reading, ReadError> {
        sliding_core::read_pasted(text, self.goal.as_deref(), self.width.map(usize::from))
    }
}

/// Names the option that answers the error, if one does.
pub fn with_option_hint(error: ReadError) -> Error {
    if error.needs_goal() {
        anyhow!("{error} Choose with --goal.")
    } else if error.shapes().is_empty() {
        error.into()
    } else {
        anyhow!("{error} Choose with --width.")
    }
}
