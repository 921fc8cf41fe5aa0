//! `build`: builds a book, and says where its front page is.

use std::path::PathBuf;

use anyhow::{Context, Result};
use tracing_subscriber::filter::LevelFilter;

use crate::site::{self, Purpose};
use crate::terminal;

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

pub fn run(options: &Options) -> Result<()> {
    show_mdbook_warnings();
    let front_page = site::build(
        &options.dir,
        options.dest_dir.as_deref(),
        Purpose::Publication,
    )?;
    let shown = front_page
        .shown
        .strip_prefix(".")
        .unwrap_or(&front_page.shown);
    terminal::info(&format!("Built {}", shown.display()));
    if options.open {
        opener::open_browser(&front_page.absolute).context("cannot open a browser")?;
    }
    Ok(())
}

/// mdBook reports through `tracing`, which prints nothing until it has a subscriber.
pub fn show_mdbook_warnings() {
    tracing_subscriber::fmt()
        .with_max_level(LevelFilter::WARN)
        .with_writer(std::io::stderr)
        .without_time()
        .with_target(false)
        .init();
}
