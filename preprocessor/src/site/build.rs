//! Builds a book, with mdBook and the preprocessor in one process.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use mdbook_driver::MDBook;

use super::destination::Destination;
use crate::book::{Sliding, warn_about_setup};

/// Where a built site's `index.html` is.
pub struct FrontPage {
    /// In terms of the paths that the user gave.
    pub shown: PathBuf,
    pub absolute: PathBuf,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Publication,
    /// The HTML alone, to be served at the root of an address.
    Preview,
}

/// Builds the book in `root` into `dest_dir`, or else into its own `build-dir`.
pub fn build(root: &Path, dest_dir: Option<&Path>, purpose: Purpose) -> Result<FrontPage> {
    ensure_book(root)?;
    let mut book = MDBook::load(root)?;
    if purpose == Purpose::Preview && book.config.html_config().is_some() {
        book.config.set("output.html.site-url", "/")?;
    }
    warn_about_setup(root, &book.config, &book.book)?;
    let wanted = match dest_dir {
        Some(folder) => folder.to_path_buf(),
        None => root.join(&book.config.build.build_dir),
    };
    let destination = Destination::check(&wanted, &book)?;

    // Built in a temporary folder, so that a failure leaves the last good site in place.
    let staging = tempfile::tempdir().context("cannot make a temporary folder")?;
    book.config.build.build_dir = staging.path().into();
    book.with_preprocessor(Sliding).build()?;
    let html_dir = book.build_dir_for("html");
    let built = match purpose {
        Purpose::Publication => staging.path(),
        Purpose::Preview => &html_dir,
    };
    destination
        .fill_from(built)
        .with_context(|| format!("cannot write to {}", wanted.display()))?;

    let page = html_dir.strip_prefix(built)?.join("index.html");
    Ok(FrontPage {
        shown: wanted.join(&page),
        absolute: destination.folder.join(&page),
    })
}

pub fn ensure_book(root: &Path) -> Result<()> {
    ensure!(
        root.join("book.toml").is_file(),
        "{} has no book.toml: name a book's folder",
        root.display()
    );
    Ok(())
}
