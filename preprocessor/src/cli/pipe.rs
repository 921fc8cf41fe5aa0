//! Output to a program that may stop reading early, as `head` does.

use std::io::{self, Write};

use anyhow::{Error, Result};

/// Writes to standard output, which may be closed.
pub fn print(text: impl AsRef<[u8]>) -> Result<()> {
    ignore_closed(io::stdout().write_all(text.as_ref()).map_err(Error::from))
}

/// Treats a closed pipe as success: the other program has all that it wanted.
pub fn ignore_closed(result: Result<()>) -> Result<()> {
    match result {
        Err(error) if is_closed(&error) => Ok(()),
        other => other,
    }
}

fn is_closed(error: &Error) -> bool {
    error
        .downcast_ref::<io::Error>()
        .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}
