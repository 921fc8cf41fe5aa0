//! One token.

use crate::notation::vocabulary::{Meaning, Meanings};
use crate::notation::word::number;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// Could be a tile, the gap, or several of them run together.
    Cell,
    /// A word of a sentence or a name, or an arrow.
    Word,
    Open,
    Close,
    /// The `:` or `=` after a name.
    Label,
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub(super) start: u32,
    pub line: u32,
    pub meanings: Meanings,
    pub in_comment: bool,
}

impl Token<'_> {
    pub fn start(&self) -> usize {
        self.start as usize
    }

    pub fn end(&self) -> usize {
        self.start() + self.text.len()
    }

    pub fn is(&self, kind: Kind) -> bool {
        self.kind == kind
    }

    pub fn means(&self, meaning: Meaning) -> bool {
        self.meanings.has(meaning)
    }

    /// Its value, if it is a cell with a number.
    pub fn number(&self) -> Option<usize> {
        let value = number(self.text).filter(|_| self.is(Kind::Cell))?;
        Some(value as usize)
    }

    /// The numbers of a cell, which has several if they are framed: `*7*8*`.
    pub fn numbers(&self) -> Vec<usize> {
        self.number()
            .map_or_else(|| self.digits(), |number| vec![number])
    }

    /// Each group of digits in it, as a number.
    pub fn digits(&self) -> Vec<usize> {
        let groups = self.text.split(|c: char| !c.is_ascii_digit());
        groups
            .filter_map(number)
            .map(|value| value as usize)
            .collect()
    }

    /// Every tile that it might hold, if its digits may be tiles run together.
    pub fn values(&self) -> Vec<usize> {
        let mut values = self.numbers();
        if self.text.len() > 2 {
            let digits = self.text.bytes().filter(u8::is_ascii_digit);
            values.extend(digits.map(|digit| usize::from(digit - b'0')));
        }
        values
    }

    /// Whether it calls a board the start or the goal.
    pub fn has_role(&self) -> bool {
        self.means(Meaning::Start) || self.means(Meaning::Goal) || self.means(Meaning::Ending)
    }
}

/// All that some tokens mean.
pub fn meanings(tokens: &[Token]) -> Meanings {
    let each = tokens.iter().map(|token| token.meanings);
    each.fold(Meanings::default(), Meanings::with)
}
