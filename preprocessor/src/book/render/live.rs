//! Prose that follows a figure. The page has the example's; `widgets/src/dom/prose.rs` changes it.

use mdbook_core::utils::escape_html_attribute;

use super::splice::Splice;
use super::templates::Format;
use crate::book::resolve::cases::Condition;
use crate::book::resolve::followed::Followed;
use crate::book::syntax::Case;

/// The value of this `name`. Its `text` is empty in a case that the example does not have.
pub fn value(name: &str, text: &str, figure: u32) -> String {
    format!(r#"<span data-follows="{figure}" data-shows="{name}">{text}</span>"#)
}

/// Shows the example's case. In HTML the others keep their links and emphasis, for mdBook to
/// render, and have their words in attributes, which search and a page with no script pass over.
pub fn case(case: &Case, when: &Condition, figure: &Followed, format: Format) -> Vec<Splice> {
    let is_shown = when.holds(figure.situation());
    let before_body = case.mark.start..case.body.start;
    match format {
        Format::Markdown if is_shown => return vec![Splice::new(before_body, "")],
        Format::Markdown => return vec![Splice::new(case.mark.start..case.body.end, "")],
        Format::Html => {}
    }
    let opening = format!(
        r#"<span data-follows="{}" data-if="{}" data-unless="{}"{}>"#,
        figure.name,
        when.own,
        when.rivals,
        if is_shown { "" } else { " hidden" },
    );
    let mut splices = vec![
        Splice::new(before_body, opening),
        Splice::new(case.body.end..case.body.end, "</span>"),
    ];
    for (span, words) in case.words.iter().filter(|_| !is_shown) {
        // A bar would end a table's cell.
        let words = escape_html_attribute(words).replace('|', "&#124;");
        let element = format!(r#"<span data-words="{words}"></span>"#);
        splices.push(Splice::new(span.clone(), element));
    }
    splices
}
