//! The reader's work that outlasts its tab. A shelf is shared by all tabs. It has the latest work,
//! and whatever that took the place of, for Undo to bring back.

use super::codec::{FLAT, Fields};
use super::history::History;
use super::migrate;
use super::query::Query;

const VERSION: u32 = 2;

/// A kind of work.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shelf {
    /// Boards entered in a checker, whole or not.
    Drafts,
    /// Games with a ladder.
    Games,
    /// Work on the reader's own picture.
    Pictures,
}

impl Shelf {
    /// In `localStorage`.
    pub fn key(self) -> &'static str {
        match self {
            Self::Drafts => "will-it-slide:drafts",
            Self::Games => "will-it-slide:game",
            Self::Pictures => "will-it-slide:picture",
        }
    }

    /// None for a text that is damaged, or in a format that this release does not know.
    pub fn decode(self, text: &str) -> Option<History> {
        let fields = Query::decode(text);
        match (fields.value("v")?, self) {
            (VERSION, _) => History::from_fields(&fields),
            (1, Self::Games) => Some(History::new(migrate::snapshot("play", &fields))),
            (1, Self::Pictures) => Some(History::new(migrate::snapshot("picture", &fields))),
            _ => None,
        }
    }
}

/// A change to a figure whose work is shelved.
#[derive(Clone, Debug, PartialEq)]
pub struct Shelving {
    /// Where the work is kept.
    pub shelf: Shelf,
    /// The figure's snapshots, before and after.
    pub(crate) before: Query,
    pub(crate) after: Query,
    /// Whether the change took the place of work, and did not carry it on.
    pub(crate) replaces: bool,
}

impl Shelving {
    /// The shelf's new text, given its `stored` one. None if the work is too large to keep.
    pub fn apply(&self, stored: Option<&str>) -> Option<String> {
        let mut history = History::new(self.after.clone());
        if let Some(stored) = stored.and_then(|text| self.shelf.decode(text)) {
            history.past = stored.past;
            history.past.push(stored.present);
        }
        // Any others were replaced, or are another tab's.
        let is_other = |snapshot: &Query| ![&self.before, &self.after].contains(&snapshot);
        history.past.retain(is_other);
        history
            .past
            .extend(self.replaces.then(|| self.before.clone()));
        let fields = Query::default().with("v", &VERSION);
        Some(fields.with(FLAT, &history.storable()?).encode())
    }
}
