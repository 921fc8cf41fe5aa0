//! `embed.html?board=…&goal=…&for=…`: one figure, for an iframe on some other site.

use sliding_core::Goal;

use super::kinds::{self, Kind};
use crate::engine;
use crate::formats::{EMBED_PAGE, Fields, LINKED, PUZZLE, Pages, Query, link};
use crate::runtime::prelude::*;

/// It marks that page's figure.
pub const ATTRIBUTE: &str = "data-embed";

/// With no board in the address, this is there to be typed over.
const EXAMPLE: &str = "1,2,3/4,5,6/8,7,0";

/// The page's query, with the example if it has no board.
pub fn with_board(query: &str) -> String {
    if link::has_board(query) {
        return query.into();
    }
    let goal: Option<String> = Query::decode(query).value("goal");
    let goal = goal.filter(|goal| goal != Goal::Standard.name());
    let fields = Query::default().with("board", &String::from(EXAMPLE));
    fields.with("goal", &goal).encode()
}

/// The setup of the figure that the page shows for this query, once it is known to work. Its links
/// to a checker or a game stay within the frame.
pub fn setup(kind: &str, query: &str) -> Result<Query, Message> {
    let takes_board = |it: &&Kind| matches!(it.board, BoardUse::Any | BoardUse::Fixed);
    let named = kinds::named(kind).filter(takes_board);
    let kind = named.ok_or_else(|| msg::no_such_figure(kind))?;
    let pages = Pages {
        checker: Some(EMBED_PAGE.into()),
        game: Some(EMBED_PAGE.into()),
        game_has_checker: true,
        ..Pages::default()
    };
    let puzzle = engine::read_link(&with_board(query))?.puzzle;
    let fields = pages.to_fields().with(PUZZLE, &puzzle);
    let fields = fields.with(LINKED, &link::has_board(query));
    let figure = kind.figure(&Setup::new(fields.clone(), "", 0));
    figure.map(|_| fields).map_err(|error| error.message)
}

/// The HTML that puts the page at this address in a frame.
pub fn code(address: &str) -> String {
    let frame = html! {
        iframe src=(address) title=(msg::embed_title()) allow="clipboard-write"
            width="100%" height="620" style="border:0" {}
    };
    frame.into_string()
}
