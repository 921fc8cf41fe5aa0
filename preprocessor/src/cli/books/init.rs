//! `init`: makes a starter book, and says how to see it.

use std::path::PathBuf;

use anyhow::Result;

use crate::{site, terminal};

#[derive(clap::Args)]
pub struct Options {
    /// The folder to make it in
    dir: PathBuf,
}

pub fn run(options: &Options) -> Result<()> {
    site::init(&options.dir)?;
    let mut folder = options.dir.display().to_string();
    if folder.contains(' ') {
        folder = format!("\"{folder}\"");
    }
    terminal::info(&format!("Next: mdbook-sliding serve --open {folder}"));
    Ok(())
}
