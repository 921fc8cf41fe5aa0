//! `install`: adds the preprocessor and its assets to a book, or brings them up to date.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use crate::assets::{ASSETS, State};
use crate::site::config::Config;
use crate::site::files;
use crate::terminal;

#[derive(clap::Args)]
pub struct Options {
    /// The folder with book.toml
    #[arg(default_value = ".")]
    dir: PathBuf,
}

/// Installs into the book that the options name.
pub fn run(options: &Options) -> Result<()> {
    install(&options.dir)
}

/// Writes nothing until every change is known to be possible. An asset that someone has edited is
/// an error.
pub fn install(folder: &Path) -> Result<()> {
    let path = folder.join("book.toml");
    let text = fs::read_to_string(&path).with_context(|| {
        format!(
            "cannot read {}; for a new book, run `mdbook-sliding init`",
            path.display()
        )
    })?;
    let mut config =
        Config::parse(text).with_context(|| format!("{} is not valid TOML", path.display()))?;
    config.add_preprocessor()?;

    let mut changes = Vec::new();
    let sources = folder.join(config.source_folder());
    for asset in ASSETS.iter().filter(|asset| !asset.gives_way(&sources)) {
        let file = folder.join(config.add_asset(asset, folder)?);
        let state = asset.state(&file);
        match state.problem(&file) {
            None => {}
            // Writing it would lose someone's edits.
            Some(problem) if state == State::Edited => bail!(problem),
            Some(_) => changes.push((file, asset.with_header())),
        }
    }
    changes.extend(config.changed_text().map(|text| (path, text)));

    if changes.is_empty() {
        terminal::info("Already installed, and up to date.");
    }
    changes
        .iter()
        .try_for_each(|(file, text)| files::write(file, text))
}
