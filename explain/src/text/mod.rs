//! Words. Code chooses a [`Message`] from the [`catalogue`], and never looks at its text.

pub mod catalogue;
pub mod hash;
mod language;
mod list;
mod message;
mod pseudo;
pub mod translation;

pub use language::{set_language, with_language};
pub use list::{all_of, clauses, join, listed, sentences};
pub use message::Message;
pub use pseudo::Pseudo;
