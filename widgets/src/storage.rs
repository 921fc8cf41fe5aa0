//! What the browser keeps for a reader. Each record is a query string that starts with its
//! format's version; docs/architecture.md lists the fields.

use sliding_core::Puzzle;

use crate::{Effect, Setup, link};

/// The board that the reader last entered.
pub const BOARD: &str = "will-it-slide:board";
pub const GAME: &str = "will-it-slide:game";
pub const LADDER: &str = "will-it-slide:ladder";

/// The records that other figures and tabs hear of. Not a game: each tab plays its own.
pub const SHARED: [&str; 2] = [BOARD, LADDER];

pub const KEYS: [&str; 3] = [BOARD, LADDER, GAME];

/// `fields` is a query string.
pub fn store(key: &'static str, fields: &str) -> Effect {
    Effect::Store(key, format!("v=1&{}", fields.trim_start_matches('?')))
}

pub fn store_board(puzzle: &Puzzle) -> Effect {
    store(BOARD, &link::query(puzzle))
}

/// A record's fields, if it is in a format that this release knows.
pub fn open(record: &str) -> Option<Setup> {
    Some(Setup::from_query(record)).filter(|fields| fields.get("v") == Some("1"))
}
