//! Work on a book's folder.
//!
//! - [`init`](mod@init) makes a starter book.
//! - [`install`](mod@install) adds the preprocessor to a book, editing it through [`config`].
//! - [`build`](mod@build) builds the site, and copies it to its [`destination`].
//! - [`serve`](mod@serve) shows it, and builds it again when [`watch`] sees a change.
//! - [`files`] writes a file and says so.

mod build;
mod config;
mod destination;
mod files;
mod init;
mod install;
mod serve;
mod watch;

pub use build::{Purpose, build};
pub use init::init;
pub use install::install;
pub use serve::serve;
