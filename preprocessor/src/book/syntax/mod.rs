//! The first stage: how directives are written.
//!
//! - [`scan`](mod@scan) finds the fences, values and links in a chapter.
//! - [`fence`] splits a fence into its options and its board.
//! - [`cases`] splits a paragraph into its cases.

mod cases;
mod fence;
mod scan;

pub use cases::Case;
pub use fence::{Body, Fence, Line};
pub use scan::{Form, Node, Plain, fences, first_line, scan};
