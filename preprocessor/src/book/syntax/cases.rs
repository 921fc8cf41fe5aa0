//! A paragraph with cases. Each opens with `sliding:if` or `sliding:else` in a code span, and runs
//! to the next or to the paragraph's end.

use std::ops::Range;

use mdbook_markdown::pulldown_cmark::{Event, LinkType, Tag, TagEnd};

pub struct Case {
    /// Its code span.
    pub mark: Range<usize>,
    /// None for `sliding:else`.
    pub condition: Option<String>,
    /// Whether it opens inside emphasis or a link, which it could then cut in two.
    pub is_nested: bool,
    pub body: Range<usize>,
    /// The body's plain text, in pieces.
    pub words: Vec<(Range<usize>, String)>,
}

/// What a code span says, if it opens a case: `Some(None)` for `sliding:else`.
pub fn condition_in(code: &str) -> Option<Option<String>> {
    let mut words = code.strip_prefix("sliding:")?.split_whitespace();
    match words.next()? {
        "if" => Some(Some(Vec::from_iter(words).join(" "))),
        "else" => words.next().is_none().then_some(None),
        _ => None,
    }
}

/// Gathers the cases of one paragraph after another.
#[derive(Default)]
pub struct Collector {
    cases: Vec<Case>,
    /// For each inline tag that is open, whether its text is more than words to show.
    open: Vec<bool>,
}

impl Collector {
    /// Takes a chapter's next event. At the end of a paragraph that has cases, gives them.
    pub fn take(&mut self, event: &Event, span: &Range<usize>, content: &str) -> Option<Vec<Case>> {
        match event {
            Event::Start(tag) if is_inline(tag.to_end()) => self.open.push(uses_its_text(tag)),
            Event::End(tag) if is_inline(*tag) => drop(self.open.pop()),
            Event::Start(_) | Event::End(_) | Event::Rule => {
                return Some(std::mem::take(&mut self.cases)).filter(|cases| !cases.is_empty());
            }
            Event::SoftBreak => return None,
            _ => {}
        }
        if let Event::Code(code) = event
            && let Some(condition) = condition_in(code)
        {
            self.cases.push(Case {
                mark: span.clone(),
                condition,
                is_nested: !self.open.is_empty(),
                body: span.end..span.end,
                words: Vec::new(),
            });
        } else if let Some(case) = self.cases.last_mut() {
            let span = case.extend(span, content);
            if let Event::Text(text) = event
                && !self.open.contains(&true)
            {
                case.add_words(span, text);
            }
        }
        None
    }
}

impl Case {
    /// Adds an event's span to the body. Gives it with any backslash that escapes its start.
    fn extend(&mut self, span: &Range<usize>, content: &str) -> Range<usize> {
        let is_taken = self
            .words
            .last()
            .is_some_and(|(it, _)| it.end == span.start);
        let is_escaped = !is_taken && content[..span.start].ends_with('\\');
        let start = span.start - usize::from(is_escaped);
        if self.body.is_empty() {
            self.body.start = start;
        }
        self.body.end = self.body.end.max(span.end);
        start..span.end
    }

    fn add_words(&mut self, span: Range<usize>, text: &str) {
        match self.words.last_mut() {
            Some((last, words)) if last.end == span.start => {
                last.end = span.end;
                words.push_str(text);
            }
            _ => self.words.push((span, text.into())),
        }
    }
}

fn is_inline(tag: TagEnd) -> bool {
    use TagEnd::{Emphasis, Image, Link, Strikethrough, Strong};
    matches!(tag, Emphasis | Strong | Strikethrough | Link | Image)
}

/// An image's text is its `alt`, and some links' text is also their address or label.
fn uses_its_text(tag: &Tag) -> bool {
    match tag {
        Tag::Link { link_type, .. } => !matches!(link_type, LinkType::Inline | LinkType::Reference),
        _ => matches!(tag, Tag::Image { .. }),
    }
}
