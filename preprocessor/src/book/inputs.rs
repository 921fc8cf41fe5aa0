//! The files that a chapter draws on: those that it includes, and data files.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use mdbook_markdown::MarkdownOptions;
use regex::Regex;

use super::syntax;

/// mdBook has expanded these before we see a chapter, and does not say where they led.
static INCLUDE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"\{\{\s*#(?:rustdoc_)?include\s+([^:}\s]+)").expect("the pattern is valid")
});

/// As in mdBook.
const MAX_DEPTH: usize = 10;

pub struct File {
    pub path: PathBuf,
    /// Empty if it cannot be read.
    pub text: String,
}

/// A chapter's own file, and then all that it includes.
pub fn with_includes(chapter: &Path) -> Vec<File> {
    let mut files = Vec::new();
    add_with_includes(chapter.into(), MAX_DEPTH, &mut files);
    files
}

fn add_with_includes(path: PathBuf, depth_left: usize, files: &mut Vec<File>) {
    if depth_left == 0 || files.iter().any(|file| file.path == path) {
        return;
    }
    let text = fs::read_to_string(&path).unwrap_or_default();
    let names = INCLUDE.captures_iter(&text);
    let included: Vec<PathBuf> = names.map(|name| path.with_file_name(&name[1])).collect();
    files.push(File { path, text });
    for path in included {
        add_with_includes(path, depth_left - 1, files);
    }
}

/// Every file that the build reads for a chapter. `root` is the book's.
pub fn files_read(root: &Path, chapter: &Path) -> Vec<PathBuf> {
    let mut paths = Vec::new();
    for file in with_includes(chapter) {
        for fence in syntax::fences(&file.text, &MarkdownOptions::default()) {
            let (body, _errors) = fence.split(&["file"]);
            paths.extend(body.value("file").map(|name| root.join(name)));
        }
        paths.push(file.path);
    }
    paths
}
