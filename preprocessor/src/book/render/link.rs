//! A `board:` link: an anchor to the checker in HTML, and just its words in Markdown.

use std::ops::Range;

use mdbook_core::utils::escape_html_attribute;
use sliding_core::Goal;
use sliding_widgets::formats::link::address;
use sliding_words::msg;

use super::splice::Splice;
use super::templates::Format;
use crate::book::resolve::inline::Link;

/// Replaces what is before and after the link's `words`, which may hold directives of their own.
/// `from` is the address of the link's own page, from the book's root.
pub fn link(
    link: &Link,
    span: &Range<usize>,
    words: &Range<usize>,
    from: &str,
    format: Format,
) -> Vec<Splice> {
    let (opening, closing) = match format {
        Format::Html => (opening_tag(link, from), "</a>"),
        Format::Markdown => (String::new(), ""),
    };
    vec![
        Splice::new(span.start..words.start, opening),
        Splice::new(words.end..span.end, closing),
    ]
}

fn opening_tag(Link { puzzle, page }: &Link, from: &str) -> String {
    let query = address("", puzzle);
    let to_root = "../".repeat(from.matches('/').count());
    let address = format!("{to_root}{page}{query}");
    let written = match puzzle.goal() {
        Goal::Standard => puzzle.board().to_string(),
        _ => {
            msg::board_to_goal(puzzle.board().to_string(), puzzle.target().to_string()).to_string()
        }
    };
    format!(
        r#"<a href="{}" data-board-link="{}" data-written="{}">"#,
        escape_html_attribute(&address),
        escape_html_attribute(&query),
        escape_html_attribute(&written),
    )
}
