//! Sentences as values, so that they can be put into any language.
//!
//! This is a crate apart from `sliding-words` because `sliding-core`, which that one depends on,
//! displays its own notes and errors in English.

pub mod list;
mod phrase;

pub use list::{all_of, one_of, sentences};
pub use phrase::{English, Language, Phrase, Section, Template};
