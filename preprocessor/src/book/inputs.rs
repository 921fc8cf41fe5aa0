//! The files that a chapter draws on: those that it includes, and data files.

use std::collections::HashSet;
use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use mdbook_markdown::MarkdownOptions;
use regex::Regex;

use super::syntax;

/// mdBook has expanded these before we see a chapter, and does not say where they led. The first
/// alternative passes over one that is escaped.
static INCLUDE: LazyLock<Regex> = LazyLock::new(|| {
    let include = r"(?:include|rustdoc_include|playground)\s+(?<name>[^:}\s]+):?(?<part>[^:}\s]*)";
    Regex::new(&format!(
        r"\\\{{\{{#.*\}}\}}|\{{\{{\s*#{include}[^}}]*\}}\}}"
    ))
    .expect("the pattern is valid")
});

/// As in mdBook.
const MAX_DEPTH: usize = 10;

pub struct File {
    pub path: PathBuf,
    /// Empty if it cannot be read.
    pub text: String,
}

/// An `{{#include}}`, or one of its like.
pub struct Include<'a> {
    pub path: PathBuf,
    /// An anchor, a first line's number, or nothing.
    part: &'a str,
    pub span: Range<usize>,
}

impl File {
    /// Never fails: a missing file is reported where it is included.
    pub fn read(path: PathBuf) -> Self {
        let text = fs::read_to_string(&path).unwrap_or_default();
        Self { path, text }
    }

    /// Its own includes, and not those of the files that they name.
    pub fn includes(&self) -> impl Iterator<Item = Include<'_>> {
        INCLUDE.captures_iter(&self.text).filter_map(|found| {
            Some(Include {
                path: self.path.with_file_name(found.name("name")?.as_str()),
                part: found.name("part")?.as_str(),
                span: found.get(0)?.range(),
            })
        })
    }
}

impl Include<'_> {
    fn is_whole_of(&self, path: &Path) -> bool {
        self.part.is_empty() && self.path == path
    }

    /// Why it gives nothing. mdBook would build the page without it.
    pub fn fault(&self) -> Option<String> {
        let part = self.part;
        let text = match fs::read_to_string(&self.path) {
            Ok(text) => text,
            Err(error) => return Some(format!("cannot read the file to include: {error}")),
        };
        let leads_back = |file: &File| file.includes().any(|it| it.is_whole_of(&self.path));
        if part.is_empty() && with_includes(&self.path).iter().any(leads_back) {
            return Some("that file includes itself".into());
        }
        if let Ok(line) = part.parse::<usize>() {
            return (line > text.lines().count()).then(|| format!("that file has no line {line}"));
        }
        let is_named = |rest: &str| {
            let mut words = rest
                .trim_start()
                .split(|c: char| !c.is_alphanumeric() && !"_-".contains(c));
            words.next() == Some(part)
        };
        let is_there = part.is_empty() || text.split("ANCHOR:").skip(1).any(is_named);
        (!is_there).then(|| format!("that file has no `ANCHOR: {part}`"))
    }
}

/// A chapter's own file, and then all that it includes, in the order of the text.
pub fn with_includes(chapter: &Path) -> Vec<File> {
    let mut files = Vec::new();
    let mut seen = HashSet::new();
    let mut waiting = vec![(chapter.to_path_buf(), 0)];
    while let Some((path, depth)) = waiting.pop() {
        if depth < MAX_DEPTH && seen.insert(path.clone()) {
            let file = File::read(path);
            let included = Vec::from_iter(file.includes().map(|it| (it.path, depth + 1)));
            waiting.extend(included.into_iter().rev());
            files.push(file);
        }
    }
    files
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
