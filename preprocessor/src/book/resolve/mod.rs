//! The second stage: what each directive means, or what is wrong with it.
//!
//! - [`figure`]: a fence that becomes a figure.
//! - [`data`]: a fence that is filled from a data file, or with the wrong rules.
//! - [`inline`]: a `sliding:` value, or a `board:` link.
//! - [`cases`]: a paragraph's cases, which must cover every board.
//!
//! [`assumptions`] refuses a board that could be read only by guessing, [`pages`] finds the
//! chapters that links and figures lead to, [`followed`] finds the figure that prose follows,
//! [`image`] finds an author's picture, and [`question`] computes the answers that a fence names.

mod assumptions;
pub mod cases;
pub mod data;
pub mod figure;
pub mod followed;
pub mod image;
pub mod inline;
pub mod pages;
mod question;
