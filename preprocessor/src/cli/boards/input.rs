//! Text from an argument, a file or standard input, never more than the limit at a time.

use std::fs::File;
use std::io::{self, BufReader, Cursor, IsTerminal, Read};
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use sliding_core::MAX_TEXT_BYTES;

use crate::terminal;

/// One byte over the limit, which is enough to tell that a text is too long.
pub const MAX_READ: u64 = MAX_TEXT_BYTES as u64 + 1;

/// An input's bytes, with UTF-16 turned into UTF-8.
pub type Decoded = BufReader<Box<dyn Read + Send>>;

#[derive(PartialEq)]
pub enum Input {
    Argument(String),
    File(PathBuf),
    Stdin,
}

impl Input {
    pub fn name(&self) -> String {
        match self {
            Self::Argument(_) => "the board".into(),
            Self::File(path) => path.display().to_string(),
            Self::Stdin => "standard input".into(),
        }
    }

    pub fn open(&self) -> Result<Decoded> {
        let name = self.name();
        let bytes: Box<dyn Read + Send> = match self {
            Self::Argument(text) => Box::new(Cursor::new(text.clone())),
            Self::File(path) => {
                let is_missing = matches!(path.try_exists(), Ok(false));
                ensure!(!is_missing, "cannot open {name}: there is no such file");
                Box::new(File::open(path).with_context(|| format!("cannot open {name}"))?)
            }
            Self::Stdin => {
                if io::stdin().is_terminal() {
                    terminal::info(
                        "Type or paste, then press Ctrl+D on a new line (Ctrl+Z on Windows).",
                    );
                }
                Box::new(io::stdin())
            }
        };
        let decoded = DecodeReaderBytesBuilder::new()
            .utf8_passthru(true)
            .strip_bom(true)
            .build(bytes);
        Ok(BufReader::with_capacity(1 << 16, Box::new(decoded)))
    }

    pub fn whole(&self) -> Result<String> {
        let mut bytes = Vec::new();
        let read = self.open()?.take(MAX_READ).read_to_end(&mut bytes);
        read.with_context(|| format!("cannot read {}", self.name()))?;
        as_text(bytes)
    }
}

pub fn as_text(bytes: Vec<u8>) -> Result<String> {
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
