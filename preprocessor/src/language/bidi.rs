//! In right-to-left text a browser shows `3×4` as `4×3`, and turns a list or a sum round. Between
//! Unicode's isolates, text takes the direction of its first letter, and with none runs from the left.

use std::borrow::Cow;
use std::sync::LazyLock;

use regex::{Captures, Regex};
use sliding_words::msg;

/// Code, an address, a tag or a formula, whose numbers must be left alone.
const VERBATIM: &str = r"`[^`]*`|\]\([^)]*\)|<[^>]*>|\[\^[^]]*\]|\\\\[(\[].*?\\\\[)\]]|\$\$.*?\$\$";

const NUMBER: &str = r"(?:[0-9]+(?:[.,][0-9]+)*!?|\\_|\b_\b)";

/// What stands between the numbers of a board, a shape or a sum.
const SIGNS: &str = r"[ /×+−=→÷…-]+";

/// A directive that gives a value: any but `sliding:if`.
const VALUE: &str = r"`sliding:(?:[^i`]|i[^f`])[^`]*`";

static IN_PROSE: LazyLock<Regex> = LazyLock::new(|| {
    let item = format!("(?:{NUMBER}|{VALUE})");
    // A single comma is more likely to end a clause.
    let run = format!("{item}(?:(?:{SIGNS}{item})+|(?:, {NUMBER}){{2,}})");
    Regex::new(&format!(r"({run}|\B[+−]{NUMBER})|{VERBATIM}")).expect("it is valid")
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

/// The translation of a figure's message, with each argument isolated, and each run of arguments and numbers.
pub fn message(source: &str, text: &str) -> String {
    // This word stands among a loop's numbers.
    if source == msg::face_gap().in_english() {
        return isolated(text);
    }
    // An isolate hides its letters. With none of its own, a message takes its arguments' direction.
    let has_words = IN_MESSAGE
        .replace_all(text, "")
        .contains(char::is_alphabetic);
    // Of a separator only the middle is used, which takes the direction of the list that it is in.
    let is_separator = text.contains("{next}");
    match has_words || is_separator {
        true => IN_MESSAGE.replace_all(text, isolated("${0}")).into(),
        false => isolated(text),
    }
}
