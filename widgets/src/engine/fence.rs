//! Reads a fence's boards at build time, so that its figure needs no parser in the browser.

use sliding_core::{Goal, Reading, Shape};
use sliding_words::Message;

use crate::formats::options::{Number, Size};
use crate::formats::{PUZZLE, Parsed, Query, SetupError, Value, size};

const WIDTH: Number = Number {
    name: "width",
    least: 1,
    most: Shape::MAX_SIDE,
};

/// Reads a board's text, with the `goal` and `width` of its fence's options.
pub fn read(board: &str, options: &Query) -> Result<Reading, SetupError> {
    let goal = options.get("goal").unwrap_or(Goal::Standard.name());
    sliding_core::read(board, goal, WIDTH.read(options)?).map_err(|error| {
        if error.is_about_goal() {
            SetupError::goal(Message::of(&error))
        } else {
            SetupError::board(Message::of(&error))
        }
    })
}

/// A figure's `data-setup`: its options, with its boards as they were [`read`]. It fails if the
/// fence has a `size` to deal boards of, and a goal that does not fit that.
pub fn setup(mut options: Query, boards: Vec<Reading>) -> Result<Query, SetupError> {
    let dealt = options.get(Size::NAME).and_then(size::parse);
    match dealt.and_then(|shape| Goal::Standard.board(shape).ok()) {
        _ if !boards.is_empty() => options.remove("goal"),
        Some(board) => {
            let goal = read(&board.to_string(), &options)?.puzzle.goal().print();
            options.set("goal", &goal);
        }
        None => {}
    }
    options.remove(WIDTH.name);
    let boards: Vec<Parsed> = boards.into_iter().map(for_page).collect();
    Ok(options.with(PUZZLE, &boards))
}

/// The reader never saw the author's text, and is told of it only if letters became numbers.
fn for_page(reading: Reading) -> Parsed {
    if reading.labels.is_empty() {
        return reading.puzzle.into();
    }
    reading.into()
}
