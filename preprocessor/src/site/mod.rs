//! Commands that work on a book's folder.

pub mod build;
mod destination;
