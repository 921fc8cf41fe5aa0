//! The text of each board in turn, from all the sources that the arguments name.

use std::path::{Path, PathBuf};
use std::vec;

use anyhow::{Result, anyhow, bail};
use sliding_core::Board;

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

pub struct Texts {
    sources: vec::IntoIter<Source>,
    each_line: bool,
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
                    return Some(text);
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
}

/// The arguments are one board, typed with or without quotes, or else they are files. A lone `-`
/// means standard input.
pub fn sources(options: &GivenBoard) -> Result<Vec<Source>> {
    let file = |path: PathBuf| match path.to_str() {
        Some("-") => Source::StandardInput,
        _ => Source::File(path),
    };
    let words: Vec<&String> = options.board.iter().chain(&options.more).collect();
    Ok(match words[..] {
        [] if options.file.is_empty() => vec![Source::StandardInput],
        [] => options.file.iter().cloned().map(file).collect(),
        [first, ..] if is_option(first) => bail!("there is no option {first}; --help lists them"),
        [only] if only == "-" => vec![Source::StandardInput],
        _ if words.iter().any(|word| is_file_name(word)) => {
            words.into_iter().map(|word| file(word.into())).collect()
        }
        _ => {
            let words: Vec<&str> = words.into_iter().map(String::as_str).collect();
            vec![Source::Argument(words.join(" "))]
        }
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
