//! Messages on standard error.

use std::io::{self, Write};

/// Reports progress, or gives a hint.
pub fn info(message: &str) {
    write_styled(&printable(message));
}

pub fn warning(message: &str) {
    write_styled(&format!("warning: {}", printable(message)));
}

pub fn error(message: &str) {
    try_error(message).ok();
}

/// For a loop, which must end once nobody reads its errors.
pub fn try_error(message: &str) -> io::Result<()> {
    let red = anstyle::AnsiColor::Red.on_default().bold();
    let message = printable(message);
    writeln!(anstream::stderr(), "{red}error:{red:#} {message}")
}

/// Writes a line with its colours. Any user's text in it must already be [`printable`].
pub fn write_styled(line: &str) {
    // If standard error is closed, there is nowhere left to report that.
    writeln!(anstream::stderr(), "{line}").ok();
}

/// Replaces control characters, so that a file name or a chapter cannot send terminal escapes.
pub fn printable(text: &str) -> String {
    let is_unsafe = |c: char| c.is_control() && c != '\n' && c != '\t';
    text.replace(is_unsafe, "\u{fffd}")
}
