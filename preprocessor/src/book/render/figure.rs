//! A figure: its view in a frame for HTML, or a drawing and sentences for Markdown.

use sliding_widgets::figures::notice;
use sliding_widgets::formats::size::is_drawn;
use sliding_widgets::runtime::{BoardUse, RenderMode};
use sliding_words::sentences;
use sliding_words::verdict::explanation;
use tera::Context;

use super::templates::{Format, Templates, escape_markdown};
use crate::book::diagnostic::Diagnostic;
use crate::book::resolve::ResolvedFigure;
use crate::drawing;

/// `page` is the address of the figure's chapter, from the book's root.
pub fn figure(
    resolved: &ResolvedFigure,
    page: &str,
    templates: &Templates,
) -> Result<String, Diagnostic> {
    let context = match templates.format {
        Format::Html => html_context(resolved, page),
        Format::Markdown => markdown_context(resolved),
    };
    templates
        .render("figure", context)
        .map_err(|error| Diagnostic::error(format!("{error:#}"), resolved.heading))
}

fn html_context(resolved: &ResolvedFigure, page: &str) -> Context {
    let kind = resolved.kind;
    let (board, verdict) = resolved.figure.summary();
    let view = resolved.figure.view(RenderMode::Static).into_string();

    let mut context = Context::new();
    context.insert("kind", kind.name);
    context.insert("takes_boards", &(kind.board == BoardUse::Any));
    context.insert("is_static", &(kind.board == BoardUse::Fixed));
    context.insert("page", page);
    context.insert("pack", kind.pack.name());
    context.insert("notice", &notice::view(kind).into_string());
    context.insert("board", &board);
    context.insert("verdict", verdict);
    context.insert("setup", &resolved.fields.encode());
    // The template's lines are joined, so the view's own line breaks must be entities to survive.
    context.insert("view", &view.replace('\n', "&#10;"));
    context.insert("caption", &resolved.body.value("caption"));
    context
}

fn markdown_context(resolved: &ResolvedFigure) -> Context {
    let puzzle = resolved.figure.puzzle();
    let drawing = puzzle
        .filter(|puzzle| is_drawn(puzzle.shape()))
        .map(|puzzle| drawing::boxed(puzzle.board(), &[]));
    let explanation =
        puzzle.map(|puzzle| sentences(explanation(puzzle, &puzzle.analyse())).to_string());
    let caption = resolved.body.value("caption").map(escape_markdown);

    let mut context = Context::new();
    context.insert("drawing", &drawing);
    context.insert("explanation", &explanation);
    context.insert("caption", &caption);
    context
}
