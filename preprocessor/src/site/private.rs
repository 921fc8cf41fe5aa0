//! mdBook publishes every file among the sources. This takes out those that nobody meant to publish.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use anyhow::Result;
use mdbook_driver::MDBook;
use regex::Regex;

use super::files::{files_in, listed};
use crate::terminal;

/// The hidden names that hosts read.
const FOR_HOSTS: [&str; 4] = [".domains", ".htaccess", ".nojekyll", ".well-known"];

/// The files of editors, merge tools and file managers.
static LITTER: LazyLock<Regex> = LazyLock::new(|| {
    let ending = r"~|#|___|[.-]sw[l-p]|\.(bak|crswap|orig|rej|tmp|save(\.\d+)?)";
    let whole_name = r"^(~\$.*|thumbs\.db|desktop\.ini)";
    Regex::new(&format!("(?i)({ending}|{whole_name})$")).expect("it is valid")
});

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

fn is_private(file: &Path, sources: &Path, root: &Path) -> bool {
    // With no source, it is a chapter's page or a part of the theme.
    let Ok(target) = sources.join(file).canonicalize() else {
        return is_litter(file);
    };
    match target.strip_prefix(sources).or(target.strip_prefix(root)) {
        Ok(target) => has_private_name(file) || has_private_name(target),
        Err(_) => true,
    }
}

pub fn has_private_name(file: &Path) -> bool {
    let mut names = file.iter().map(|name| name.to_string_lossy());
    is_litter(file) || names.any(|name| name.starts_with('.') && !FOR_HOSTS.contains(&&*name))
}

fn is_litter(file: &Path) -> bool {
    LITTER.is_match(&file.file_name().unwrap_or_default().to_string_lossy())
}
