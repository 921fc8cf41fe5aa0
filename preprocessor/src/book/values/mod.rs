//! What the build can compute, for `sliding:` code spans and for `expect` lines.
//!
//! - [`board`]: values about one board, such as `inversions`.
//! - [`shape`]: values about every board of a shape, such as `reachable`.
//! - [`expect`] checks a fence's claims about its board.

pub mod board;
mod expect;
pub mod shape;

pub use expect::check_claims;
pub use shape::census;

/// Every word that may follow `sliding:`.
pub fn names() -> Vec<&'static str> {
    [board::names(), vec!["replay"], shape::names()].concat()
}
