//! One token.

use super::characters::plain;
use crate::notation::cell;
use crate::notation::prelude::{Cue, Cues, Range};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Kind {
    /// A number, a lone letter, or a word for the gap.
    #[default]
    Cell,
    /// Symbols, which may be the gap, a frame or a separator.
    Mark,
    Word,
    /// A mark that belongs to a sentence.
    Punctuation,
    /// Stands between cells, as a comma does.
    Delimiter,
    /// Ends a row within a line.
    Slash,
    Open,
    Close,
    /// The `:` or `=` after a name.
    Label,
    /// One that points onwards.
    Arrow,
    // The rest do not outlast the lexer.
    Quote,
    Markup,
    Space,
    Break,
}

#[derive(Clone, Copy, Default)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub start: usize,
    /// A string's `\n` and a table's `<tr>` start a line too.
    pub line: u32,
    /// In characters, from where its row began.
    pub column: u32,
    /// How many follow it.
    pub spaces: u8,
    pub cues: Cues,
}

impl Token<'_> {
    /// Its first character, made plain.
    pub fn sign(&self) -> char {
        self.text.chars().next().map_or(' ', plain)
    }

    pub fn is(&self, kind: Kind) -> bool {
        self.kind == kind
    }

    pub fn is_square(&self) -> bool {
        matches!(self.kind, Kind::Cell | Kind::Mark)
    }

    pub fn is_in_row(&self) -> bool {
        self.is_square() || matches!(self.kind, Kind::Delimiter | Kind::Slash)
    }

    pub fn has(&self, cue: Cue) -> bool {
        self.cues.has(cue)
    }

    /// Whether it leads from one board to the next, as `->` and `to` do.
    pub fn leads_on(&self) -> bool {
        self.is(Kind::Arrow) || self.has(Cue::Towards)
    }

    /// Whether no space parts it from the next token.
    pub fn touches(&self, next: &Self) -> bool {
        self.spaces == 0 && self.line == next.line
    }

    pub fn number(&self) -> Option<usize> {
        cell::number(self.text).map(|number| number as usize)
    }

    pub(super) fn add_spaces(&mut self, spaces: u8) {
        self.spaces = self.spaces.saturating_add(spaces);
    }
}

pub fn lines<'t, 'a>(tokens: &'t [Token<'a>]) -> impl Iterator<Item = &'t [Token<'a>]> {
    tokens.chunk_by(|a, b| a.line == b.line)
}

/// The bytes from the first of these tokens to the last.
pub fn span_of(tokens: &[Token]) -> Range<usize> {
    let end = tokens.last().map_or(0, |it| it.start + it.text.len());
    tokens.first().map_or(0, |first| first.start)..end
}

pub fn cues_of(tokens: &[Token]) -> Cues {
    tokens.iter().map(|token| token.cues).collect()
}

pub fn count(tokens: &[Token], kind: Kind) -> usize {
    tokens.iter().filter(|token| token.is(kind)).count()
}
