//! Finds the elements in a view's text. This is no HTML parser: it relies on a view quoting every
//! attribute, escaping every `&`, `<`, `>` and `"` that is not markup, and closing all but `input`.

use std::iter::successors;

/// A view's text, and where its elements are.
pub struct Outline {
    html: String,
    /// In the order that they open. The first stands for the whole view.
    spans: Vec<Span>,
}

/// Where an element is in the text: `start <tag> inside … closing </tag> end`.
#[derive(Clone, Copy, Default)]
struct Span {
    start: usize,
    inside: usize,
    closing: usize,
    end: usize,
    /// The first element after its own descendants.
    next: usize,
}

/// One element of an outline.
#[derive(Clone, Copy)]
pub struct Part<'a> {
    outline: &'a Outline,
    at: usize,
}

impl Outline {
    /// Takes the text of a view.
    pub fn new(html: String) -> Self {
        let mut spans = vec![Span::default()];
        let mut open = Vec::new();
        let mut done = 0;
        let bytes = html.as_bytes();
        while let Some(start) = find(bytes, done, b'<') {
            done = find(bytes, start, b'>').map_or(bytes.len(), |last| last + 1);
            let is_closing = bytes[start + 1] == b'/';
            if !is_closing {
                open.push(spans.len());
                spans.push(Span {
                    start,
                    inside: done,
                    ..Span::default()
                });
            }
            let is_input = bytes[start + 1] == b'i' && bytes[start..].starts_with(b"<input");
            if let Some(closed) = open.pop_if(|_| is_closing || is_input) {
                let closing = if is_input { done } else { start };
                spans[closed] = Span {
                    closing,
                    end: done,
                    next: spans.len(),
                    ..spans[closed]
                };
            }
        }
        spans[0] = Span {
            closing: html.len(),
            next: spans.len(),
            ..spans[0]
        };
        Self { html, spans }
    }

    /// An element that stands for the whole view.
    pub fn whole(&self) -> Part<'_> {
        Part {
            outline: self,
            at: 0,
        }
    }
}

/// A plain loop, as the library's searches are slow when built for size.
fn find(bytes: &[u8], mut at: usize, wanted: u8) -> Option<usize> {
    while *bytes.get(at)? != wanted {
        at += 1;
    }
    Some(at)
}

impl<'a> Part<'a> {
    fn span(self) -> &'a Span {
        &self.outline.spans[self.at]
    }

    fn between(self, start: usize, end: usize) -> &'a str {
        &self.outline.html[start..end]
    }

    pub fn html(self) -> &'a str {
        self.between(self.span().start, self.span().end)
    }

    pub fn inner_html(self) -> &'a str {
        self.between(self.span().inside, self.span().closing)
    }

    /// This element and the rest of its parent.
    pub fn onwards(self, parent: Self) -> &'a str {
        self.between(self.span().start, parent.span().closing)
    }

    /// The opening tag, without its brackets.
    pub fn tag(self) -> &'a str {
        self.between(self.span().start + 1, self.span().inside - 1)
    }

    pub fn name(self) -> &'a str {
        let tag = self.tag();
        &tag[..find(tag.as_bytes(), 0, b' ').unwrap_or(tag.len())]
    }

    /// Names, and values as they are written.
    pub fn attributes(self) -> Vec<(&'a str, &'a str)> {
        let tag = self.tag();
        let until = |from, wanted| find(tag.as_bytes(), from, wanted).unwrap_or(tag.len());
        let mut attributes = Vec::new();
        let mut start = self.name().len() + 1;
        while start < tag.len() {
            let equals = until(start, b'=');
            let space = until(start, b' ');
            if equals < space {
                let closing_quote = until(equals + 2, b'"');
                attributes.push((&tag[start..equals], &tag[equals + 2..closing_quote]));
                start = closing_quote + 2;
            } else {
                attributes.push((&tag[start..space], ""));
                start = space + 1;
            }
        }
        attributes
    }

    pub fn children(self) -> Vec<Self> {
        let child = |at: usize| (at < self.span().next).then_some(Self { at, ..self });
        successors(child(self.at + 1), |before| child(before.span().next)).collect()
    }

    /// Each run of text beside these children, with the number of them before it.
    pub fn texts(self, children: &[Self]) -> Vec<(usize, &'a str)> {
        let mut texts = Vec::new();
        let mut done = self.span().inside;
        for at in 0..=children.len() {
            let child = children.get(at).map(|child| child.span());
            let start = child.map_or(self.span().closing, |child| child.start);
            if start > done {
                texts.push((at, self.between(done, start)));
            }
            done = child.map_or(done, |child| child.end);
        }
        texts
    }
}

pub fn unescaped(written: &str) -> String {
    let escapes = [
        ("&lt;", "<"),
        ("&gt;", ">"),
        ("&quot;", "\""),
        ("&amp;", "&"),
    ];
    let mut text = written.to_string();
    if find(written.as_bytes(), 0, b'&').is_some() {
        for (escape, character) in escapes {
            text = text.replace(escape, character);
        }
    }
    text
}
