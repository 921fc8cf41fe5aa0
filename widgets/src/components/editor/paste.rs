//! Reads a text that was pasted or typed.

use sliding_core::{Goal, Note, ReadError, Reading, Shape, read_pasted};
use sliding_words::{Message, msg};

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

/// If the text speaks of a goal that cannot be read, this also gives the question to ask.
pub fn board(text: &str, width: Option<usize>) -> Result<(Reading, Option<Message>), Refusal> {
    match read_pasted(text, None, width) {
        Err(error) if error.needs_goal() => {
            let reading = read_pasted(text, Some(Goal::Standard.name()), width)?;
            Ok((reading, Some(Message::of(&error))))
        }
        reading => Ok((reading?, None)),
    }
}

/// A flat goal takes the board's width; one with rows of its own is read as it stands.
pub fn goal(text: &str, shape: Shape) -> Result<Reading, Refusal> {
    let read = |width| match read_pasted(text, None, width) {
        // Here a lone board may well be called the goal.
        Err(error) if error.needs_goal() || error.is_only_goal() => {
            sliding_core::read(text, Goal::Standard.name(), width)
        }
        reading => reading,
    };
    match read(Some(shape.columns())).or_else(|_| read(None)) {
        Err(error) if !error.shapes().is_empty() => Err(msg::goal_does_not_fit(shape).into()),
        result => Ok(result?),
    }
}
