//! The directives within a line of prose: `sliding:` values and `board:` links.

use std::ops::Range;

use sliding_core::Puzzle;
use sliding_lessons::values as live_values;
use sliding_widgets::formats::Pages;
use sliding_words::Message;

use super::assumptions;
use crate::book::diagnostic::Diagnostic;
use crate::book::values::{self, board, shape};
use crate::settings::BookGoal;

pub struct Link {
    pub puzzle: Puzzle,
    /// The checker's page, from the book's root.
    pub page: String,
}

/// The value of a code span such as `inversions 1 2 3/4 5 6/8 7 _`.
pub fn evaluate(
    code: &str,
    goal: &BookGoal,
    span: &Range<usize>,
) -> Result<Message, Vec<Diagnostic>> {
    let code = code.trim();
    let (name, argument) = code.split_once(' ').unwrap_or((code, ""));
    let value = if let Some(compute) = board::named(name) {
        if argument.is_empty() {
            return Err(needs_board(name, span).into());
        }
        compute(&read_puzzle(argument, goal, span)?)
    } else if let Some(value) = shape::compute(name, argument) {
        value
    } else if name == "replay" {
        match argument.split_once(" by ") {
            Some((puzzle, route)) => board::replay(&read_puzzle(puzzle, goal, span)?, route),
            None => Err("`replay` needs `by`, and the tiles to slide".into()),
        }
    } else {
        return Err(Diagnostic::unknown("value", name, &values::names(), span).into());
    };
    value.map_err(|why| Diagnostic::error(why, span).into())
}

/// For a value that cannot follow a figure.
fn needs_board(name: &str, span: &Range<usize>) -> Diagnostic {
    let live = Vec::from_iter(live_values::names()).join("`, `");
    Diagnostic::error(format!("`{name}` needs a board after it"), span)
        .with_help(format!("only these follow a figure: `{live}`"))
}

/// The link whose address is `board:` and then `board`. Fails if the book has no checker.
pub fn link(
    board: &str,
    goal: &BookGoal,
    link_targets: &Pages,
    span: &Range<usize>,
) -> Result<Link, Vec<Diagnostic>> {
    let puzzle = read_puzzle(board, goal, span)?;
    let Some(page) = link_targets.checker.clone() else {
        let error = Diagnostic::error("this link has no checker to go to", span);
        return Err(error
            .with_help("add a `sliding checker` fence to a chapter")
            .into());
    };
    Ok(Link { puzzle, page })
}

/// Reads `BOARD` or `BOARD to GOAL`. Fails if that takes a guess that could change the verdict.
fn read_puzzle(
    text: &str,
    goal: &BookGoal,
    span: &Range<usize>,
) -> Result<Puzzle, Vec<Diagnostic>> {
    let usual = goal.text().unwrap_or("standard");
    let (board, goal) = text.split_once(" to ").unwrap_or((text, usual));
    let reading = sliding_core::read(board, goal, None).map_err(|error| {
        let diagnostic = Diagnostic::error(error.to_string(), span);
        if error.shapes().is_empty() {
            diagnostic
        } else {
            diagnostic.with_help("end each of its rows with `/`")
        }
    })?;
    let errors = assumptions::errors(&reading, span);
    if errors.is_empty() {
        Ok(reading.puzzle)
    } else {
        Err(errors)
    }
}
