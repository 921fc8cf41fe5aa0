//! `embed.html?board=…&goal=…&for=…`: one figure, for an iframe on some other site.

use maud::html;
use sliding_words::{Message, msg};

use super::link::{self, Link};
use super::pages::Pages;
use super::query::Query;
use super::setup::LINKED;

pub const PAGE: &str = "embed.html";

/// It marks that page's figure.
pub const ATTRIBUTE: &str = "data-embed";

/// With no board in the address, this is there to be typed over.
const EXAMPLE: &str = "1 2 3/4 5 6/8 7 _";

/// The figure's setup. Its links to a checker or a game stay within the frame.
pub fn setup(query: &str) -> Result<Query, Message> {
    let mut pages = Pages::default();
    pages.set_checker(PAGE);
    pages.set_game(PAGE, true);
    let fields = match Link::parse(query) {
        Some(link) => link::save(&link.reading?.puzzle).with_flag(LINKED, true),
        None => Query::default()
            .with("board", &EXAMPLE)
            .with_some("goal", Query::parse(query).get("goal")),
    };
    Ok(pages.to_query().and(fields))
}

/// The HTML that puts the page at this address in a frame.
pub fn code(address: &str) -> String {
    let frame = html! {
        iframe src=(address) title=(msg::embed_title()) allow="clipboard-write"
            width="100%" height="620" style="border:0" {}
    };
    frame.into_string()
}
