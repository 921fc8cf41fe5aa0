//! The arguments of the commands that read boards.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use anyhow::{Result, bail};
use regex::Regex;
use sliding_core::{Board, ReadError, Reading};

use super::input::Input;

#[derive(clap::Args)]
pub struct BoardOptions {
    #[command(flatten)]
    pub given: GivenBoard,
    /// Takes each line as a board of its own
    #[arg(long)]
    pub each_line: bool,
    /// Takes many boards: between blank lines, after a judge's count, or in JSON
    #[arg(long, conflicts_with = "each_line")]
    pub each_board: bool,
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
    /// standard, gap-first, spiral, the gap's home as in gap-at-4, or a board [default: the text's own, or standard]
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

    /// The arguments are one board, typed with or without quotes, or else they are files.
    pub fn inputs(&self) -> Result<Vec<Input>> {
        let words = self.board.iter().chain(&self.more);
        let words: Vec<&str> = words.map(String::as_str).collect();
        Ok(match words[..] {
            [] if self.file.is_empty() => vec![Input::Stdin],
            [] => self.file.iter().map(file).collect(),
            [first, ..] if is_option(first) => {
                bail!("there is no option {first}; --help lists them")
            }
            _ if self.are_files(&words) => words.iter().map(file).collect(),
            _ => vec![Input::Argument(words.join(" "))],
        })
    }

    fn are_files(&self, words: &[&str]) -> bool {
        if words == ["-"] || words.iter().any(|word| is_file_name(word)) {
            return true;
        }
        words.iter().all(|word| is_like_path(word)) && self.read(&words.join(" ")).is_err()
    }
}

/// A lone `-` means standard input.
fn file(path: impl AsRef<Path>) -> Input {
    match path.as_ref().to_str() {
        Some("-") => Input::Stdin,
        _ => Input::File(path.as_ref().into()),
    }
}

/// A board may start with `-` for its gap, so clap passes a mistyped option on as a board.
fn is_option(argument: &str) -> bool {
    let name = argument.trim_start_matches('-');
    argument.starts_with('-') && name.starts_with(char::is_alphabetic) && !argument.contains(' ')
}

/// What can be read as a board, or as one of its tiles, is that, even if a file has the same name.
fn is_file_name(argument: &str) -> bool {
    let is_tile = argument.chars().count() == 1 || argument.parse::<u32>().is_ok();
    Path::new(argument).is_file() && !is_tile && argument.parse::<Board>().is_err()
}

/// Whether it is a folder, or is written as files are: with an extension, as `My boards.txt`, or as
/// one word in small letters and with no `_` for a gap, as `boards/first`.
fn is_like_path(argument: &str) -> bool {
    static PATH: LazyLock<Regex> = LazyLock::new(|| {
        let with_extension = r"[\w ./\\:~*()-]*[\w*)]\.[A-Za-z]\w{1,4}";
        let one_word = r"[./~]*[a-z]{4}[a-z0-9/-]*";
        Regex::new(&format!("^({with_extension}|{one_word})$")).expect("it is valid")
    });
    PATH.is_match(argument) || Path::new(argument).is_dir()
}
