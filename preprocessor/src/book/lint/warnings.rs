//! Runs the lints that apply to a resolved node.

use std::ops::Range;

use super::{assumptions, near_misses};
use crate::book::diagnostic::Diagnostic;
use crate::book::resolve::{Resolved, ResolvedFigure};
use crate::book::syntax::first_line;

/// The warnings about the node at this `span` of `content`.
pub fn warnings(resolved: &Resolved, content: &str, span: &Range<usize>) -> Vec<Diagnostic> {
    match resolved {
        Resolved::Figure(figure) => about_figure(figure),
        // Its page is linted when that is expanded.
        Resolved::Data(_) => Vec::new(),
        Resolved::Value(value) => match &value.reading {
            Some(reading) => assumptions::warnings(reading, span),
            None => Vec::new(),
        },
        Resolved::Link(link) => assumptions::warnings(&link.reading, span),
        Resolved::Plain(plain) => match near_misses::in_plain(plain, content, span) {
            Some(near_miss) => vec![near_miss.at(&first_line(content, span))],
            None => Vec::new(),
        },
    }
}

fn about_figure(figure: &ResolvedFigure) -> Vec<Diagnostic> {
    let mut warnings = Vec::new();
    if let Some(caption) = figure.body.setting("caption")
        && let Some(near_miss) = near_misses::in_caption(caption.value)
    {
        warnings.push(near_miss.at(caption.span));
    }
    for (reading, span) in &figure.readings {
        warnings.extend(assumptions::warnings(reading, span));
    }
    warnings
}
