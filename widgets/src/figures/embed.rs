//! `embed.html?for=…&board=…&goal=…`: one figure, for an iframe on some other site. The address may
//! have any of its fence's own options too.

use sliding_core::{Goal, Puzzle};

use super::kinds::{self, Kind};
use crate::engine;
use crate::formats::{EMBED_PAGE, Fields, LABEL, LINKED, PUZZLE, Pages, Query};
use crate::runtime::prelude::*;

/// It marks that page's figure.
pub const ATTRIBUTE: &str = "data-embed";

/// With no board in the address, this is there to be typed over.
const EXAMPLE: &str = "1,2,3/4,5,6/8,7,0";

/// It takes the height that `embed.html` reports.
const SCRIPT: &str = "<script>addEventListener('message', ({ source, data }) => { \
    for (const frame of document.querySelectorAll('iframe')) \
    if (frame.contentWindow === source && data.slidingHeight) frame.height = data.slidingHeight; \
    })</script>";

/// A link's query for each board that the figure takes from the page's query.
pub fn boards(kind: &Kind, query: &str) -> Vec<String> {
    let mut fields = Query::decode(query);
    let mut boards: Vec<String> = fields.value("board").unwrap_or_default();
    for name in kind.options.iter().chain(&["board", "for", LABEL]) {
        fields.remove(name);
    }
    match kind.board {
        BoardUse::None => boards.clear(),
        BoardUse::List => {}
        _ => boards.resize(1, EXAMPLE.into()),
    }
    let link = |board| Query::default().with("board", board).with(FLAT, &fields);
    boards.iter().map(|board| link(board).encode()).collect()
}

/// The setup of the figure that the page shows for this query, once it is known to work. Its links
/// to a checker or a game stay within the frame.
pub fn setup(kind: &str, query: &str) -> Result<Query, Message> {
    let kind = kinds::named(kind).ok_or_else(|| msg::no_such_figure(kind))?;
    let pages = Pages {
        checker: Some(EMBED_PAGE.into()),
        game: Some(EMBED_PAGE.into()),
        game_has_checker: true,
        ..Pages::default()
    };
    let given = Query::decode(query);
    let mut fields = pages.to_fields();
    for link in boards(kind, query) {
        let puzzle = engine::read_link(&link)?.puzzle;
        fields = fields.with(
            PUZZLE,
            &puzzle.to_fields().with(LABEL, &labels(&given, &puzzle)),
        );
    }
    fields = fields.with(LINKED, &given.has("board"));
    // No figure of the core pack has options.
    if cfg!(feature = "lessons") {
        fields = with_options(fields, kind, &given)?;
    }
    let figure = kind.figure(&Setup::new(fields.clone(), "", 0));
    figure.map(|_| fields).map_err(|error| error.message)
}

/// The tiles' faces, if the address has one for each.
fn labels(given: &Query, puzzle: &Puzzle) -> Option<Vec<String>> {
    let labels: Vec<String> = given.value(LABEL)?;
    (labels.len() + 1 == puzzle.shape().squares()).then_some(labels)
}

fn with_options(mut fields: Query, kind: &Kind, given: &Query) -> Result<Query, Message> {
    // A figure that deals its own boards must not take a damaged goal for the standard one.
    if let Some(goal) = given.get("goal").filter(|_| !fields.has(PUZZLE)) {
        fields = fields.with("goal", &Goal::parse(goal).ok_or_else(msg::not_read)?);
    }
    for &name in kind.options {
        if let Some(value) = given.get(name) {
            fields.set(name, value);
            // An option's moves are made only on a board that counts as the fence's.
            fields.remove(LINKED);
        }
    }
    Ok(fields)
}

/// The HTML that puts the page at this address in a frame, with the script that keeps that fitting.
pub fn code(address: &str, height: u32) -> String {
    let frame = html! {
        iframe src=(address) title=(msg::embed_title()) allow="clipboard-write"
            width="100%" height=(height) style="border:0" {}
    };
    frame.into_string() + SCRIPT
}
