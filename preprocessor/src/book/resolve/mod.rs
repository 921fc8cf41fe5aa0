//! The second stage: what each directive means, or what is wrong with it.
//!
//! - [`figure`]: a fence that becomes a figure.
//! - [`data`]: a fence that is filled from a data file, or with the wrong rules.
//! - [`inline`]: a `sliding:` value, or a `board:` link.
//!
//! [`assumptions`] refuses a board that could be read only by guessing, and [`pages`] finds the
//! chapters that links and figures lead to.

mod assumptions;
pub mod data;
pub mod figure;
pub mod inline;
pub mod pages;

pub use figure::ResolvedFigure;
