//! A heading's anchor comes from its words. Written out, it survives their translation.

use std::collections::HashMap;

use mdbook_markdown::pulldown_cmark::{Event, Tag, TagEnd};
use mdbook_markdown::{MarkdownOptions, new_cmark_parser};

use crate::book::render::{self, Splice};

/// The text, with `{#anchor}` after every heading that has no attributes of its own.
pub fn pinned(content: &str, options: &MarkdownOptions) -> String {
    let mut splices = Vec::new();
    let mut uses: HashMap<String, usize> = HashMap::new();
    let mut events = new_cmark_parser(content, options).into_offset_iter();
    while let Some((event, span)) = events.next() {
        if !matches!(event, Event::Start(Tag::Heading { id: None, .. })) {
            continue;
        }
        let mut words = String::new();
        let mut end = span.start;
        let is_inside = |(event, _): &(Event, _)| !matches!(event, Event::End(TagEnd::Heading(_)));
        for (event, span) in events.by_ref().take_while(is_inside) {
            if let Event::Text(text) | Event::Code(text) = event {
                words += &text;
            }
            end = span.end;
        }
        let anchor = anchor(&words);
        let earlier = uses.entry(anchor.clone()).or_default();
        let attribute = match *earlier {
            0 => format!(" {{#{anchor}}}"),
            count => format!(" {{#{anchor}-{count}}}"),
        };
        *earlier += 1;
        if !anchor.is_empty() && !content[end..span.end].contains('{') {
            let line_end = end + content[end..].lines().next().unwrap_or_default().len();
            splices.push(Splice::new(end..line_end, attribute));
        }
    }
    render::apply(content, splices)
}

/// As mdBook makes it.
pub fn anchor(heading: &str) -> String {
    let is_kept = |c: &char| c.is_alphanumeric() || "_-".contains(*c);
    let words = heading
        .trim()
        .to_lowercase()
        .replace(char::is_whitespace, "-");
    words.chars().filter(is_kept).collect()
}
