//! Something to say to a reader.

use std::fmt;

use sliding_phrase::Phrase;

use crate::language;

/// A [`Phrase`] that displays in the reader's language. The box makes it cheap to pass, which
/// keeps the bundle small.
#[derive(Clone, Debug, PartialEq)]
pub struct Message(Box<Phrase>);

impl Message {
    /// For what is not in this crate's catalogue: a number, a tile's face, a shape, or a note or
    /// error from `sliding-core`.
    pub fn of(value: impl Into<Phrase>) -> Self {
        Self::from(value.into())
    }

    /// A number with its thousands marked.
    pub fn grouped(number: u64) -> Self {
        Self::of(language::current().grouped(number))
    }

    /// For JSON and for directives, which are English in every book.
    pub fn in_english(&self) -> String {
        self.0.to_string()
    }

    /// The text before one argument of a message and the text after it, so that the caller can put
    /// markup between them.
    pub fn around(message: &dyn Fn(Self) -> Self) -> (String, String) {
        const PLACEHOLDER: &str = "\u{fffc}";
        let text = message(Self::of(PLACEHOLDER)).to_string();
        let (before, after) = text.split_once(PLACEHOLDER).unwrap_or((&text, ""));
        (before.into(), after.into())
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.in_language(language::current()))
    }
}

impl From<Phrase> for Message {
    fn from(phrase: Phrase) -> Self {
        Self(Box::new(phrase))
    }
}

impl From<Message> for Phrase {
    fn from(message: Message) -> Self {
        *message.0
    }
}
