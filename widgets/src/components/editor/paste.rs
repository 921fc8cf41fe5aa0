//! Reads a text that was pasted or typed.

use sliding_core::{Note, ReadError, Reading, Shape, read_pasted};
use sliding_explain::{Message, msg};

/// Why a text was not read.
#[derive(Clone, PartialEq)]
pub struct Refusal {
    pub why: Message,
    /// The shapes to choose from, if all that the text lacks is a width.
    pub shapes: Vec<Shape>,
}

impl From<Message> for Refusal {
    fn from(why: Message) -> Self {
        let shapes = Vec::new();
        Self { why, shapes }
    }
}

impl From<ReadError> for Refusal {
    fn from(error: ReadError) -> Self {
        Self {
            why: Message::of(&error),
            shapes: error.shapes().to_vec(),
        }
    }
}

pub fn has_goal(reading: &Reading) -> bool {
    reading.assumptions.contains(&Note::GoalFromText)
}

/// A goal that the reader has `chosen` wins over the text's own, if it fits the board.
pub fn board(text: &str, width: Option<usize>, chosen: Option<String>) -> Result<Reading, Refusal> {
    let own = read_pasted(text, None, width);
    let is_about_goal = own.as_ref().map_or_else(ReadError::is_about_goal, has_goal);
    let chosen = chosen.filter(|_| is_about_goal);
    let overruled = chosen.and_then(|goal| read_pasted(text, Some(&goal), width).ok());
    Ok(overruled.map_or(own, Ok)?)
}

/// A flat goal takes the board's width; one with rows of its own is read as it stands.
pub fn goal(text: &str, shape: Shape) -> Result<Reading, Refusal> {
    let read = |width| read_pasted(text, None, width);
    match read(Some(shape.columns())).or_else(|_| read(None)) {
        Err(error) if !error.shapes().is_empty() => Err(msg::goal_does_not_fit(shape).into()),
        result => Ok(result?),
    }
}
