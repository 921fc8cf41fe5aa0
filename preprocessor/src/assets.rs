//! The scripts, stylesheet and page that a book needs beside the preprocessor.

use std::path::{Path, PathBuf};

use mdbook_preprocessor::config::Config;
use sliding_bundle as bundle;
use sliding_widgets::figures::embed;
use sliding_widgets::formats::EMBED_PAGE;
use sliding_words::hash::fnv;

const RUN_INSTALL: &str = "run `mdbook-sliding install`";

pub struct Asset {
    pub place: Place,
    /// Where `install` puts it. No `./` and no dotted folder: mdBook puts its hash before a path's
    /// first dot.
    pub usual_path: &'static str,
    content: &'static str,
}

pub enum Place {
    /// Listed in book.toml, so that every page loads it.
    Listed(Listing),
    /// Among the chapters, which mdBook copies as they are. A page loads it only if it needs it.
    Source,
}

pub struct Listing {
    /// Its list under `[output.html]`.
    pub setting: &'static str,
    /// Text that every release's copy has, to tell it from an author's file of the same name.
    marker: &'static str,
}

pub const ASSETS: [Asset; 8] = [
    Asset {
        place: Place::Listed(Listing {
            setting: "additional-css",
            marker: "@keyframes sliding-glide",
        }),
        usual_path: "sliding/sliding.css",
        content: bundle::STYLESHEET,
    },
    Asset {
        place: Place::Listed(Listing {
            setting: "additional-js",
            marker: "sliding-static",
        }),
        usual_path: "sliding/sliding.js",
        content: bundle::LOADER,
    },
    Asset::in_sources("sliding/core.js", bundle::CORE_PACK),
    Asset::in_sources("sliding/lessons.js", bundle::LESSONS_PACK),
    Asset::in_sources("sliding/whole.js", bundle::WHOLE_PACK),
    Asset::in_sources("sliding/engine.js", bundle::ENGINE_PACK),
    Asset::in_sources("sliding/tools.js", bundle::TOOLS),
    Asset::in_sources(EMBED_PAGE, bundle::EMBED_PAGE),
];

/// How a book's copy of an asset stands.
#[derive(Clone, Copy, PartialEq)]
pub enum State {
    Current,
    Missing,
    Empty,
    /// Some other release's, just as `install` wrote it.
    Stale,
    Edited,
}

impl Asset {
    const fn in_sources(usual_path: &'static str, content: &'static str) -> Self {
        Self {
            place: Place::Source,
            usual_path,
            content,
        }
    }

    fn name(&self) -> &str {
        self.usual_path.trim_start_matches("sliding/")
    }

    /// Whether this entry of book.toml is a copy of it, however old, edited or missing.
    pub fn is_at(&self, listing: &Listing, root: &Path, path: &str) -> bool {
        let is_namesake = || {
            std::fs::read_to_string(root.join(path))
                .is_ok_and(|text| !text.contains(listing.marker))
        };
        path == self.usual_path || (Path::new(path).ends_with(self.name()) && !is_namesake())
    }

    /// The text that `install` writes.
    pub fn with_header(&self) -> String {
        self.header(self.content) + self.content
    }

    /// The first line of an installed copy. Its checksum tells any release's untouched
    /// copy from a file that someone has edited.
    fn header(&self, content: &str) -> String {
        let sum = fnv(content);
        let (open, close) = match self.usual_path {
            EMBED_PAGE => ("<!--", "-->"),
            _ => ("/*", "*/"),
        };
        format!(
            "{open} Written by `mdbook-sliding install`, which replaces it unless it is edited. \
             {sum:08x} {close}\n"
        )
    }

    pub fn state(&self, file: &Path) -> State {
        let text = match std::fs::read_to_string(file) {
            // Git may change line ends on checkout.
            Ok(text) => text.replace('\r', ""),
            Err(_) if file.exists() => return State::Edited,
            Err(_) => return State::Missing,
        };
        match text.split_once('\n') {
            _ if text.contains(self.content) => State::Current,
            _ if text.trim().is_empty() => State::Empty,
            Some((_, content)) if text.starts_with(&self.header(content)) => State::Stale,
            _ => State::Edited,
        }
    }

    /// Whether the book does without this asset, because a page of its own has the name.
    pub fn gives_way(&self, sources: &Path) -> bool {
        self.usual_path == EMBED_PAGE && has_own_embed_page(sources)
    }

    /// The book's copy, as a path from its root. None if book.toml should list it, and does not.
    fn find(&self, root: &Path, config: &Config) -> Option<PathBuf> {
        let Place::Listed(listing) = &self.place else {
            return Some(config.book.src.join(self.usual_path));
        };
        let key = format!("output.html.{}", listing.setting);
        let listed: Vec<String> = config.get(&key).ok()??;
        let is_ours = |path: &String| self.is_at(listing, root, path);
        listed.into_iter().find(is_ours).map(PathBuf::from)
    }
}

impl State {
    /// What is wrong with the file at this path, and its remedy. `build` and `install` agree on it.
    pub fn problem(self, path: &Path) -> Option<String> {
        let fault = match self {
            Self::Current => return None,
            Self::Missing => "is missing:",
            Self::Empty => "is empty:",
            Self::Stale => "is stale, from another version of mdbook-sliding:",
            Self::Edited => "has been edited, or is not ours: move it aside, and",
        };
        Some(format!("{} {fault} {RUN_INSTALL}", path.display()))
    }
}

pub fn has_own_embed_page(sources: &Path) -> bool {
    let page = sources.join(EMBED_PAGE);
    let is_foreign = |text: String| !text.trim().is_empty() && !text.contains(embed::ATTRIBUTE);
    page.with_extension("md").exists() || std::fs::read_to_string(page).is_ok_and(is_foreign)
}

/// What is wrong with a book's assets, each with its remedy.
pub fn warnings(root: &Path, config: &Config) -> Vec<String> {
    let problem = |asset: &Asset| match asset.find(root, config) {
        Some(path) => asset.state(&root.join(&path)).problem(&path),
        None => Some(format!(
            "book.toml does not list {}, which the figures need: {RUN_INSTALL}",
            asset.name()
        )),
    };
    let sources = root.join(&config.book.src);
    let needed = ASSETS.iter().filter(|asset| !asset.gives_way(&sources));
    needed.filter_map(problem).collect()
}
