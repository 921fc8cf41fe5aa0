//! Sentences as values, so that they can be put into any language.
//!
//! This is here, and not in `sliding-explain`, because this crate's own notes and errors are
//! released as English strings. It is not part of the stable API.

pub mod catalogue;
mod list;
mod phrase;

pub use list::{Pair, all_of, joined, one_of, sentences, separator};
pub use phrase::{English, Language, Phrase, Template};
