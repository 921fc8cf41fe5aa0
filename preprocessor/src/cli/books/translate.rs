//! `translate`: updates a book's `.po` files, and lists what is left to do.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;

use super::build::show_mdbook_warnings;
use crate::cli::pipe;
use crate::{site, terminal};

/// The most characters of a passage that are listed.
const MAX_QUOTED: usize = 60;

#[derive(clap::Args)]
pub struct Options {
    /// The folder with book.toml
    #[arg(default_value = ".")]
    dir: PathBuf,
    /// Starts a file for another language, such as de or pt-BR
    #[arg(long, value_name = "LANGUAGE")]
    add: Option<String>,
}

pub fn run(options: &Options) -> Result<()> {
    show_mdbook_warnings();
    let mut list = String::new();
    for file in site::translate(&options.dir, options.add.as_deref())? {
        let path = file.path.display();
        for entry in &file.to_do {
            let state = if entry.fuzzy() { "outdated" } else { "missing" };
            let opening: String = entry.msgid.chars().take(MAX_QUOTED).collect();
            list += &format!("{path}:{}: {state}: {opening}\n", entry.linenum);
        }
        let done = file.total - file.to_do.len();
        list += &format!("{path}: {done} of {} translated\n", file.total);
    }
    let written = io::stdout().write_all(terminal::printable(&list).as_bytes());
    pipe::ignore_closed(written.map_err(Into::into))
}
