//! Boards as people write them.

mod dressed;
mod forms;
mod fuzzed;
mod goals;
mod ignored;
mod options;
mod posts;
mod questions;
mod refusals;
mod surroundings;

use sliding_core::read;

const EIGHT: &str = "2 8 3/1 0 4/7 6 5";
const GAP_FIRST: &str = "0 8 3/1 2 4/7 6 5";
const GAP_LAST: &str = "2 8 3/1 5 4/7 6 0";
const FIFTEEN: &str = "2 1 12 4/5 11 0 8/15 10 6 3/13 9 14 7";
const WIDE: &str = "2 7 3 1/4 0 6 5";

#[track_caller]
fn all_read_as(board: &str, texts: &[&str]) {
    let outcome =
        |text: &str| read(text, "standard", None).map(|reading| reading.puzzle.board().to_string());
    let wrong = texts
        .iter()
        .filter(|text| outcome(text).as_deref() != Ok(board));
    let wrong: Vec<String> = wrong
        .map(|text| format!("{text:?} gave {:?}", outcome(text)))
        .collect();
    assert!(wrong.is_empty(), "should be {board}:\n{}", wrong.join("\n"));
}

#[track_caller]
fn all_refused(cases: &[(&str, &str)]) {
    let outcome = |text: &str| match read(text, "standard", None) {
        Ok(reading) => format!("the board {}", reading.puzzle.board()),
        Err(error) => error.to_string(),
    };
    let wrong = cases
        .iter()
        .filter(|(text, words)| !outcome(text).contains(words));
    let wrong: Vec<String> = wrong
        .map(|(text, words)| format!("{text:?} gave {:?}, not {words:?}", outcome(text)))
        .collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}
