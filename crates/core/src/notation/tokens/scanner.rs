//! Turns a text into tokens, a line at a time, and tells names from the cells that they look like.

use std::ops::Range;

use super::lexer::{is_border, is_forward_arrow, is_separator, next_token};
use super::source::Source;
use super::token::{Kind, Token};
use crate::catalogue;
use crate::notation::error::ReadError;
use crate::notation::vocabulary::{Meaning, Meanings};
use crate::notation::word::{COMMENT, OPENING};
use crate::shape::{BoardError, Shape};

/// The largest board with brackets round each cell, and room for what surrounds it.
const MOST_TOKENS: usize = 3 * Shape::MAX_SIDE * Shape::MAX_SIDE + 2 * MOST_WORDS;

/// Each is looked up in the vocabulary, which is slow.
const MOST_WORDS: usize = 100_000;

pub fn scan(text: &str) -> Result<Source<'_>, ReadError> {
    let source = Source {
        text,
        tokens: Vec::new(),
        lines: Vec::new(),
    };
    let mut scanner = Scanner { source, words: 0 };
    let mut start = 0;
    for line in text.split('\n') {
        let first = scanner.source.tokens.len();
        let code = start..start + line.find(COMMENT).unwrap_or(line.len());
        if !is_border(&text[code.clone()]) {
            scanner.scan(code.clone(), false)?;
        }
        scanner.scan(code.end..start + line.len(), true)?;
        if scanner.source.tokens.len() > first {
            scanner.source.lines.push((code, first));
        }
        start += line.len() + 1;
    }
    Ok(scanner.source)
}

struct Scanner<'a> {
    source: Source<'a>,
    words: usize,
}

impl Scanner<'_> {
    fn scan(&mut self, bytes: Range<usize>, mut in_comment: bool) -> Result<(), ReadError> {
        let first = self.source.tokens.len();
        let mut rest = self.source.text[bytes.clone()].trim_start_matches(is_separator);
        while !rest.is_empty() {
            let (kind, text) = next_token(rest);
            let mut token = Token {
                kind,
                text,
                start: (bytes.end - rest.len()) as u32,
                line: self.source.lines.len() as u32,
                meanings: self.look_up(kind, text)?,
                in_comment,
            };
            rest = &rest[text.len()..];
            // `# goal: …` tells the goal, where `# goal = …` is code that was switched off.
            in_comment &= !(token.means(Meaning::Goal) && rest.starts_with(':'));
            let before = &mut self.source.tokens[first..];
            if kind == Kind::Cell && is_name(before, &token, rest) {
                token.kind = Kind::Word;
            }
            if kind != Kind::Label || take_label(before, rest) {
                self.source.tokens.push(token);
            }
            if self.source.tokens.len() > MOST_TOKENS {
                return Err(BoardError::TooLarge.into());
            }
            rest = rest.trim_start_matches(is_separator);
        }
        Ok(())
    }

    fn look_up(&mut self, kind: Kind, text: &str) -> Result<Meanings, ReadError> {
        if kind != Kind::Word && (text.len() < 3 || !is_lettered(text)) {
            return Ok(Meanings::default());
        }
        self.words += 1;
        if self.words > MOST_WORDS {
            return Err(ReadError::new(catalogue::too_many_words(MOST_WORDS)));
        }
        Ok(if is_forward_arrow(text) {
            Meaning::Towards.into()
        } else {
            Meanings::of(text)
        })
    }
}

fn is_lettered(text: &str) -> bool {
    text.starts_with(char::is_alphabetic)
}

/// As the b in `b[0]` is, and the 2 in a line that starts `Row 2`.
fn is_name(before: &[Token], cell: &Token, rest: &str) -> bool {
    if is_lettered(cell.text) && rest.starts_with(OPENING) {
        return true;
    }
    let [word] = before else {
        return false;
    };
    let takes_number = (word.means(Meaning::Row) || word.means(Meaning::Column))
        && !word.means(Meaning::Width)
        && word.digits().is_empty()
        && word.text.chars().count() > 2;
    takes_number && word.end() + 1 == cell.start() && cell.number().is_some()
}

/// Whether a `:` or `=` follows a name, as in `x =` and `Case 2:`, and does not just part cells, as
/// in `2:8:3`. A cell that turns out to be the name becomes a word.
fn take_label(before: &mut [Token], rest: &str) -> bool {
    let [earlier @ .., name] = before else {
        return false;
    };
    if !name.is(Kind::Cell) {
        return true;
    }
    let is_spaced = rest.starts_with(' ');
    let is_in_row = earlier.last().is_some_and(|token| token.is(Kind::Cell));
    let mut next_cell = rest.chars().take(8).take_while(|&c| c != ' ');
    let parts_cells =
        name.text.len() < 3 && (next_cell.any(|c| c == ':') || (is_in_row && !is_spaced));
    // French puts a space before a colon: `7 vide : …`.
    let is_gap = is_in_row && name.means(Meaning::Gap) && is_spaced && is_lettered(&rest[1..]);
    let is_numbered_name = match earlier.last().map(|token| token.kind) {
        None | Some(Kind::Cell) => false,
        Some(Kind::Label) => is_spaced,
        Some(_) => true,
    };
    let is_name = (is_lettered(name.text) || is_numbered_name) && !parts_cells && !is_gap;
    if is_name {
        name.kind = Kind::Word;
    }
    is_name
}
