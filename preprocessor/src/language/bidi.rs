//! In right-to-left text a browser shows `3×4` as `4×3`, and turns a list or a sum round. Between
//! Unicode's isolates, text takes the direction of its first letter, and with none runs from the left.

use std::borrow::Cow;
use std::sync::LazyLock;

use regex::{Captures, Regex};

/// Code, an address, a tag or a formula, whose numbers must be left alone.
const VERBATIM: &str = r"`[^`]*`|\]\([^)]*\)|<[^>]*>|\[\^[^]]*\]|\\\\[(\[].*?\\\\[)\]]|\$\$.*?\$\$";

const NUMBER: &str = r"(?:[0-9]+(?:[.,][0-9]+)*!?|\\_)";

/// What stands between the numbers of a board, a shape or a sum.
const SIGNS: &str = r"[ /×+−=→÷…-]+";

static IN_PROSE: LazyLock<Regex> = LazyLock::new(|| {
    // A single comma is more likely to end a clause.
    let run = format!("{NUMBER}(?:(?:{SIGNS}{NUMBER})+|(?:, {NUMBER}){{2,}})");
    Regex::new(&format!("{VERBATIM}|({run})")).expect("it is valid")
});

static IN_MESSAGE: LazyLock<Regex> = LazyLock::new(|| {
    let argument = r"\{[^{}]*\}";
    let item = format!("(?:{NUMBER}|{argument})");
    Regex::new(&format!("{item}(?:{SIGNS}{item})+|{argument}")).expect("it is valid")
});

pub fn isolated(text: &str) -> String {
    format!("\u{2068}{text}\u{2069}")
}

/// A passage of Markdown, with each run of numbers isolated.
pub fn prose(text: &str) -> Cow<'_, str> {
    IN_PROSE.replace_all(text, |found: &Captures| match found.get(1) {
        Some(run) => isolated(run.as_str()),
        None => found[0].into(),
    })
}

/// A figure's message, with each argument isolated, and each run of arguments and numbers.
pub fn message(text: &str) -> String {
    IN_MESSAGE.replace_all(text, isolated("${0}")).into()
}
