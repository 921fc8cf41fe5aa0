//! Checks a fence's `expect` line, so that the prose cannot drift from the board.

use std::ops::Range;

use sliding_core::Puzzle;
use sliding_phrase::English;
use sliding_words::with_language;

use super::board;
use crate::book::diagnostic::Diagnostic;

const VERDICTS: [&str; 2] = ["solvable", "unsolvable"];

/// An error for each claim that fails, in a list such as `unsolvable; inversions 1`.
pub fn check_claims(claims: &str, puzzle: &Puzzle, span: &Range<usize>) -> Vec<Diagnostic> {
    claims
        .split(';')
        .filter_map(|claim| check_claim(claim.trim(), puzzle, span).err())
        .collect()
}

/// A claim is a verdict, or a value's name and what it should be.
fn check_claim(claim: &str, puzzle: &Puzzle, span: &Range<usize>) -> Result<(), Diagnostic> {
    let (name, expected) = match claim.split_once(' ') {
        Some((name, expected)) => (name, expected.trim()),
        None if VERDICTS.contains(&claim) => ("verdict", claim),
        None => return Err(Diagnostic::unknown("verdict", claim, &VERDICTS, span)),
    };
    if is_two_claims(name, expected) {
        let error = Diagnostic::error("these claims run together", span);
        return Err(error.with_help("part them with `;`"));
    }
    let Some(compute) = board::named(name) else {
        return Err(Diagnostic::unknown("value", name, &board::names(), span));
    };
    // Claims are written in English, like the rest of a directive, whatever the book's language.
    let found = with_language(&English, || compute(puzzle).map(|value| value.to_string()))
        .map_err(|why| Diagnostic::error(why, span))?;
    // A number may be written with or without its thousands separators.
    if found.replace(',', "") == expected.replace(',', "") {
        return Ok(());
    }
    let message = format!("`expect` says {claim}, but this board’s {name} is {found}");
    let help = "mend the board, or the claim and the prose that relies on it";
    Err(Diagnostic::error(message, span).with_help(help))
}

/// Whether a verdict is joined to another claim, as in `unsolvable, inversions 1`.
fn is_two_claims(name: &str, expected: &str) -> bool {
    let starts_with_verdict = VERDICTS.contains(&name.trim_end_matches(','));
    let ends_with_verdict = VERDICTS.iter().any(|verdict| expected.ends_with(verdict));
    starts_with_verdict || (ends_with_verdict && name != "verdict")
}
