//! The second stage: what each directive means, or what is wrong with it.
//!
//! [`resolver`] hands each node to one of these, or to [`values`](super::values):
//!
//! - [`figure`]: a fence that becomes a figure.
//! - [`data`]: a fence that is filled from a data file, or with the wrong rules.
//! - [`link`]: a `board:` link.
//!
//! [`assumptions`] refuses a board that could be read only by guessing, and [`pages`] finds the
//! chapters that links and figures lead to.

mod assumptions;
pub mod data;
mod figure;
mod link;
mod pages;
mod resolver;

pub use data::{Data, Entries, Field};
pub use figure::ResolvedFigure;
pub use link::Link;
pub use pages::{addresses, link_targets};
pub use resolver::{Resolved, Resolver};
