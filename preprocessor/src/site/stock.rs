//! A site that stock mdBook built. It keeps no list of its files, so they are told by what they are.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use anyhow::Result;
use percent_encoding::percent_decode_str;
use regex::Regex;

use super::files::{LOCK, files_in, listed};
use crate::paths::has_private_name;
use crate::terminal;

/// mdBook writes its own name in this file, which is how its sites are recognised. Hosts ignore
/// the content, so any copy may be overwritten.
pub const NO_JEKYLL: &str = ".nojekyll";

/// Every page and redirect of mdBook's has one of these.
const PAGE_MARKS: [&str; 3] = [
    "generated using mdBook",
    "path_to_root =",
    "<title>Redirecting...</title>",
];

/// These quote the chapters, and have no hash in their names if the book asks for none.
const INDEXES: [&str; 3] = ["searchindex.js", "searchindex.json", "toc.js"];

const NOT_OF_SITE: [&str; 3] = [".git", "CNAME", LOCK];

/// With several outputs, the site is in a folder of its own.
pub fn is_site(folder: &Path) -> bool {
    let is_marked = |site: &Path| {
        fs::read_to_string(site.join(NO_JEKYLL)).is_ok_and(|text| text.contains("mdBook"))
    };
    is_marked(folder) || is_marked(&folder.join("html"))
}

/// The files in `folder` that mdBook wrote: its pages, other versions of the `new` build's assets,
/// and copies of the `sources`. It warns of any others, which stay published.
pub fn files(folder: &Path, new: &BTreeSet<PathBuf>, sources: &Path) -> Result<BTreeSet<PathBuf>> {
    let mut pages = new.clone();
    let mut indexes = BTreeSet::new();
    // Each locale has this file. A site in any other subfolder is not this book's.
    let marks = new.iter().filter(|file| file.ends_with(NO_JEKYLL));
    for home in marks.filter_map(|file| file.parent()) {
        pages.extend(chapters(&folder.join(home)).iter().map(|it| home.join(it)));
        indexes.extend(INDEXES.map(|name| home.join(name)));
    }
    let assets = new.iter().filter(|file| source_of(file, sources).is_none());
    let assets: BTreeSet<_> = assets.filter_map(|file| without_hash(file)).collect();
    let is_mdbooks = |file: &PathBuf| {
        indexes.contains(file)
            || without_hash(file).is_some_and(|plain| assets.contains(&plain))
            || (pages.contains(file) && is_page(&folder.join(file)))
            || is_copy(file, folder, sources)
    };
    let mut files = files_in(folder)?;
    // A checkout's own files may be just like those among the sources.
    files.retain(|file| !NOT_OF_SITE.iter().any(|name| file.starts_with(name)));
    let (written, mut others): (BTreeSet<_>, _) = files.into_iter().partition(is_mdbooks);
    others.retain(|file| !new.contains(file));
    if !others.is_empty() {
        terminal::warning(&format!(
            "these are no part of the book, and stay in its folder: {}",
            listed(&others)
        ));
    }
    Ok(written)
}

/// The pages that a site's table of contents links to.
fn chapters(home: &Path) -> Vec<PathBuf> {
    let contents = fs::read_to_string(home.join("toc.html")).unwrap_or_default();
    let links = contents.split("<a href=\"").skip(1);
    links
        .filter_map(|rest| rest.split('"').next())
        .map(|link| {
            percent_decode_str(link)
                .decode_utf8_lossy()
                .replace("&amp;", "&")
                .into()
        })
        .collect()
}

/// An older version of a source may be the author's own file, and is spared unless it is private.
fn is_copy(file: &Path, folder: &Path, sources: &Path) -> bool {
    source_of(file, sources).is_some_and(|source| {
        has_private_name(file) || fs::read(source).ok() == fs::read(folder.join(file)).ok()
    })
}

fn source_of(file: &Path, sources: &Path) -> Option<PathBuf> {
    let source = sources.join(file.strip_prefix("html").unwrap_or(file));
    source.is_file().then_some(source)
}

fn without_hash(file: &Path) -> Option<PathBuf> {
    static HASH: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"-[0-9a-f]{8}\.").expect("it is valid"));
    let name = file.to_str().filter(|name| HASH.is_match(name))?;
    Some(HASH.replace(name, ".").into_owned().into())
}

fn is_page(file: &Path) -> bool {
    let is_marked = |html: String| PAGE_MARKS.iter().any(|mark| html.contains(mark));
    file.extension().is_some_and(|kind| kind == "html")
        && fs::read_to_string(file).is_ok_and(is_marked)
}
