//! Commands that work on a book's folder.

pub mod assets;
pub mod build;
mod destination;
pub mod install;
