//! The preprocessor. Each directive in a chapter goes through four stages:
//!
//! 1. [`syntax`] finds it, and splits a fence into options and board.
//! 2. [`resolve`] works out what it means, or what is wrong with it.
//! 3. [`lint`] warns about what is allowed, but probably not meant.
//! 4. [`render`] writes its replacement, in HTML or Markdown.
//!
//! [`expand`] runs the stages over a chapter, and [`preprocessor`] runs that over the book.
//! The stages share:
//!
//! - [`values`]: what can be computed about a board or a shape.
//! - [`kinds`]: the words that may follow `sliding` on a fence.
//! - [`diagnostic`]: errors and warnings.
//! - [`inputs`]: the files that a chapter draws on.
//!
//! Before them, [`translate`] puts a chapter into the book's language. [`setup`] checks the book
//! as a whole.

mod diagnostic;
mod expand;
mod inputs;
mod kinds;
mod lint;
mod preprocessor;
mod render;
mod resolve;
mod setup;
mod syntax;
#[cfg(test)]
mod tests;
pub mod translate;
mod values;

pub use inputs::files_read;
pub use preprocessor::Sliding;
pub(crate) use render::template;
pub use setup::{check_setup, markdown_options, not_found_page};
