//! Gives a role to all that the board leaves over, or asks what it is.

mod brackets;
mod code;
mod columns;
mod facts;
mod gap;
mod goal_words;
mod labels;
mod leftovers;
mod more_rows;
mod next_tiles;
mod roles;
mod sizes;

pub(super) use facts::lists_places;
pub(super) use goal_words::named_goal;
pub(super) use sizes::stated as stated_sizes;

use leftovers::Leftovers;

use super::error::{Cause, ReadError};
use super::find::Candidate;
use super::note::Note;
use super::tokens::Source;
use crate::catalogue;

/// Whose text it is, which decides how far it is trusted.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Origin {
    /// An author or a program wrote it for this reader, so a row in a comment is meant to be out.
    Written,
    /// It was made for something else.
    Pasted,
}

/// What a text holds, with nothing left that could change it.
pub(super) struct Account<'a> {
    pub board: Candidate<'a>,
    pub goal: Option<Candidate<'a>>,
    /// What was left out, and what was assumed of the board.
    pub notes: Vec<Note>,
}

pub(super) fn settle<'a>(
    source: &Source<'a>,
    candidates: Vec<Candidate<'a>>,
    origin: Origin,
) -> Result<Account<'a>, ReadError> {
    let (board, goal) = roles::assign(source, candidates)?;
    if origin == Origin::Pasted && goal.is_none() && roles::is_goal_of_another(source, &board) {
        return Err(Cause::OnlyGoal.error(catalogue::only_the_goal()));
    }
    let leftovers = Leftovers::new(source, &board, goal.as_ref());
    let mut notes = leftovers.notes();
    brackets::check(&leftovers)?;
    code::check(&leftovers)?;
    columns::check(&leftovers)?;
    notes.extend(labels::check(&leftovers)?);
    notes.extend(board.notes.iter().cloned());
    notes.extend(more_rows::check(&leftovers, origin == Origin::Written)?);
    sizes::check(&leftovers)?;
    gap::check(&leftovers)?;
    Ok(Account { board, goal, notes })
}
