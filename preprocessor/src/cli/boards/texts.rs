//! The text of each board in turn, from all the sources that the arguments name.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::vec;

use anyhow::{Result, anyhow, bail, ensure};
use regex::Regex;
use sliding_core::{Board, is_goal_line};

use super::board_options::{BoardOptions, GivenBoard};
use super::input::{Input, Source};

/// Where a board was found.
#[derive(Clone, Default)]
pub struct Origin {
    /// Only if there are several files.
    pub file: Option<String>,
    /// Only with `--each-line`.
    pub line: Option<usize>,
    /// How many texts came before this one, in all files.
    pub index: usize,
}

const GOAL_LINE: &str = "This line is a goal, and --each-line takes a board a line.";

const BESIDE_GOAL_LINE: &str = "Another line gives a goal, which may be this board's. \
    Leave out --each-line, or give the goal with --goal.";

pub struct Texts {
    sources: vec::IntoIter<Source>,
    each_line: bool,
    is_goal_given: bool,
    /// Whether the present source has had a line that is a goal.
    has_goal_line: bool,
    has_several_files: bool,
    /// The source whose lines are being read.
    input: Option<Input>,
    last: Origin,
    count: usize,
}

impl Texts {
    pub fn new(options: &BoardOptions) -> Result<Self> {
        let sources = sources(&options.given)?;
        Ok(Self {
            each_line: options.each_line,
            is_goal_given: options.given.goal.is_some(),
            has_goal_line: false,
            has_several_files: sources.len() > 1,
            sources: sources.into_iter(),
            input: None,
            last: Origin::default(),
            count: 0,
        })
    }

    pub fn has_several(&self) -> bool {
        self.each_line || self.has_several_files
    }

    pub fn reads_standard_input(&self) -> bool {
        self.sources.as_slice().contains(&Source::StandardInput)
    }

    /// The next text, or why it cannot be read. `before_waiting` is as for [`Input::next_line`].
    pub fn next(&mut self, before_waiting: &mut dyn FnMut()) -> Option<(Origin, Result<String>)> {
        let text = self.next_text(before_waiting)?;
        self.last.index = self.count;
        self.count += 1;
        Some((self.last.clone(), text))
    }

    fn next_text(&mut self, before_waiting: &mut dyn FnMut()) -> Option<Result<String>> {
        loop {
            let Some(input) = &mut self.input else {
                let source = self.sources.next()?;
                self.last.file = self.has_several_files.then(|| source.name());
                self.last.line = None;
                self.has_goal_line = false;
                before_waiting();
                match Input::open(source) {
                    Ok(input) if self.each_line => self.input = Some(input),
                    opened => return Some(opened.and_then(|mut input| input.whole())),
                }
                continue;
            };
            let ending = match input.next_line(before_waiting) {
                Ok(Some(text)) => {
                    *self.last.line.get_or_insert(0) += 1;
                    self.has_goal_line |= input.peek().is_some_and(is_goal_line);
                    return Some(text.and_then(|line| self.board_line(line)));
                }
                Ok(None) if self.last.line.is_some() => None,
                Ok(None) => Some(anyhow!("There is no board: the input is empty.")),
                Err(error) => Some(error),
            };
            self.input = None;
            self.last.line = None;
            if let Some(error) = ending {
                return Some(Err(error));
            }
        }
    }

    /// Refuses a line that is a goal, and any board that such a line may be meant for.
    fn board_line(&mut self, line: String) -> Result<String> {
        if is_goal_line(&line) {
            self.has_goal_line = true;
            bail!(GOAL_LINE);
        }
        ensure!(self.is_goal_given || !self.has_goal_line, BESIDE_GOAL_LINE);
        Ok(line)
    }
}

/// The arguments are one board, typed with or without quotes, or else they are files. A lone `-`
/// means standard input.
pub fn sources(options: &GivenBoard) -> Result<Vec<Source>> {
    let file = |path: PathBuf| match path.to_str() {
        Some("-") => Source::StandardInput,
        _ => Source::File(path),
    };
    let words = options.board.iter().chain(&options.more);
    let words: Vec<&str> = words.map(String::as_str).collect();
    let board = words.join(" ");
    Ok(match words[..] {
        [] if options.file.is_empty() => vec![Source::StandardInput],
        [] => options.file.iter().cloned().map(file).collect(),
        [first, ..] if is_option(first) => bail!("there is no option {first}; --help lists them"),
        ["-"] => vec![Source::StandardInput],
        _ if words.iter().any(|word| is_file_name(word))
            || (words.iter().all(|word| is_like_path(word)) && options.read(&board).is_err()) =>
        {
            words.into_iter().map(|word| file(word.into())).collect()
        }
        _ => vec![Source::Argument(board)],
    })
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
