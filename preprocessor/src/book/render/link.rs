//! A `board:` link: an anchor to the checker in HTML, and just its words in Markdown.

use std::ops::Range;

use mdbook_core::utils::escape_html_attribute;
use sliding_core::Goal;
use sliding_widgets::formats::link::address;
use sliding_words::msg;

use super::splice::Splice;
use super::templates::Format;
use crate::book::resolve::Link;

/// Replaces what is before and after the link's words, which may hold directives of their own.
/// `to_root` is the path from the link's page to the book's root.
pub fn link(link: &Link, span: &Range<usize>, to_root: &str, format: Format) -> Vec<Splice> {
    let before = span.start..link.words.start;
    let after = link.words.end..span.end;
    match format {
        Format::Html => vec![
            Splice::new(before, opening_tag(link, to_root)),
            Splice::new(after, "</a>"),
        ],
        Format::Markdown => vec![Splice::new(before, ""), Splice::new(after, "")],
    }
}

fn opening_tag(link: &Link, to_root: &str) -> String {
    let puzzle = &link.reading.puzzle;
    let query = address("", puzzle);
    let address = format!("{to_root}{}{query}", link.page);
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
