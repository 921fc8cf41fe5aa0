//! Work on a book's folder.
//!
//! - [`init`](mod@init) makes a starter book.
//! - [`install`](mod@install) adds the preprocessor to a book, editing it through [`config`].
//! - [`build`](mod@build) builds the site in each [`locale`], lets [`finish`](mod@finish) add
//!   what mdBook cannot, and copies it to its [`destination`]. It leaves out what is [`private`],
//!   and replaces what [`stock`] mdBook wrote.
//! - [`serve`](mod@serve) shows it, and builds it again when [`watch`] sees a change.
//! - [`translate`](mod@translate) brings the `.po` files up to date.
//! - [`files`] writes, lists and locks files.

mod build;
mod config;
mod destination;
mod files;
mod finish;
mod init;
mod install;
mod locale;
mod private;
mod serve;
mod stock;
mod translate;
mod watch;

pub use build::build;
pub use finish::Purpose;
pub use init::init;
pub use install::install;
pub use serve::serve;
pub use translate::translate;
