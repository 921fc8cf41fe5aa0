//! `build`: mdBook and the preprocessor in one process.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context, Result, ensure};
use mdbook_driver::MDBook;
use tracing_subscriber::filter::LevelFilter;
use tracing_subscriber::fmt::writer::MakeWriterExt;

use super::destination::Destination;

#[derive(clap::Args)]
pub struct Options {
    /// The folder with book.toml
    #[arg(default_value = ".")]
    dir: PathBuf,
    /// Where to write the site [default: the book's build-dir]
    #[arg(short, long, value_name = "DEST")]
    dest_dir: Option<PathBuf>,
    /// Opens the site in a browser
    #[arg(short, long)]
    open: bool,
}

pub fn build(options: &Options) -> Result<()> {
    let has_logged_error = show_mdbooks_log();
    let root = &options.dir;
    ensure!(root.join("book.toml").is_file(), "{} has no book.toml: name a book's folder", root.display());
    let mut book = MDBook::load(root)?;
    let wanted = options.dest_dir.clone().unwrap_or_else(|| root.join(&book.config.build.build_dir));
    let destination = Destination::check(&wanted, &book)?;

    // Built aside, so that a failure leaves the last good site in place.
    let staging = tempfile::tempdir().context("cannot make a temporary folder")?;
    book.config.build.build_dir = staging.path().into();
    book.with_preprocessor(crate::book::Sliding).build()?;
    ensure!(!has_logged_error(), "the book was not built, because of the error above");
    destination.fill_from(staging.path()).with_context(|| format!("cannot write to {}", wanted.display()))?;

    let page = book.build_dir_for("html").strip_prefix(staging.path())?.join("index.html");
    let front = wanted.join(&page);
    crate::tell(&crate::printable(&format!("Built {}", front.strip_prefix(".").unwrap_or(&front).display())));
    if options.open {
        opener::open_browser(destination.folder.join(page)).context("cannot open a browser")?;
    }
    Ok(())
}

/// Gives a way to ask whether it held an error: mdBook logs a failed `{{#include}}`, and carries on.
fn show_mdbooks_log() -> impl Fn() -> bool {
    static HAS_ERROR: AtomicBool = AtomicBool::new(false);
    let noting_errors = std::io::stderr.with_filter(|entry| {
        HAS_ERROR.fetch_or(*entry.level() == LevelFilter::ERROR, Ordering::Relaxed);
        true
    });
    let log = tracing_subscriber::fmt().with_max_level(LevelFilter::WARN).with_writer(noting_errors);
    log.without_time().with_target(false).init();
    || HAS_ERROR.load(Ordering::Relaxed)
}
