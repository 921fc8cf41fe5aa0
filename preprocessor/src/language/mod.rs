//! A book's translations, which are gettext files in `po/`.
//!
//! - [`po`] finds and reads them, with [`parse`]. A file's name gives its [`tag`].
//! - [`catalogue`] is one language, ready for use, once its [`facts`] are seen to be unchanged.
//! - [`messages`] lists what the program itself says on a page.
//! - [`plural`] evaluates a file's rule for plurals.
//! - [`bidi`] keeps sums and boards in order, in a language that runs from the right.
//! - [`merge`](mod@merge) brings a file up to date with the text.

pub mod bidi;
mod catalogue;
mod facts;
mod merge;
pub mod messages;
mod parse;
mod plural;
pub mod po;
pub mod tag;

pub use catalogue::Catalogue;
pub use merge::merge;
