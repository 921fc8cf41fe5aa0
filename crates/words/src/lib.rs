//! Everything that is said about a board, with no HTML and no terminal.
//!
//! This crate serves `mdbook-sliding` alone, and its API changes with it.

pub mod catalogue;
pub mod hash;
mod language;
mod list;
mod message;
pub mod moves;
mod pseudo;
pub mod translation;
pub mod verdict;
pub mod verify;

pub use catalogue::{self as msg, Pack};
pub use language::{set_language, with_language};
pub use list::{all_of, clauses, join, listed, sentences};
pub use message::Message;
pub use pseudo::Pseudo;
