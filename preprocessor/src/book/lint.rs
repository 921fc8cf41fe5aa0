//! The third stage: what was probably meant as a directive, but is valid Markdown for something
//! else. It reaches the reader just as it is written, so the book builds, with a warning.

use std::ops::Range;

use crate::book::diagnostic::Diagnostic;
use crate::book::syntax::{Body, Plain, first_line};
use crate::book::{kinds, values};
use crate::spelling::nearest;

const CODE_OPENINGS: [&str; 3] = ["```sliding", "~~~sliding", "`sliding:"];
const LINK_OPENINGS: [&str; 2] = ["](board:", "](<board:"];

/// HTML in which a directive is more likely a sample than a mistake.
const VERBATIM_TAGS: [&str; 5] = ["<!--", "<pre", "<code", "<script", "<textarea"];

/// A warning's message, and its help.
type NearMiss = (&'static str, String);

/// Any warning about a figure's caption, or its other words.
pub fn options(body: &Body) -> Option<Diagnostic> {
    let option = body.settings.iter().find(|it| has_directive(it.value))?;
    let message = format!(
        "`{}` is plain text, so this is shown as it is written",
        option.key
    );
    Some(Diagnostic::warning(message, option.span).with_help("move the value or link to the prose"))
}

/// Any warning about the ordinary Markdown at this `span` of `content`.
pub fn plain(plain: &Plain, content: &str, span: &Range<usize>) -> Option<Diagnostic> {
    let (message, help) = match plain {
        Plain::CodeBlock(info) => in_fence(info),
        Plain::CodeSpan(code) => in_code_span(code),
        Plain::Link(address) => in_address(address),
        Plain::HtmlBlock => in_html(&content[span.clone()]),
        Plain::Text => in_text(content, span.start),
        Plain::Heading => None,
    }?;
    Some(Diagnostic::warning(message, &first_line(content, span)).with_help(help))
}

/// `info` is what follows the backticks, such as `sliding-checker`.
fn in_fence(info: &str) -> Option<NearMiss> {
    let rest = after_our_name(info.trim_matches(['{', '.', '}']))?;
    let word = rest.trim_matches(|c: char| !c.is_alphabetic());
    let kind = kinds::names()
        .into_iter()
        .find(|kind| word.eq_ignore_ascii_case(kind))?;
    let help = format!("for a figure, write `sliding {kind}`");
    Some(("this fence is shown as code, not as a figure", help))
}

fn in_code_span(code: &str) -> Option<NearMiss> {
    let (name, board) = after_our_name(code)?.trim_start().split_once(' ')?;
    let is_like_value = values::names().contains(&name) && board.contains(char::is_numeric);
    let message = "this is shown as code, not as a value";
    is_like_value.then(|| {
        (
            message,
            format!("for a value, start it with `sliding:{name}`"),
        )
    })
}

fn in_address(address: &str) -> Option<NearMiss> {
    let (scheme, _) = address.split_once(':')?;
    let is_like_board = nearest(scheme, &["board"]).is_some();
    let message = "this link loads no board";
    is_like_board.then(|| (message, "start its address with `board:`".into()))
}

/// A link that fails to parse becomes text, and a new piece of text starts at its `]`.
fn in_text(content: &str, start: usize) -> Option<NearMiss> {
    let (before, text) = content.split_at_checked(start)?;
    let is_like_link = LINK_OPENINGS
        .iter()
        .any(|opening| text.starts_with(opening));
    let is_escaped = before.ends_with('\\');
    let message = "this is shown as text, not as a link";
    let help = "keep it on one line, in angle brackets: `(<board:1 2/3 _>)`";
    (is_like_link && !is_escaped).then(|| (message, help.into()))
}

fn in_html(block: &str) -> Option<NearMiss> {
    let is_verbatim = VERBATIM_TAGS.iter().any(|tag| block.contains(tag));
    let message = "a directive inside HTML is shown as it is written";
    let help = "leave a blank line after the HTML tag";
    (has_directive(block) && !is_verbatim).then(|| (message, help.into()))
}

/// What follows a first word such as `Sliding` or `slidng`.
fn after_our_name(text: &str) -> Option<&str> {
    let (first, rest) = text.split_once(|c: char| !c.is_alphabetic())?;
    nearest(first, &["sliding"]).map(|_| rest)
}

fn has_directive(text: &str) -> bool {
    let mut openings = CODE_OPENINGS.iter().chain(&LINK_OPENINGS);
    openings.any(|opening| text.contains(opening))
}
