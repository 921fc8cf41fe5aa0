//! The commands about books, a file each. [`preprocess`] is for when mdBook runs the program.

pub mod build;
pub mod init;
pub mod install;
pub mod preprocess;
pub mod serve;
pub mod translate;
