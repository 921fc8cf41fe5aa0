//! Computes the answers that a question names, so that its figure has only texts to compare.

use std::ops::Range;

use sliding_core::Puzzle;
use sliding_phrase::English;
use sliding_widgets::formats::Query;
use sliding_words::with_language;

use super::inline;
use crate::book::diagnostic::Diagnostic;
use crate::book::syntax::Body;
use crate::book::values::board;
use crate::settings::BookGoal;

/// Puts the values of `answer` and `wrong` among the `options`. One that names no board is about
/// the `puzzle`.
pub fn compute_answers(
    body: &Body,
    puzzle: Option<&Puzzle>,
    goal: &BookGoal,
    options: &mut Query,
) -> Result<(), Vec<Diagnostic>> {
    for setting in ["answer", "wrong"]
        .map(|key| body.setting(key))
        .into_iter()
        .flatten()
    {
        let mut answers = Vec::new();
        for code in setting.value.split('|').map(str::trim) {
            // Answers are compared in English, whatever the book's language.
            answers.push(with_language(&English, || {
                answer(code, puzzle, goal, setting.span)
            })?);
        }
        options.set(setting.key, &answers.join("|"));
    }
    Ok(())
}

fn answer(
    code: &str,
    puzzle: Option<&Puzzle>,
    goal: &BookGoal,
    span: &Range<usize>,
) -> Result<String, Vec<Diagnostic>> {
    let value = match board::named(code).zip(puzzle) {
        Some((compute, puzzle)) => compute(puzzle).map_err(|why| Diagnostic::error(why, span))?,
        None if code.contains(' ') => inline::evaluate(code, goal, span)?,
        // A number or a word stands for itself, and the figure checks that it can be given.
        None => return Ok(code.into()),
    };
    Ok(value.to_string().replace(',', ""))
}
