//! Adds the preprocessor and its assets to a book, or brings them up to date.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::config::Config;
use super::files;
use crate::assets::{ASSETS, State};
use crate::terminal;

struct Change {
    file: PathBuf,
    content: String,
}

pub fn install(folder: &Path) -> Result<()> {
    // Nothing is written until every change is known to be possible.
    let changes = plan(folder)?;
    if changes.is_empty() {
        terminal::info("Already installed, and up to date.");
    }
    for change in changes {
        files::write(&change.file, &change.content)?;
    }
    Ok(())
}

fn plan(folder: &Path) -> Result<Vec<Change>> {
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
            Some(_) => changes.push(Change {
                file,
                content: asset.with_header(),
            }),
        }
    }
    if let Some(content) = config.changed_text() {
        changes.push(Change {
            file: path,
            content,
        });
    }
    Ok(changes)
}
