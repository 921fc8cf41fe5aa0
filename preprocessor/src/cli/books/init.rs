//! `init`: makes a starter book, and says how to see it.

use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::install::install;
use crate::site::files;
use crate::terminal;

const CONFIG: &str = "[book]\ntitle = \"A sliding puzzle\"\nlanguage = \"en\"\n";
const SUMMARY: &str = "# Summary\n\n- [A sliding puzzle](puzzle.md)\n";
const CHAPTER: &str = include_str!("../../../starter/puzzle.md");

#[derive(clap::Args)]
pub struct Options {
    /// The folder to make it in
    dir: PathBuf,
}

/// Writes nothing if the folder has any of the starter's files already.
pub fn run(Options { dir: folder }: &Options) -> Result<()> {
    let config = folder.join("book.toml");
    let summary = folder.join("src/SUMMARY.md");
    let chapter = folder.join("src/puzzle.md");
    for file in [&config, &summary, &chapter] {
        ensure!(
            !file.exists(),
            "{} already exists; to add figures to a book, run `mdbook-sliding install`",
            file.display()
        );
    }

    files::write(&summary, SUMMARY)?;
    files::write(&chapter, CHAPTER)?;
    // `install` writes this file again, and announces it then.
    files::write_quietly(&config, CONFIG)?;
    let gitignore = folder.join(".gitignore");
    if !gitignore.exists() {
        files::write(&gitignore, "book\n")?;
    }
    install(folder)?;

    let mut shown = folder.display().to_string();
    if shown.contains(' ') {
        shown = format!("\"{shown}\"");
    }
    terminal::info(&format!("Next: mdbook-sliding serve --open {shown}"));
    Ok(())
}
