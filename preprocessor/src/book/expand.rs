//! Takes each directive of a chapter through the stages, and splices in what they make.

use std::ops::Range;
use std::path::Path;

use mdbook_markdown::MarkdownOptions;
use sliding_lessons::values;
use sliding_widgets::figures;
use sliding_widgets::formats::{IMAGE, Pages};

use super::diagnostic::Diagnostic;
use super::kinds::DataKind;
use super::render::{self, Format, Splice, Templates};
use super::resolve::cases::{self, Condition};
use super::resolve::followed::Surroundings;
use super::resolve::{data, figure, image, inline};
use super::syntax::{self, Case, Fence, Form, Node};
use super::{lint, translate};
use crate::language::{Catalogue, bidi};
use crate::settings::BookGoal;

/// What directives need to know about the whole book.
pub struct Expander<'a> {
    pub options: MarkdownOptions,
    pub link_targets: Pages,
    /// The folder of book.toml, which data files are named from.
    pub root: &'a Path,
    /// The folder of its chapters.
    pub sources: &'a Path,
    pub goal: BookGoal,
    /// mdBook's `git-repository-url`.
    pub repository: Option<String>,
    pub templates: Templates,
    /// For data files. A chapter has been translated already.
    pub catalogue: &'a Catalogue,
}

/// Markdown with directives in it: a chapter, or a page made from a data file.
pub struct Text<'a> {
    pub content: &'a str,
    /// The path of its page, from the book's root.
    pub address: &'a str,
    pub is_from_data: bool,
}

/// The edits for one directive and the diagnostics that go with them, or else its errors.
type Replacement = Result<(Vec<Splice>, Vec<Diagnostic>), Vec<Diagnostic>>;

impl Expander<'_> {
    /// The text with its directives replaced, and its errors and warnings in order. A directive
    /// that has an error stays as it is written.
    pub fn expand(&self, text: &Text) -> (String, Vec<Diagnostic>) {
        let mut splices = Vec::new();
        let mut diagnostics = Vec::new();
        let nodes = syntax::scan(text.content, &self.options);
        let source = format!("{} {}", text.address, text.is_from_data);
        let around = Surroundings::new(&nodes, source, &self.goal);
        for node in &nodes {
            let replacement = self.replace(node, text, &around);
            let (edits, found) = replacement.unwrap_or_else(|errors| (Vec::new(), errors));
            splices.extend(edits);
            diagnostics.extend(found.into_iter().map(|it| it.within(&node.span)));
        }
        (render::apply(text.content, splices), diagnostics)
    }

    fn replace(
        &self,
        Node { span, form }: &Node,
        text: &Text,
        around: &Surroundings,
    ) -> Replacement {
        match form {
            Form::Fence(fence) => match DataKind::named(&fence.kind) {
                Some(kind) => self.data(kind, fence, span, text),
                None => self.figure(fence, span, text, around),
            },
            Form::Value(code) => {
                let mut value = self.value(code, span, around)?;
                if self.catalogue.is_right_to_left {
                    value = bidi::isolated(&value);
                }
                Ok((vec![Splice::inline(text.content, span, &value)], Vec::new()))
            }
            Form::Link { board, words } => {
                let link = inline::link(board, &self.goal, &self.link_targets, span)?;
                let edits = render::link(&link, span, words, text.address, self.templates.format);
                Ok((edits, Vec::new()))
            }
            Form::Repository { path, words } => {
                let edits = render::repository(self.repository.as_deref(), path, span, words);
                Ok((edits, Vec::new()))
            }
            Form::Cases(cases) => self.cases(cases, span, around),
            Form::Plain(plain) => {
                let warning = lint::plain(plain, text.content, span);
                Ok((Vec::new(), Vec::from_iter(warning)))
            }
        }
    }

    fn value(
        &self,
        code: &str,
        span: &Range<usize>,
        around: &Surroundings,
    ) -> Result<String, Vec<Diagnostic>> {
        // Only a name with no board after it follows a figure.
        let Some(name) = values::names().find(|name| *name == code.trim()) else {
            return Ok(inline::evaluate(code, &self.goal, span)?.to_string());
        };
        let figure = around.followed(span)?;
        let value = figure.value(name, around.condition_at(span), span)?;
        Ok(match self.templates.format {
            Format::Html => render::live::value(name, &value, figure.name),
            Format::Markdown => value,
        })
    }

    fn cases(&self, cases: &[Case], span: &Range<usize>, around: &Surroundings) -> Replacement {
        cases::check(cases)?;
        let figure = around.followed(span)?;
        let mut edits = Vec::new();
        for case in cases {
            let when = Condition::of(case, cases);
            edits.extend(render::live::case(
                case,
                &when,
                &figure,
                self.templates.format,
            ));
        }
        Ok((edits, Vec::new()))
    }

    fn figure(
        &self,
        fence: &Fence,
        span: &Range<usize>,
        text: &Text,
        around: &Surroundings,
    ) -> Replacement {
        let is_question = fence.kind == figures::QUESTION;
        let above = is_question.then(|| around.followed(span).ok()).flatten();
        let above = above.map(|figure| figure.example);
        let resolved = figure::resolve(fence, &self.goal, &self.link_targets, above);
        // An unclosed fence causes errors of its own, which would hide the real one.
        if resolved.is_err()
            && let Some(cause) = fence.unclosed(&text.content[span.clone()])
        {
            return Err(cause.into());
        }
        let mut figure = resolved?;
        if let Some(name) = figure.body.setting(IMAGE) {
            let image = image::find(name.value, text.address, self.root, self.sources)
                .map_err(|error| Diagnostic::error(format!("{error:#}"), name.span))?;
            figure.fields.set(IMAGE, &image.address);
            figure.image = Some(image);
        }
        let block = render::figure(
            &figure,
            around.name_of(fence),
            text.address,
            &self.templates,
        )?;
        let warnings = Vec::from_iter(lint::options(&figure.body));
        Ok((vec![Splice::block(text.content, span, &block)], warnings))
    }

    /// A data file's text may hold directives, so its page is expanded in turn.
    fn data(
        &self,
        kind: &'static DataKind,
        fence: &Fence,
        span: &Range<usize>,
        text: &Text,
    ) -> Replacement {
        if text.is_from_data {
            let message = "a data file cannot name another";
            return Err(Diagnostic::error(message, &fence.heading).into());
        }
        let mut data = data::resolve(kind, fence, self.root)?;
        let page = translate::data(&mut data, self.catalogue, &self.options)
            .and_then(|()| render::data(&data, &self.templates))
            .map_err(|error| Diagnostic::error(format!("{error:#}"), data.span))?;
        let (block, found) = self.expand(&Text {
            content: &page,
            is_from_data: true,
            ..*text
        });
        let file = data.file.unwrap_or("the rules");
        let moved = found
            .into_iter()
            .map(|it| it.moved_to_fence(&page, file, span));
        Ok((
            vec![Splice::block(text.content, span, &block)],
            moved.collect(),
        ))
    }
}
