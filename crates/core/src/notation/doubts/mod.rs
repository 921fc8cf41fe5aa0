//! Picks the board and its goal from the candidates, and raises each doubt that the rest of the
//! text gives cause for.

mod extent;
mod gap;
mod goal;
mod order;
mod remarks;
mod roles;
mod size;

use remarks::Remark;

use super::find::{Candidate, candidates};
use super::lexer::scan;
use super::prelude::*;

/// What is known from outside a text.
#[derive(Clone, Copy, Default)]
pub(super) struct Given<'a> {
    /// Whether it was made for something else. If not, a comment is meant to be left out.
    pub is_pasted: bool,
    pub goal: Option<&'a str>,
    pub width: Option<usize>,
}

impl<'a> Given<'a> {
    pub fn new(goal: Option<&'a str>, width: Option<usize>, is_pasted: bool) -> Self {
        Self {
            is_pasted,
            goal,
            width,
        }
    }
}

/// The likeliest board, and what is left beside it and its rivals.
struct Found<'a> {
    source: &'a Source<'a>,
    given: Given<'a>,
    board: Candidate<'a>,
    /// In the order of the text.
    remarks: Vec<Remark<'a>>,
}

pub(super) fn read_text(text: &str, given: Given) -> Result<Reading> {
    let source = scan(text)?;
    let drafts = drafts(&source, given)?;
    let goal = given
        .goal
        .map(scan)
        .transpose()
        .map_err(|it| it.in_goal())?;
    drafts.settle(goal.as_ref().map(given_goal).transpose()?.as_ref())
}

fn given_goal<'a>(source: &'a Source) -> Result<Aim<'a>> {
    let (text, home) = (source.text, Goal::home_named(source.text));
    if let Some(named) = Goal::named(text).map(Aim::Named).or(home.map(Aim::Home)) {
        return Ok(named);
    }
    let mut drafts = drafts(source, Given::default()).map_err(|error| match error.cause {
        Cause::NoBoard => Cause::Goal.error(catalogue::goal_unknown(quoted(text))),
        _ => error.in_goal(),
    })?;
    // The board settles its width and its set of tiles.
    let is_open = |it: &(Cause, _)| !matches!(it.0, Cause::Width(_) | Cause::Tiles);
    let draft = drafts.all.swap_remove(0);
    if drafts.questions.iter().any(is_open) || matches!(draft.goal, Some(Aim::Typed(_))) {
        return Err(ReadError::from(catalogue::goal_in_doubt()).in_goal());
    }
    Ok(Aim::Typed(Ok(draft.board)))
}

fn drafts<'a>(source: &'a Source, given: Given<'a>) -> Result<Drafts<'a>> {
    let mut drafts = Drafts::default();
    let boards = roles::rivals(source, candidates(source))?;
    let mut found = Found {
        source,
        given,
        board: roles::assign(source, &boards, &mut drafts)?,
        remarks: remarks::of(source, &boards),
    };
    for remark in &mut found.remarks {
        remark.place(found.board.lines(), given);
    }
    extent::check(&found, &mut drafts);
    size::check(&found, &mut drafts)?;
    order::check(&found, &mut drafts);
    gap::check(&found, &mut drafts);
    goal::check(&found, &mut drafts);
    remarks::report(&found, &mut drafts);
    Ok(drafts)
}
