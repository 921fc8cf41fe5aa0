//! Where a token ends, and what it looks like on its own.

use super::token::Kind;
use crate::notation::vocabulary::names_gap;
use crate::notation::word::{CLOSING, COMMENT, OPENING, is_delimiter, is_gap, is_prose, number};

pub fn is_separator(c: char) -> bool {
    c != ':' && (is_delimiter(c) || matches!(c, ' ' | '/' | COMMENT))
}

/// Chinese and Japanese put no space between a word and a number.
fn is_unspaced(c: char) -> bool {
    ('\u{3005}'..='\u{9fff}').contains(&c)
}

fn sign(c: char) -> Option<Kind> {
    match c {
        ':' | '=' => Some(Kind::Label),
        _ if OPENING.contains(&c) => Some(Kind::Open),
        _ if CLOSING.contains(&c) => Some(Kind::Close),
        _ => None,
    }
}

pub fn next_token(text: &str) -> (Kind, &str) {
    // Nearly all of a large board is plain numbers.
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    if !digits.is_empty() && rest.starts_with([' ', ',', '\t']) {
        return (Kind::Cell, digits);
    }
    if let length @ 1.. = arrow_length(text) {
        return (Kind::Word, &text[..length]);
    }
    if let Some(kind) = text.chars().next().and_then(sign) {
        return (kind, &text[..1]);
    }
    let is_chinese = text.starts_with(is_unspaced);
    let ends_word = |&(at, c): &(usize, char)| {
        !c.is_alphanumeric()
            && (is_separator(c) || sign(c).is_some() || arrow_length(&text[at..]) > 0)
            || is_unspaced(c) != is_chinese
    };
    let end = text.char_indices().find(ends_word);
    let word = &text[..end.map_or(text.len(), |(at, _)| at)];
    let cell = word.trim_end_matches(['?', '!', '.']);
    if cell.len() < word.len() && ends_sentence(cell, word) {
        return (Kind::Cell, cell);
    }
    let is_word = !is_gap(word) && word.split(|c: char| !c.is_alphanumeric()).any(is_prose);
    (if is_word { Kind::Word } else { Kind::Cell }, word)
}

/// Whether the marks after a cell are punctuation, as in `7?`. `7.` is a number.
fn ends_sentence(cell: &str, word: &str) -> bool {
    let has_its_gap = cell.len() > 8 && cell.contains('0');
    let is_number = number(cell).is_some() && (number(word).is_none() || has_its_gap);
    is_number || ["_", "x", "X"].contains(&cell) || names_gap(cell)
}

const FORWARD_HEADS: [char; 10] = ['>', '→', '⇒', '⟶', '⟹', '➔', '➡', '►', '↓', '⬇'];
const OTHER_HEADS: [char; 7] = ['<', '^', '←', '⇐', '⬅', '◄', '↑'];

pub fn is_forward_arrow(word: &str) -> bool {
    word.ends_with(FORWARD_HEADS) && arrow_length(word) > 0
}

/// The length of the arrow that starts a text, such as `-->` or `←`, or else 0.
fn arrow_length(text: &str) -> usize {
    let is_head = |c: char| FORWARD_HEADS.contains(&c) || OTHER_HEADS.contains(&c);
    let parts = text.chars().take(12);
    let length = parts
        .take_while(|&c| is_head(c) || c == '-' || c == '=')
        .map(char::len_utf8)
        .sum();
    let arrow = &text[..length];
    // Alone, these signs are frames, quote marks and prompts.
    let is_arrow = arrow.contains(is_head) && !arrow.chars().all(|c| "<>".contains(c));
    if is_arrow { length } else { 0 }
}

/// A line with nothing that could be a cell. A lone mark is not one: it is the gap of a column.
pub fn is_border(line: &str) -> bool {
    let marks = || line.chars().filter(|c| !c.is_whitespace());
    let is_solid = || {
        let mut pairs = line
            .chars()
            .zip(line.chars().skip(1))
            .zip(line.chars().skip(2));
        pairs.any(|((a, b), c)| a == b && b == c && a != ' ')
    };
    let is_drawn = |c: char| !c.is_alphanumeric() && !"[](){}>".contains(c);
    match marks().nth(1) {
        None => marks().all(is_delimiter),
        Some(_) => {
            marks().all(|c| is_delimiter(c) || "-=+~*#".contains(c))
                || (marks().all(is_drawn) && is_solid())
        }
    }
}
