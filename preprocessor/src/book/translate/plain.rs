//! The words inside a fence or a block of HTML. A fence's board is never among them.

use std::ops::Range;
use std::sync::LazyLock;

use mdbook_markdown::MarkdownOptions;
use regex::Regex;

use crate::book::syntax::{self, Fence, Form, Plain};

/// The options that hold words, and what parts one passage from the next.
const OPTIONS: [(&str, &[char]); 6] = [
    ("ask", &[]),
    ("caption", &[]),
    ("captions", &['|']),
    ("choices", &['|']),
    ("legend", &[]),
    ("replies", &['|']),
];

static SUMMARY: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"<summary[^>]*>\s*(.+?)\s*</summary>").expect("it is valid"));

static DESCRIPTION: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"<!--\s*description:\s*(.+?)\s*-->").expect("it is valid"));

/// What a page says of itself, for search engines and chats. mdBook keeps the comment in its HTML.
pub fn description(page: &str) -> Option<&str> {
    Some(DESCRIPTION.captures(page)?.get(1)?.as_str())
}

/// Where each passage is.
pub fn passages(content: &str, options: &MarkdownOptions) -> Vec<Range<usize>> {
    let mut spans = Vec::new();
    for node in syntax::scan(content, options) {
        match &node.form {
            Form::Fence(fence) => spans.extend(in_fence(fence, content)),
            Form::Plain(Plain::HtmlBlock) => spans.extend(in_html(&node.span, content)),
            _ => {}
        }
    }
    spans
}

fn in_fence(fence: &Fence, content: &str) -> Vec<Range<usize>> {
    // Any errors are reported later, when the fence is resolved.
    let (body, _errors) = fence.split(&OPTIONS.map(|(key, _)| key));
    let mut spans = Vec::new();
    for (key, separators) in OPTIONS {
        let Some(setting) = body.setting(key) else {
            continue;
        };
        let mut start = setting.span.start + content[setting.span.clone()].find(':').unwrap_or(0);
        for part in setting.value.split(separators).map(str::trim) {
            if let Some(at) = content[start..setting.span.end].find(part)
                && !part.is_empty()
            {
                spans.push(start + at..start + at + part.len());
                start += at + part.len();
            }
        }
    }
    spans
}

fn in_html(block: &Range<usize>, content: &str) -> Vec<Range<usize>> {
    let html = &content[block.clone()];
    let found = DESCRIPTION
        .captures_iter(html)
        .chain(SUMMARY.captures_iter(html));
    found
        .filter_map(|it| it.get(1))
        .map(|words| block.start + words.start()..block.start + words.end())
        .collect()
}
