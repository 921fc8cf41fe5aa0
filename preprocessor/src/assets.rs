//! The scripts and stylesheet that a book needs beside the preprocessor.

use std::path::{Path, PathBuf};

use mdbook_preprocessor::PreprocessorContext;
use sliding_widgets::bundle;

/// Where `install` puts them. No `./` and no dot: mdBook puts its hash before a path's first dot.
const FOLDER: &str = "sliding";

pub struct Asset {
    pub place: Place,
    name: &'static str,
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

pub const ASSETS: [Asset; 4] = [
    Asset {
        place: Place::Listed(Listing {
            setting: "additional-css",
            marker: "@keyframes sliding-glide",
        }),
        name: "sliding.css",
        content: bundle::STYLESHEET,
    },
    Asset {
        place: Place::Listed(Listing {
            setting: "additional-js",
            marker: "sliding-static",
        }),
        name: "sliding.js",
        content: bundle::LOADER,
    },
    Asset {
        place: Place::Source,
        name: "core.js",
        content: bundle::CORE_PACK,
    },
    Asset {
        place: Place::Source,
        name: "whole.js",
        content: bundle::WHOLE_PACK,
    },
];

/// Git may change line ends on checkout, so comparisons ignore them.
fn without_cr(text: &str) -> String {
    text.replace('\r', "")
}

/// The first line of an installed asset. Its checksum (FNV-1a) tells any release's untouched copy
/// from a file that someone has edited.
fn header(content: &str) -> String {
    let sum = content.bytes().fold(0x811c_9dc5u32, |sum, byte| {
        (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193)
    });
    format!(
        "/* Written by `mdbook-sliding install`, which replaces it unless it is edited. \
         {sum:08x} */\n"
    )
}

impl Asset {
    pub fn usual_path(&self) -> String {
        format!("{FOLDER}/{}", self.name)
    }

    /// Whether this entry of book.toml is a copy of it, however old, edited or missing.
    pub fn is_at(&self, listing: &Listing, root: &Path, path: &str) -> bool {
        let is_namesake = || {
            std::fs::read_to_string(root.join(path))
                .is_ok_and(|text| !text.contains(listing.marker))
        };
        let has_name = Path::new(path)
            .file_name()
            .is_some_and(|name| name == self.name);
        path == self.usual_path() || (has_name && !is_namesake())
    }

    /// The text that `install` writes.
    pub fn with_header(&self) -> String {
        header(self.content) + self.content
    }

    pub fn is_current(&self, text: &str) -> bool {
        without_cr(text).contains(self.content)
    }

    /// Whether this is some release's copy, just as `install` wrote it.
    pub fn is_untouched(text: &str) -> bool {
        let text = without_cr(text);
        text.split_once('\n')
            .is_some_and(|(_, content)| text.starts_with(&header(content)))
    }

    /// The book's copy, as a path from the book's root. None if book.toml should list it, and does not.
    fn find(&self, context: &PreprocessorContext) -> Option<PathBuf> {
        let Place::Listed(listing) = &self.place else {
            return Some(context.config.book.src.join(self.usual_path()));
        };
        let key = format!("output.html.{}", listing.setting);
        let listed: Vec<String> = context.config.get(&key).ok()??;
        let is_ours = |path: &String| self.is_at(listing, &context.root, path);
        listed.into_iter().find(is_ours).map(PathBuf::from)
    }

    /// What is wrong with the book's copy, if anything.
    fn problem(&self, context: &PreprocessorContext) -> Option<String> {
        let Some(path) = self.find(context) else {
            let name = self.name;
            return Some(format!(
                "book.toml does not list {name}, which the figures need"
            ));
        };
        let text = std::fs::read_to_string(context.root.join(&path));
        let path = path.display();
        match text {
            Ok(text) if self.is_current(&text) => None,
            Ok(_) => Some(format!(
                "{path} is stale, from another version of mdbook-sliding"
            )),
            Err(_) => Some(format!("{path} cannot be read")),
        }
    }
}

/// What is wrong with a book's assets, each with its remedy.
pub fn warnings(context: &PreprocessorContext) -> Vec<String> {
    ASSETS
        .iter()
        .filter_map(|asset| asset.problem(context))
        .map(|problem| format!("{problem}: run `mdbook-sliding install`"))
        .collect()
}
