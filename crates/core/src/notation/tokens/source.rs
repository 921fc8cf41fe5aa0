//! A text and its tokens, which the later steps refer to by index.

use std::ops::Range;

use super::token::{Kind, Token};
use crate::notation::word::OPENING;

pub struct Source<'a> {
    pub text: &'a str,
    pub tokens: Vec<Token<'a>>,
    /// For each line that has tokens: its bytes, without any comment, and its first token.
    pub(super) lines: Vec<(Range<usize>, usize)>,
}

impl<'a> Source<'a> {
    pub fn has_words(&self) -> bool {
        self.tokens
            .iter()
            .any(|token| token.is(Kind::Word) && !token.in_comment)
    }

    pub fn has_numbers(&self) -> bool {
        self.tokens
            .iter()
            .any(|token| token.number().is_some() && !token.in_comment)
    }

    /// The tokens of the line that this token is on.
    pub fn line_of(&self, at: usize) -> Range<usize> {
        let line = self.tokens[at].line as usize;
        let next = self.lines.get(line + 1);
        self.lines[line].1..next.map_or(self.tokens.len(), |next| next.1)
    }

    /// The bytes of that line, without its comment.
    pub fn bytes_of_line(&self, at: usize) -> Range<usize> {
        self.lines[self.tokens[at].line as usize].0.clone()
    }

    pub fn text_of_line(&self, at: usize) -> &'a str {
        &self.text[self.bytes_of_line(at)]
    }

    pub fn lines(&self) -> impl Iterator<Item = Range<usize>> {
        self.lines.iter().map(|&(_, first)| self.line_of(first))
    }

    /// The text from the first of these tokens to the last.
    pub fn text_of(&self, tokens: Range<usize>) -> &'a str {
        match &self.tokens[tokens] {
            [] => "",
            [only] => only.text,
            [first, .., last] => &self.text[first.start()..last.end()],
        }
    }

    /// The text that parts two tokens.
    pub fn between(&self, first: usize, second: usize) -> &'a str {
        &self.text[self.tokens[first].end()..self.tokens[second].start()]
    }

    /// Whether a comma or semicolon parts this token from the next.
    pub fn has_comma_after(&self, at: usize) -> bool {
        self.between(at, at + 1).contains([',', ';'])
    }

    /// The token so many places from this one, if it is on the same line.
    pub fn beside(&self, at: usize, places: isize) -> Option<&Token<'a>> {
        let other = self.tokens.get(at.checked_add_signed(places)?)?;
        (other.line == self.tokens[at].line).then_some(other)
    }

    pub fn is_beside(&self, at: usize, places: isize, kind: Kind) -> bool {
        self.beside(at, places).is_some_and(|token| token.is(kind))
    }

    /// Whether a bracket follows straight on a name, as in `f(` and `a[`.
    pub fn is_called(&self, at: usize) -> bool {
        let name = &self.tokens[at];
        name.is(Kind::Word) && self.text[name.end()..].starts_with(OPENING)
    }

    /// Whether these tokens are more than punctuation.
    pub fn says_something(&self, tokens: Range<usize>) -> bool {
        self.text_of(tokens).contains(char::is_alphanumeric)
    }

    /// The stretches of cells among these tokens. A line's end breaks one, and so does the colon in
    /// a time.
    pub fn cell_stretches(&self, tokens: Range<usize>) -> Vec<Range<usize>> {
        let joins = |at: usize| self.beside(at, -1).is_some() && self.between(at - 1, at) != ":";
        let mut stretches: Vec<Range<usize>> = Vec::new();
        for at in tokens.filter(|&at| self.tokens[at].is(Kind::Cell)) {
            match stretches.last_mut() {
                Some(last) if last.end == at && joins(at) => last.end += 1,
                _ => stretches.push(at..at + 1),
            }
        }
        stretches
    }
}
