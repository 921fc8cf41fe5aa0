//! A `board:` link, which loads its board into the book's checker.

use std::ops::Range;

use sliding_core::Reading;
use sliding_widgets::formats::Pages;

use crate::book::diagnostic::Diagnostic;
use crate::book::values;
use crate::settings::BookGoal;

pub struct Link {
    pub reading: Reading,
    /// The checker's page, from the book's root.
    pub page: String,
    /// Where the link's words are.
    pub words: Range<usize>,
}

pub fn resolve(
    board: &str,
    goal: &BookGoal,
    words: &Range<usize>,
    span: &Range<usize>,
    link_targets: &Pages,
) -> Result<Link, Diagnostic> {
    let reading = values::read_puzzle(board, goal, span)?;
    let Some(page) = link_targets.checker() else {
        let error = Diagnostic::error("this link has no checker to go to", span);
        return Err(error.with_help("add a `sliding checker` fence to a chapter"));
    };
    Ok(Link {
        reading,
        page,
        words: words.clone(),
    })
}
