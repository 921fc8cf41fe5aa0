//! The catalogue: every sentence that a reader sees, in a file for each pack of the bundle.
//! `sliding-core` has the parser's notes and errors, which it displays in English.
//!
//! Write whole sentences, and never join fragments: other languages order them differently.
//! `{name}` is an argument, and `{name:,}` marks a number's thousands. A text that depends on
//! `count` has its plural after `|`. No two entries may have the same text.

mod core;
mod lessons;
mod program;
mod storable;
mod whole;

use sliding_core::catalogue::PARSER;
use sliding_phrase::list::LISTS;
use sliding_phrase::{Section, Template};

pub use self::core::*;
pub use self::lessons::*;
pub use self::program::*;
pub use self::storable::*;
pub use self::whole::*;

/// A pack of figures. Each has all the figures and messages of those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pack {
    /// The checker.
    Core,
    /// The game, and the figures of the argument.
    Lessons,
    /// Every figure.
    Whole,
}

impl Pack {
    /// From the smallest.
    pub const ALL: [Self; 3] = [Self::Core, Self::Lessons, Self::Whole];

    /// The name of its file, and its `data-pack`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Core => "core",
            Self::Lessons => "lessons",
            Self::Whole => "whole",
        }
    }
}

/// The whole catalogue, with the smallest pack that says each part, if any does.
pub const SECTIONS: [(Option<Pack>, Section); 7] = [
    (None, PROGRAM),
    (Some(Pack::Core), CORE),
    (Some(Pack::Core), STORABLE),
    (Some(Pack::Core), LISTS),
    (Some(Pack::Core), PARSER),
    (Some(Pack::Lessons), LESSONS),
    (Some(Pack::Whole), WHOLE),
];

/// The entries that can be stored or sent, each with its name.
pub fn storable() -> impl Iterator<Item = (&'static str, Template)> {
    [STORABLE, LISTS, PARSER]
        .into_iter()
        .flat_map(Section::named)
}
