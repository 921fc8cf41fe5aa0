//! The passages of a Markdown text. mdbook-i18n-helpers parts and words them, so that its `.po`
//! files and ours are the same. It is given mdBook's events, as its own parser knows no admonition
//! and no definition list.

use std::ops::Range;
use std::sync::LazyLock;

use anyhow::Result;
use mdbook_i18n_helpers::{Group, group_events, reconstruct_markdown};
use mdbook_markdown::pulldown_cmark::{Event, LinkType, Tag, TagEnd};
use mdbook_markdown::{MarkdownOptions, new_cmark_parser};
use regex::Regex;

use super::anchors;
use crate::book::render::Splice;

/// What would open a list, a quotation or a definition, as "1. Zug" would.
static BLOCK_MARK: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"^(?:([0-9]+)([.)] )|([-+*:] |>))").expect("it is valid"));

pub struct Passage {
    pub span: Range<usize>,
    /// Its `msgid`.
    pub message: String,
    pub kind: Kind,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Text,
    /// That of a definition.
    Term,
    /// We offer none to a translator, but the helpers' own tools do.
    Code,
}

impl Passage {
    pub fn replaced_by(&self, translation: &str, content: &str) -> Splice {
        let anchor = anchors::anchor(&self.message);
        let text = match self.kind {
            Kind::Code => translation.into(),
            // mdBook makes a term's anchor from its words, and has no syntax to keep it.
            Kind::Term if anchor != anchors::anchor(translation) => {
                format!("<span id=\"{anchor}\"></span>{translation}")
            }
            _ => BLOCK_MARK.replace(translation, r"$1\$2$3").into(),
        };
        Splice::lines(content, &self.span, &text)
    }
}

pub fn passages(content: &str, options: &MarkdownOptions) -> Result<Vec<Passage>> {
    let mut as_typed = MarkdownOptions::default();
    as_typed.smart_punctuation = false;
    as_typed.admonitions = options.admonitions;
    as_typed.definition_lists = options.definition_lists;
    let parser = new_cmark_parser(content, &as_typed).into_offset_iter();
    let (events, spans): (Vec<_>, Vec<_>) = parser.unzip();
    // Where the helpers carry an event's line, they carry its place in `spans`. In code they add
    // to it, so a piece of code is looked for instead.
    let events = Vec::from_iter(events.into_iter().map(self_contained).enumerate());

    let mut passages: Vec<Passage> = Vec::new();
    let (mut state, mut within, mut code) = (None, Kind::Text, 0..0);
    for group in group_events(&events)? {
        let (Group::Translate { events, .. } | Group::Skip(events)) = &group;
        let (message, next) = reconstruct_markdown(events, state)?;
        state = Some(next);
        let mut kind = within;
        if let Some((at, Event::Start(Tag::CodeBlock(_)))) = events.first() {
            (kind, code) = (Kind::Code, spans[*at].clone());
        }
        for (_, event) in events {
            match event {
                Event::Start(Tag::CodeBlock(_)) => within = Kind::Code,
                Event::Start(Tag::DefinitionListTitle) => within = Kind::Term,
                Event::End(TagEnd::CodeBlock | TagEnd::DefinitionListTitle) => within = Kind::Text,
                _ => {}
            }
        }
        let span = match group {
            Group::Skip(_) => None,
            _ if kind == Kind::Code => take_piece(&mut code, message.trim(), content),
            _ => span_of(events, &spans, content),
        };
        passages.extend(span.map(|span| Passage {
            span,
            message,
            kind,
        }));
    }
    Ok(passages)
}

/// Where the piece first is in the `rest` of a block, which then starts after it.
fn take_piece(rest: &mut Range<usize>, piece: &str, content: &str) -> Option<Range<usize>> {
    let start = rest.start + content[rest.clone()].find(piece)?;
    rest.start = start + piece.len();
    Some(start..rest.start)
}

/// A message is one line, and has its links' addresses in it.
fn self_contained(mut event: Event) -> Event {
    match &mut event {
        Event::SoftBreak => return Event::Text(" ".into()),
        Event::Start(Tag::Link { link_type, .. } | Tag::Image { link_type, .. })
            if !matches!(link_type, LinkType::Autolink | LinkType::Email) =>
        {
            *link_type = LinkType::Inline;
        }
        _ => {}
    }
    event
}

fn span_of(events: &[(usize, Event)], spans: &[Range<usize>], text: &str) -> Option<Range<usize>> {
    let is_edge = |event: &Event| {
        matches!(
            event,
            Event::Start(Tag::Paragraph) | Event::End(TagEnd::Paragraph)
        )
    };
    let mut inside = events.iter().filter(|(_, event)| !is_edge(event));
    let first = inside.next()?;
    let (start, end) = (
        spans[first.0].start,
        spans[inside.next_back().unwrap_or(first).0].end,
    );
    // The parser leaves the backslash of an escape out of its span, and the `[]` of a link.
    let start = start - usize::from(text[..start].ends_with('\\'));
    Some(start..end + if text[end..].starts_with("[]") { 2 } else { 0 })
}
