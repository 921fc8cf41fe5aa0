//! `install`: adds the preprocessor and its assets to a book.

use std::path::PathBuf;

use anyhow::Result;

use crate::site;

#[derive(clap::Args)]
pub struct Options {
    /// The folder with book.toml
    #[arg(default_value = ".")]
    dir: PathBuf,
}

pub fn run(options: &Options) -> Result<()> {
    site::install(&options.dir)
}
