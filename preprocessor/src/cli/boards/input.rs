//! Text from an argument, a file or standard input, never more than the limit at a time.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, IsTerminal, Read};
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use sliding_core::MAX_TEXT_BYTES;

use crate::terminal;

/// One byte over the limit, which is enough to tell that a text is too long.
const MAX_READ: u64 = MAX_TEXT_BYTES as u64 + 1;

#[derive(Clone, PartialEq)]
pub enum Source {
    Argument(String),
    File(PathBuf),
    StandardInput,
}

impl Source {
    pub fn name(&self) -> String {
        match self {
            Self::Argument(_) => "the board".into(),
            Self::File(path) => path.display().to_string(),
            Self::StandardInput => "standard input".into(),
        }
    }
}

pub struct Input {
    reader: BufReader<Box<dyn Read + Send>>,
    name: String,
    /// Lines read and not yet handed out.
    ahead: VecDeque<Vec<u8>>,
    /// Blank lines that count only if a board comes after them.
    blanks: usize,
    /// Whether the last line was too long, and its end is still to be passed over.
    overflowed: bool,
}

impl Input {
    pub fn open(source: Source) -> Result<Self> {
        let name = source.name();
        Ok(match source {
            Source::Argument(text) => Self::new(Cursor::new(text), &name),
            Source::File(path) => {
                let is_missing = matches!(path.try_exists(), Ok(false));
                ensure!(!is_missing, "cannot open {name}: there is no such file");
                let file = File::open(path).with_context(|| format!("cannot open {name}"))?;
                Self::new(file, &name)
            }
            Source::StandardInput => {
                if io::stdin().is_terminal() {
                    terminal::info(
                        "Type or paste, then press Ctrl+D on a new line (Ctrl+Z on Windows).",
                    );
                }
                Self::new(io::stdin(), &name)
            }
        })
    }

    fn new(source: impl Read + Send + 'static, name: &str) -> Self {
        let decoded = DecodeReaderBytesBuilder::new()
            .utf8_passthru(true)
            .strip_bom(true)
            .build(source);
        Self {
            reader: BufReader::with_capacity(1 << 16, Box::new(decoded)),
            name: name.into(),
            ahead: VecDeque::new(),
            blanks: 0,
            overflowed: false,
        }
    }

    pub fn whole(&mut self) -> Result<String> {
        let mut bytes = Vec::new();
        self.reader
            .by_ref()
            .take(MAX_READ)
            .read_to_end(&mut bytes)
            .with_context(|| format!("cannot read {}", self.name))?;
        as_text(bytes)
    }

    /// The next line, or why it is not text. `before_waiting` runs when no whole line is at hand,
    /// so that a caller can batch its output and still answer a slow pipe at once.
    pub fn next_line(
        &mut self,
        before_waiting: &mut dyn FnMut(),
    ) -> Result<Option<Result<String>>> {
        loop {
            match self.ahead.front() {
                Some(line) if line.len() <= MAX_TEXT_BYTES && line.trim_ascii().is_empty() => {
                    self.ahead.pop_front();
                    self.blanks += 1;
                }
                Some(_) if self.blanks > 0 => {
                    self.blanks -= 1;
                    return Ok(Some(Ok(String::new())));
                }
                Some(_) => return Ok(self.ahead.pop_front().map(as_text)),
                None => {
                    if !self.reader.buffer().contains(&b'\n') {
                        before_waiting();
                    }
                    let has_more = self
                        .read_ahead()
                        .with_context(|| format!("cannot read {}", self.name))?;
                    if !has_more {
                        return Ok(None);
                    }
                }
            }
        }
    }

    /// The next line that is not blank, as far as it has arrived. It never waits.
    pub fn peek(&self) -> Option<&str> {
        let buffered = self.reader.buffer().split(|byte| b"\r\n".contains(byte));
        let mut lines = self.ahead.iter().map(Vec::as_slice).chain(buffered);
        str::from_utf8(lines.find(|line| !line.trim_ascii().is_empty())?).ok()
    }

    /// Reads up to the next line feed. Gives `false` at the end of the input.
    fn read_ahead(&mut self) -> io::Result<bool> {
        if self.overflowed {
            self.reader.skip_until(b'\n')?;
        }
        let mut line = Vec::new();
        let length = self
            .reader
            .by_ref()
            .take(MAX_READ)
            .read_until(b'\n', &mut line)?;
        self.overflowed = length > MAX_TEXT_BYTES && !line.ends_with(b"\n");
        let line = line.strip_suffix(b"\n").unwrap_or(&line);
        if self.overflowed {
            self.ahead.push_back(line.into());
        } else if length > 0 {
            let line = line.strip_suffix(b"\r").unwrap_or(line);
            // A lone carriage return ends a line too, in files from old Macs and spreadsheets.
            for part in line.split(|&byte| byte == b'\r') {
                self.ahead.push_back(part.into());
            }
        }
        Ok(length > 0)
    }
}

fn as_text(bytes: Vec<u8>) -> Result<String> {
    ensure!(
        bytes.len() <= MAX_TEXT_BYTES,
        "The text is too long: the limit is 16 MB."
    );
    match String::from_utf8(bytes) {
        Ok(text) if !text.contains('\0') => Ok(text),
        _ => bail!(
            "This is not text in UTF-8, or in UTF-16 with a byte order mark. Save it as UTF-8."
        ),
    }
}
