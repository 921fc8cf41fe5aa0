//! The reader's work that outlasts its tab. A shelf is shared by all tabs. It has the latest work,
//! and whatever that took the place of, for Undo to bring back.

use super::memory::History;
use super::query::Query;

const VERSION: &str = "1";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shelf {
    /// Boards entered in a checker, whole or not.
    Drafts,
    Games,
    Pictures,
}

impl Shelf {
    /// In `localStorage`.
    pub fn key(self) -> &'static str {
        match self {
            Self::Drafts => "will-it-slide:drafts",
            Self::Games => "will-it-slide:games",
            Self::Pictures => "will-it-slide:pictures",
        }
    }

    pub fn parse(text: &str) -> Option<History> {
        History::parse(text).filter(|_| Query::parse(text).get("v") == Some(VERSION))
    }
}

/// A change to a figure whose work is shelved.
#[derive(Clone, Debug, PartialEq)]
pub struct Shelving {
    pub shelf: Shelf,
    /// The figure's snapshots, before and after.
    pub before: String,
    pub after: String,
    /// Whether the change took the place of work, and did not carry it on.
    pub replaces: bool,
}

impl Shelving {
    /// The shelf's new text, given its `stored` one. None if the work is too large to keep.
    pub fn apply(&self, stored: Option<&str>) -> Option<String> {
        let stored = stored.and_then(Shelf::parse);
        let mut earlier = stored.map(History::into_snapshots).unwrap_or_default();
        // Any others were replaced, or are another tab's.
        earlier.retain(|snapshot| ![&self.before, &self.after].contains(&snapshot));
        earlier.extend(self.replaces.then(|| self.before.clone()));
        let fields = History::after(earlier, self.after.clone()).encode();
        (!fields.is_empty()).then(|| format!("v={VERSION}&{fields}"))
    }
}
