//! Takes each directive of a chapter through the stages, and splices in what they make.

use std::ops::Range;

use mdbook_markdown::MarkdownOptions;
use mdbook_preprocessor::book::Chapter;

use super::diagnostic::Diagnostic;
use super::lint;
use super::render::{self, Splice, Templates};
use super::resolve::{Data, Resolved, Resolver};
use super::syntax::{self, Node};
use super::translate;
use crate::language::Catalogue;

pub struct Expander<'a> {
    pub options: MarkdownOptions,
    pub resolver: Resolver,
    pub templates: Templates,
    /// For data files. A chapter has been translated already.
    pub catalogue: &'a Catalogue,
}

pub struct Expanded {
    pub content: String,
    pub warnings: Vec<Diagnostic>,
}

/// Markdown with directives in it: a chapter, or a page made from a data file.
struct Text<'a> {
    content: &'a str,
    /// The path from its page to the book's root.
    to_root: &'a str,
    /// That page's own path from the root.
    address: &'a str,
    is_from_data: bool,
}

/// What one node of the text turns into.
struct Replacement {
    splices: Vec<Splice>,
    warnings: Vec<Diagnostic>,
}

impl Expander<'_> {
    /// The chapter's new text and its warnings, or else all of its errors.
    pub fn expand(&self, chapter: &Chapter, address: &str) -> Result<Expanded, Vec<Diagnostic>> {
        let depth = match &chapter.path {
            Some(path) => path.components().count() - 1,
            None => 0,
        };
        self.expand_text(&Text {
            content: &chapter.content,
            to_root: &"../".repeat(depth),
            address,
            is_from_data: false,
        })
    }

    fn expand_text(&self, text: &Text) -> Result<Expanded, Vec<Diagnostic>> {
        let mut splices = Vec::new();
        let mut warnings = Vec::new();
        let mut errors = Vec::new();
        for node in syntax::scan(text.content, &self.options) {
            let locate = |diagnostic: Diagnostic| diagnostic.within(&node.span);
            match self.replace(&node, text) {
                Ok(replacement) => {
                    splices.extend(replacement.splices);
                    warnings.extend(replacement.warnings.into_iter().map(locate));
                }
                Err(found) => errors.extend(found.into_iter().map(locate)),
            }
        }
        if !errors.is_empty() {
            return Err(errors);
        }
        let content = render::apply(text.content, splices);
        Ok(Expanded { content, warnings })
    }

    fn replace(&self, node: &Node, text: &Text) -> Result<Replacement, Vec<Diagnostic>> {
        let span = &node.span;
        let mut resolved = self
            .resolver
            .resolve(node, text.content, text.is_from_data)?;
        let mut warnings = Vec::from_iter(lint::warning(&resolved, text.content, span));
        let splices = match &mut resolved {
            Resolved::Figure(figure) => {
                let block = render::figure(figure, text.address, &self.templates)
                    .map_err(|error| vec![error])?;
                vec![Splice::block(text.content, span, &block)]
            }
            Resolved::Data(data) => {
                let page = self.expand_data(data, span, text)?;
                warnings.extend(page.warnings);
                vec![Splice::block(text.content, span, &page.content)]
            }
            Resolved::Value(value) => {
                vec![Splice::inline(text.content, span, &value.text.to_string())]
            }
            Resolved::Link(link) => render::link(link, span, text.to_root, self.templates.format),
            Resolved::Plain(_) => Vec::new(),
        };
        Ok(Replacement { splices, warnings })
    }

    /// A data file's text may hold directives, so its page goes through the stages in turn.
    fn expand_data(
        &self,
        data: &mut Data,
        fence: &Range<usize>,
        text: &Text,
    ) -> Result<Expanded, Vec<Diagnostic>> {
        translate::data(&mut data.entries, self.catalogue)
            .map_err(|error| vec![Diagnostic::error(format!("{error:#}"), data.span)])?;
        let page = render::data(data, &self.templates).map_err(|error| vec![error])?;
        let move_to_fence = |diagnostics: Vec<Diagnostic>| -> Vec<Diagnostic> {
            diagnostics
                .into_iter()
                .map(|diagnostic| {
                    diagnostic.moved_to_fence(&page, data.file.unwrap_or("the rules"), fence)
                })
                .collect()
        };
        let page_text = Text {
            content: &page,
            is_from_data: true,
            ..*text
        };
        let expanded = self.expand_text(&page_text).map_err(move_to_fence)?;
        Ok(Expanded {
            content: expanded.content,
            warnings: move_to_fence(expanded.warnings),
        })
    }
}
