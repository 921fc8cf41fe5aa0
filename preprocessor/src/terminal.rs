//! Messages on standard error.

use std::io::{self, Write};

use sliding_phrase::{English, Language};

/// The most errors that a check prints, and the most warnings.
const MOST_SHOWN: usize = 40;

/// Counts reports of one kind, so that only the first [`MOST_SHOWN`] are printed. Placing one in
/// its file takes time in proportion to the file, so printing them all would be quadratic.
#[derive(Default)]
pub struct Quota {
    pub count: usize,
}

impl Quota {
    /// Counts one more, and says whether to print it.
    pub fn admit(&mut self) -> bool {
        self.count += 1;
        self.count <= MOST_SHOWN
    }

    /// Says how many were not printed, if any. `reports` is their name, in the plural.
    pub fn print_rest(&self, reports: &str) {
        if self.count > MOST_SHOWN {
            let rest = English.grouped((self.count - MOST_SHOWN) as u64);
            info(&format!(
                "These are the first {MOST_SHOWN} {reports}. Not shown: {rest} more."
            ));
        }
    }
}

/// Reports progress, or gives a hint.
pub fn info(message: &str) {
    write_styled(&printable(message));
}

/// Reports what may be wrong, but stops nothing.
pub fn warning(message: &str) {
    write_styled(&format!("warning: {}", printable(message)));
}

/// Reports a failure.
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
