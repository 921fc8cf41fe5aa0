//! Work on a book's folder.
//!
//! - [`build`](mod@build) builds the site in each [`locale`], lets [`finish`](mod@finish) add
//!   what mdBook cannot, and copies it to its [`destination`]. It leaves out what is [`private`],
//!   and replaces what [`stock`] mdBook wrote.
//! - [`config`] edits book.toml.
//! - [`watch`] waits for a source to change.
//! - [`files`] writes, lists and locks files.

mod build;
pub mod config;
mod destination;
pub mod files;
mod finish;
mod locale;
mod private;
mod stock;
mod watch;

pub use build::{build, ensure_book};
pub use finish::Purpose;
pub use watch::Watch;
