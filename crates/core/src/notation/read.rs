//! Pairs a board with its goal.

use std::str::FromStr;

use super::account::Origin;
use super::contents::{Contents, OwnGoal};
use super::error::{Cause, ReadError, quoted};
use super::note::Note;
use super::reading::Reading;
use super::twins;
use crate::board::Board;
use crate::catalogue;
use crate::goal::Goal;
use crate::puzzle::Puzzle;
use crate::shape::{BoardError, Shape};

/// Reads a board as people write them, and a goal: `standard`, `gap-first`, `spiral` or a board.
///
/// Tiles may repeat, or spell words, when a typed goal has the same ones.
/// A text is accepted when it has one sensible reading. `width` settles the shape of a flat list.
///
/// ```
/// let reading = sliding_core::read("start = [4, 1, 3, 7, 9, 5, 8, 2, 6]", "spiral", None)?;
/// assert_eq!(reading.puzzle.board().to_string(), "4 1 3/7 0 5/8 2 6");
/// assert!(reading.notes.contains(&"9 read as the gap".to_string()));
///
/// let unsure = sliding_core::read("1 2 3 4 5 0", "standard", None).unwrap_err();
/// assert_eq!(unsure.shapes().len(), 2);
/// # Ok::<(), sliding_core::ReadError>(())
/// ```
///
/// # Errors
///
/// If either text has no reading or more than one, or the goal does not fit the board. When only
/// the width is in doubt, [`ReadError::shapes`] lists the choices.
pub fn read(board: &str, goal: &str, width: Option<usize>) -> Result<Reading, ReadError> {
    read_text(board, Some(goal), width, Origin::Written)
}

/// With no goal given, the text's own is used, or else the standard one.
pub(super) fn read_text(
    text: &str,
    goal: Option<&str>,
    width: Option<usize>,
    origin: Origin,
) -> Result<Reading, ReadError> {
    let mut board = Contents::of(text, width, origin)?;
    let own = board.goal.take();
    let Some(given) = goal else {
        return with_own_goal(board, own);
    };
    let own = own.map(|own| match own {
        OwnGoal::Board(Ok(goal)) => goal
            .tiles
            .numbered
            .ok()
            .map(|goal| Goal::Custom(goal.board)),
        OwnGoal::Named(goal) => Some(goal),
        _ => None,
    });
    let reading = match Goal::named(given) {
        Some(goal) => with_named_goal(board, goal),
        None => {
            let shape = board.tiles.faces.shape;
            let goal = read_goal(given, shape)?;
            with_typed_goal(board, goal)
        }
    }?;
    Ok(match own {
        Some(own) => reading.overruling(own.as_ref()),
        None => reading,
    })
}

fn with_own_goal(mut board: Contents, goal: Option<OwnGoal>) -> Result<Reading, ReadError> {
    board
        .notes
        .extend(goal.is_some().then_some(Note::GoalFromText));
    match goal {
        Some(OwnGoal::Board(goal)) => {
            with_typed_goal(board, *goal.map_err(ReadError::in_goal)?).map(Reading::with_goal_named)
        }
        Some(OwnGoal::Named(goal)) => with_named_goal(board, goal),
        // A fault in the board comes first, as no goal would mend it.
        Some(OwnGoal::Mentioned(question)) => board.tiles.numbered.and(Err(question)),
        None => with_named_goal(board, Goal::Standard),
    }
}

fn with_named_goal(board: Contents, goal: Goal) -> Result<Reading, ReadError> {
    let numbered = board.tiles.numbered?;
    let puzzle = Puzzle::new(numbered.board, goal)?;
    Ok(Reading::new(puzzle, board.notes, numbered.labels))
}

fn with_typed_goal(mut board: Contents, goal: Contents) -> Result<Reading, ReadError> {
    let shapes = [&board, &goal].map(|contents| contents.tiles.faces.shape);
    if shapes[0] != shapes[1] {
        return Err(BoardError::GoalShape(shapes[0], shapes[1]).into());
    }
    let of_goal = goal.notes.into_iter().map(Box::new).map(Note::InGoal);
    board.notes.extend(of_goal);
    match (&board.tiles.numbered, goal.tiles.numbered) {
        (_, Ok(goal)) => with_named_goal(board, Goal::Custom(goal.board)),
        (Ok(_), Err(error)) => Err(error.in_goal()),
        (Err(_), Err(_)) => twins::pair(&board.tiles.faces, &goal.tiles.faces, board.notes),
    }
}

fn read_goal(text: &str, shape: Shape) -> Result<Contents, ReadError> {
    let is_a_name = text
        .chars()
        .all(|c| c.is_alphabetic() || "-_. ".contains(c))
        && text.split_whitespace().all(|word| word.len() > 1);
    // A flat goal takes the board's width; one with rows of its own is read as it stands.
    let goal = Contents::of(text, Some(shape.columns()), Origin::Written)
        .or_else(|_| Contents::of(text, None, Origin::Written));
    match goal {
        Ok(Contents {
            goal: Some(OwnGoal::Board(_)),
            ..
        }) => Err(ReadError::of_boards(2).in_goal()),
        Ok(goal) if goal.tiles.faces.shape == shape || !is_a_name => Ok(goal),
        Err(error) if !is_a_name => Err(error.in_goal()),
        _ => Err(Cause::Goal.error(catalogue::goal_unknown(quoted(text)))),
    }
}

/// Reads a board as [`read`] does, without saying what was assumed.
///
/// # Errors
///
/// If the text has no reading, or more than one.
impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Ok(Contents::of(text, None, Origin::Written)?
            .tiles
            .numbered?
            .board)
    }
}
