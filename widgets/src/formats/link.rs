//! Boards in addresses: `?board=1,2,3/4,5,6/8,7,0&goal=gap-first`.

use sliding_core::Puzzle;

use super::codec::{Fields, Value};
use super::query::Query;

/// The address that opens this puzzle on a page.
pub fn address(page: &str, puzzle: &Puzzle) -> String {
    format!("{page}?{}", puzzle.print())
}

/// Whether an address has a board, and not just a search.
pub fn has_board(query: &str) -> bool {
    Query::decode(query).has("board")
}

/// Whether the board is for the page's game, even if it has a checker.
pub fn is_for_game(query: &str) -> bool {
    let fields = Query::decode(query);
    // The end of a sentence may be stuck to it.
    fields.get("for").unwrap_or("").starts_with("play")
}

/// The puzzle of a link that is just as we write one. Any other may be damaged, and is left to the
/// parser.
pub fn canonical(query: &str) -> Option<Puzzle> {
    let mut fields = Query::decode(query);
    fields.remove("for");
    Puzzle::from_fields(&fields).filter(|puzzle| puzzle.to_fields() == fields)
}
