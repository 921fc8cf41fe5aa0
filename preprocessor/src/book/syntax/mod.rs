//! The first stage: how directives are written.
//!
//! - [`scan`](mod@scan) finds the fences, values and links in a chapter.
//! - [`fence`] splits a fence into its options and its board.

mod fence;
mod scan;

pub use fence::{Body, Fence, Line};
pub use scan::{Form, Node, Plain, fences, first_line, scan};
