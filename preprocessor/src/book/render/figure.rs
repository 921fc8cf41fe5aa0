//! A figure: its view in a frame for HTML, or a drawing and sentences for Markdown.

use sliding_widgets::figures::notice;
use sliding_widgets::formats::size::is_drawn;
use sliding_widgets::runtime::{BoardUse, RenderMode};
use sliding_words::sentences;
use sliding_words::verdict::explanation;
use tera::Context;

use super::templates::{Format, Templates};
use crate::book::diagnostic::Diagnostic;
use crate::book::resolve::figure::{ResolvedFigure, WORDS_UNDER};
use crate::drawing;

/// `page` is the address of the figure's chapter, from the book's root. Prose follows the figure by
/// its `name`.
pub fn figure(
    resolved: &ResolvedFigure,
    name: u32,
    page: &str,
    templates: &Templates,
) -> Result<String, Diagnostic> {
    let mut context = match templates.format {
        Format::Html => html_context(resolved, page),
        Format::Markdown => markdown_context(resolved),
    };
    context.insert("name", &name);
    for key in WORDS_UNDER {
        context.insert(key, &resolved.body.value(key));
    }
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
    context.insert("is_yours", &resolved.figure.follows());
    context.insert("page", page);
    context.insert("image", &resolved.image);
    context.insert("pack", kind.pack.name());
    context.insert("notice", &notice::view(kind).into_string());
    context.insert("board", &board);
    context.insert("verdict", verdict);
    context.insert("setup", &resolved.fields.encode());
    // The template's lines are joined, so the view's own line breaks must be entities to survive.
    context.insert("view", &view.replace('\n', "&#10;"));
    context
}

fn markdown_context(resolved: &ResolvedFigure) -> Context {
    let puzzle = resolved.figure.puzzle();
    let drawing = puzzle
        .filter(|puzzle| is_drawn(puzzle.shape()))
        .map(|puzzle| drawing::boxed(puzzle.board(), &[]));
    let explanation =
        puzzle.map(|puzzle| sentences(explanation(puzzle, &puzzle.analyse())).to_string());
    let question = resolved
        .body
        .value("answer")
        .and(resolved.body.value("ask"));

    let mut context = Context::new();
    context.insert("drawing", &drawing);
    context.insert("explanation", &explanation);
    context.insert("question", &question);
    context
}
