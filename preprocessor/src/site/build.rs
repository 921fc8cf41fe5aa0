//! Builds a book, with mdBook and the preprocessor in one process.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use mdbook_driver::MDBook;
use mdbook_preprocessor::MDBOOK_VERSION;
use serde::de::IgnoredAny;

use super::destination::Destination;
use super::finish::{Purpose, finish};
use super::locale::Locale;
use super::{files, private};
use crate::book::{Sliding, check_setup, markdown_options, not_found_page, translate};

/// Where a built site's `index.html` is.
pub struct FrontPage {
    /// In terms of the paths that the user gave.
    pub shown: PathBuf,
    pub absolute: PathBuf,
}

/// Builds the book in `root` into `dest_dir`, or else into its own `build-dir`.
pub fn build(root: &Path, dest_dir: Option<&Path>, purpose: Purpose) -> Result<FrontPage> {
    ensure_book(root)?;
    let mut book = MDBook::load(root)?;
    check_setup(root, &book.config, &book.book, MDBOOK_VERSION)?;
    if purpose == Purpose::Preview && book.config.html_config().is_some() {
        book.config.set("output.html.site-url", "/")?;
    }
    let wanted = match dest_dir {
        Some(folder) => folder.to_path_buf(),
        None => root.join(&book.config.build.build_dir),
    };
    let mut destination = Destination::check(&wanted, &book)?;

    // Built in a temporary folder, so that a failure leaves the last good site in place.
    let staging = tempfile::tempdir().context("cannot make a temporary folder")?;
    let locales = Locale::all(root, &book.config)?;
    let html_dir = build_locale(&mut book, &locales[0], staging.path())?;
    if html_dir.join("index.html").exists() {
        destination.remove_own_copy(&html_dir);
        private::report(&private::remove(&html_dir, &book)?);
        for locale in &locales[1..] {
            let aside = tempfile::tempdir().context("cannot make a temporary folder")?;
            let html = build_locale(&mut book, locale, aside.path())?;
            destination.remove_own_copy(&html);
            private::remove(&html, &book)?;
            fs::rename(html, html_dir.join(&locale.folder))?;
        }
        finish(&html_dir, root, &locales, purpose)?;
    }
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

/// Gives the folder that the HTML is in.
fn build_locale(book: &mut MDBook, locale: &Locale, folder: &Path) -> Result<PathBuf> {
    book.config = locale.config.clone();
    book.config.build.build_dir = folder.into();
    let sliding = Sliding {
        catalogue: locale.catalogue.clone(),
        warns: locale.folder.is_empty(),
    };
    let aside = tempfile::tempdir().context("cannot make a temporary folder")?;
    let rendered_404 = translate_404(book, locale, aside.path())?;
    book.with_preprocessor(sliding).build()?;
    let html_dir = book.build_dir_for("html");
    if let Some(rendered) = rendered_404.filter(|file| file.exists()) {
        let html = locale.config.html_config().unwrap_or_default();
        files::write_quietly(
            &html_dir.join(html.get_404_output_file()),
            &fs::read_to_string(rendered)?,
        )?;
    }
    Ok(html_dir)
}

/// No preprocessor sees the 404 page, so mdBook is given its translation as a file in `aside`. It
/// renders such a file beside itself, at the path that this gives.
fn translate_404(book: &mut MDBook, locale: &Locale, aside: &Path) -> Result<Option<PathBuf>> {
    // With no output listed mdBook makes HTML. A setting for it would add it to any other list.
    let outputs = book.config.outputs::<IgnoredAny>()?;
    let has_html = outputs.is_empty() || outputs.contains_key("html");
    let source = fs::read_to_string(book.root.join(not_found_page(&book.config))).ok();
    let Some(source) = source.filter(|_| has_html && locale.catalogue.has_prose()) else {
        return Ok(None);
    };
    let options = markdown_options(&book.config);
    let file = aside.join("404.md");
    fs::write(
        &file,
        translate::markdown(&source, &locale.catalogue, &options)?,
    )?;
    book.config.set("output.html.input-404", &file)?;
    Ok(Some(file.with_extension("html")))
}

/// Fails unless the folder has a book.toml.
pub fn ensure_book(root: &Path) -> Result<()> {
    ensure!(
        root.join("book.toml").is_file(),
        "{} has no book.toml: name a book's folder",
        root.display()
    );
    Ok(())
}
