//! mdBook publishes every file among the sources. This takes out those that nobody meant to publish.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use mdbook_driver::MDBook;

use super::files::{files_in, listed};
use crate::paths::is_private;
use crate::terminal;

/// Removes them from the built `html`, and gives their paths in it.
pub fn remove(html: &Path, book: &MDBook) -> Result<BTreeSet<PathBuf>> {
    let sources = book.source_dir().canonicalize()?;
    let root = book.root.canonicalize()?;
    let mut files = files_in(html)?;
    files.retain(|file| is_private(file, &sources, &root));
    for file in &files {
        fs::remove_file(html.join(file))?;
    }
    Ok(files)
}

pub fn report(removed: &BTreeSet<PathBuf>) {
    if !removed.is_empty() {
        terminal::warning(&format!(
            "hidden files, backups and links that leave the book are not published: {}",
            listed(removed)
        ));
    }
}
