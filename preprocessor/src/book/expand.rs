//! Replaces a chapter's directives, by offset, so that every other byte stays as it was.

use std::ops::Range;
use std::path::PathBuf;

use mdbook_markdown::MarkdownOptions;
use mdbook_preprocessor::book::Chapter;
use sliding_core::Goal;
use sliding_widgets::{Setup, link};

use super::find::{self, Directive, Fence, Form};
use super::mistake::Mistake;
use super::render::Templates;
use super::{data, doubts, fence, value};

pub struct Expander {
    pub templates: Templates,
    pub options: MarkdownOptions,
    /// The `checker-page` and `play-page` that links go to, from the book's root.
    pub pages: Setup,
    /// The folder of book.toml, which data files are named from.
    pub root: PathBuf,
}

type Splice = (Range<usize>, String);

impl Expander {
    /// The chapter's new text and its warnings, or else its mistakes.
    pub fn expand(&self, chapter: &Chapter) -> Result<(String, Vec<Mistake>), Vec<Mistake>> {
        let to_root = "../".repeat(chapter.path.as_ref().map_or(0, |path| path.components().count() - 1));
        let directives = find::directives(&chapter.content, &self.options);
        Ok((self.expand_text(&chapter.content, &directives, &to_root, true)?, doubts::warnings(&directives)))
    }

    fn expand_text(
        &self,
        content: &str,
        directives: &[Directive],
        to_root: &str,
        may_read_data: bool,
    ) -> Result<String, Vec<Mistake>> {
        let (mut splices, mut mistakes) = (Vec::new(), Vec::new());
        for directive in directives {
            match self.splices(content, directive, to_root, may_read_data) {
                Ok(made) => splices.extend(made),
                Err(found) => {
                    mistakes.extend(found.into_iter().map(|mistake| mistake.within(&directive.span)))
                }
            }
        }
        if !mistakes.is_empty() {
            return Err(mistakes);
        }
        splices.sort_by_key(|(span, _)| (span.start, span.end));
        let (mut expanded, mut done) = (String::new(), 0);
        for (span, text) in splices {
            expanded += &content[done..span.start];
            expanded += &text;
            done = span.end;
        }
        Ok(expanded + &content[done..])
    }

    fn splices(
        &self,
        content: &str,
        directive: &Directive,
        to_root: &str,
        may_read_data: bool,
    ) -> Result<Vec<Splice>, Vec<Mistake>> {
        let span = &directive.span;
        let line_so_far = content[..span.start].rsplit('\n').next().unwrap_or_default();
        let heading = span.start..span.start + content[span.clone()].lines().next().map_or(0, str::len);
        match &directive.form {
            Form::Fence(fence) if data::KINDS.contains(&fence.kind.as_str()) => {
                if !may_read_data {
                    return Err(vec![Mistake::new("a data file cannot name another", &heading)]);
                }
                let page = data::page(fence, &heading, &self.root, &self.templates)?;
                let from_data = |found: Vec<Mistake>| {
                    found.into_iter().map(|mistake| mistake.in_data(&page, span)).collect::<Vec<_>>()
                };
                let directives = find::directives(&page, &self.options);
                let expanded = self.expand_text(&page, &directives, to_root, false).map_err(from_data)?;
                Ok(vec![(span.clone(), in_container(&expanded, line_so_far))])
            }
            Form::Fence(fence) => {
                Ok(vec![(span.clone(), in_container(&self.figure(fence, &heading)?, line_so_far))])
            }
            Form::Value(text) => {
                let value = value::compute(text, span).map_err(|mistake| vec![mistake])?;
                Ok(vec![(span.clone(), as_inline(&value, line_so_far, &content[span.end..]))])
            }
            Form::Link(board, words) => {
                let (opening, closing) = self.link(board, span, to_root).map_err(|mistake| vec![mistake])?;
                Ok(vec![(span.start..words.start, opening), (words.end..span.end, closing)])
            }
        }
    }

    fn figure(&self, fence: &Fence, heading: &Range<usize>) -> Result<String, Vec<Mistake>> {
        let resolved = fence::resolve(fence, heading, self.pages.clone())?;
        self.templates.figure(&resolved).map_err(|error| vec![Mistake::new(format!("{error:#}"), heading)])
    }

    /// What goes before a link's words, and after them. Other renderers keep just the words.
    fn link(&self, board: &str, span: &Range<usize>, to_root: &str) -> Result<(String, String), Mistake> {
        let puzzle = value::puzzle(board, span)?;
        let query = link::query(&puzzle).replace('&', "&amp;");
        let written = match puzzle.goal() {
            Goal::Standard => puzzle.board().to_string(),
            _ => format!("{} to {}", puzzle.board(), puzzle.target()),
        };
        let page = self.pages.page("checker").ok_or_else(|| {
            Mistake::new("this link has no checker to go to", span)
                .remedy("add a `sliding checker` fence to a chapter")
        })?;
        let page = page.replace('&', "&amp;").replace('"', "&quot;");
        let opening = format!(
            "<a href=\"{to_root}{page}{query}\" data-board-link=\"{query}\" data-written=\"{written}\">"
        );
        Ok(if self.templates.is_html { (opening, "</a>".into()) } else { Default::default() })
    }
}

/// A block, then a blank line, kept inside whatever list or quote the fence was in.
fn in_container(block: &str, line_so_far: &str) -> String {
    let prefix = line_so_far.replace(|c| c != '>' && c != '\t', " ");
    format!("{block}\n").replace('\n', &format!("\n{prefix}"))
}

/// A number that opens a line, before a full stop, would start a list; an entity does not.
fn as_inline(value: &str, line_so_far: &str, rest: &str) -> String {
    let opens_line = !line_so_far.contains(char::is_alphabetic);
    match value
        .chars()
        .next()
        .filter(|first| first.is_ascii_digit() && opens_line && rest.starts_with(['.', ')']))
    {
        Some(first) => format!("&#{};{}", u32::from(first), &value[1..]),
        None => value.into(),
    }
}
