//! A book's translations, which are gettext files in `po/`.
//!
//! - [`po`] finds and reads them.
//! - [`catalogue`] is one language, ready for use, once its [`facts`] are seen to be unchanged.
//! - [`messages`] lists what the program itself says on a page.
//! - [`plural`] evaluates a file's rule for plurals.
//! - [`merge`](mod@merge) brings a file up to date with the text.

mod catalogue;
mod facts;
mod merge;
pub mod messages;
mod plural;
pub mod po;

pub use catalogue::Catalogue;
pub use merge::merge;
