//! Reads a `sliding:` code span, and computes the value that it names.

use std::ops::Range;

use sliding_core::Reading;
use sliding_words::Message;

use super::{board, shape};
use crate::book::diagnostic::Diagnostic;
use crate::settings::BookGoal;

pub struct Value {
    pub text: Message,
    /// How its board was read, if it is about one.
    pub reading: Option<Reading>,
}

/// Every word that may follow `sliding:`.
pub fn names() -> Vec<&'static str> {
    [board::names(), vec!["replay"], shape::names()].concat()
}

/// The value of a code span such as `inversions 1 2 3/4 5 6/8 7 _`.
pub fn evaluate(code: &str, goal: &BookGoal, span: &Range<usize>) -> Result<Value, Diagnostic> {
    let code = code.trim();
    let (name, argument) = code.split_once(' ').unwrap_or((code, ""));
    if name == "replay" {
        return replay(argument, goal, span);
    }
    if let Some(computed) = shape::compute(name, argument) {
        let text = computed.map_err(|why| Diagnostic::error(why, span))?;
        return Ok(Value {
            text,
            reading: None,
        });
    }
    let Some(compute) = board::named(name) else {
        return Err(Diagnostic::unknown("value", name, &names(), span));
    };
    let reading = read_puzzle(argument, goal, span)?;
    let text = compute(&reading.puzzle).map_err(|why| Diagnostic::error(why, span))?;
    Ok(Value {
        text,
        reading: Some(reading),
    })
}

/// Reads `BOARD` or `BOARD to GOAL`, as values and links give a puzzle.
pub fn read_puzzle(
    text: &str,
    goal: &BookGoal,
    span: &Range<usize>,
) -> Result<Reading, Diagnostic> {
    let usual = goal.text().unwrap_or("standard");
    let (board, goal) = text.split_once(" to ").unwrap_or((text, usual));
    sliding_core::read(board, goal, None).map_err(|error| {
        let diagnostic = Diagnostic::error(error.to_string(), span);
        if error.shapes().is_empty() {
            diagnostic
        } else {
            diagnostic.with_help("end each of its rows with `/`")
        }
    })
}

/// The argument is `BOARD to GOAL by TILES`.
fn replay(argument: &str, goal: &BookGoal, span: &Range<usize>) -> Result<Value, Diagnostic> {
    let Some((puzzle, route)) = argument.split_once(" by ") else {
        let message = "`replay` needs `by`, and the tiles to slide";
        return Err(Diagnostic::error(message, span));
    };
    let reading = read_puzzle(puzzle, goal, span)?;
    let text = board::replay(&reading.puzzle, route).map_err(|why| Diagnostic::error(why, span))?;
    Ok(Value {
        text,
        reading: Some(reading),
    })
}
