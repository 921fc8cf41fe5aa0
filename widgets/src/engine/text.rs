//! Reads the reader's texts: a board, a goal by itself, or a link.

use sliding_core::{Cause, Goal, Note, ReadError, Reading, read_pasted};
use sliding_words::{Message, msg};

use crate::formats::job::Text;
use crate::formats::{Parsed, Refusal, Report};

pub fn board(given: &Text) -> Report {
    let Text { text, width, .. } = given;
    match read_pasted(text, given.goal.as_deref(), *width) {
        Err(question) if *question.cause() == Cause::GoalNeeded => {
            match read_pasted(text, Some(Goal::Standard.name()), *width) {
                Ok(reading) => Report::Refused(Refusal {
                    board_alone: Some(without_note_on_goal(reading)),
                    ..Message::of(&question).into()
                }),
                Err(error) => refused(&error),
            }
        }
        Err(error) => refused(&error),
        Ok(reading) => Report::Parsed(reading.into()),
    }
}

/// A flat goal takes the board's width; one with rows of its own is read as it stands.
pub fn goal(Text { text, shape, .. }: &Text) -> Option<Report> {
    let shape = (*shape)?;
    let reading = lone_goal(text, Some(shape.columns())).or_else(|_| lone_goal(text, None));
    Some(match reading {
        Ok(reading) => Report::Parsed(without_note_on_goal(reading)),
        Err(error) if error.shapes().is_empty() => refused(&error),
        Err(_) => Report::Refused(msg::goal_does_not_fit(shape).into()),
    })
}

pub fn link(query: &str) -> Report {
    match sliding_core::read_link(query) {
        Ok(reading) => Report::Parsed(reading.into()),
        Err(error) => Report::Refused(msg::link_is_damaged(Message::of(&error)).into()),
    }
}

/// Here a text's only board may well be called the goal.
fn lone_goal(text: &str, width: Option<usize>) -> Result<Reading, ReadError> {
    match read_pasted(text, None, width) {
        Err(error) if matches!(error.cause(), Cause::GoalNeeded | Cause::OnlyGoal) => {
            sliding_core::read(text, Goal::Standard.name(), width)
        }
        reading => reading,
    }
}

/// For when the reader is asked for the text's goal, or the text is the goal itself.
fn without_note_on_goal(mut reading: Reading) -> Parsed {
    let notes = &mut reading.assumptions;
    notes.retain(|note| *note != Note::GoalNotRead);
    reading.into()
}

fn refused(error: &ReadError) -> Report {
    Report::Refused(Refusal {
        shapes: error.shapes().to_vec(),
        ..Message::of(error).into()
    })
}
