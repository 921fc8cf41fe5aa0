//! A question about a text, with each answer as the arguments that select it.

use anyhow::{Error, anyhow};
use sliding_core::{Board, Cause, Choice, GAP, Goal, ReadError, moves};

/// A larger board is not spelled out.
const MOST_SQUARES: usize = 400;

/// Adds a line for each reading to an error's message.
pub fn with_choices(error: &ReadError) -> Error {
    let how = match error.cause() {
        _ if error.choices().is_empty() => "",
        Cause::Width(_) => " Choose with --width.",
        Cause::GoalNeeded => " Choose with --goal.",
        _ => " Give one of these in place of the text.",
    };
    let lines = error.choices().iter().map(|it| line(it, error.cause()));
    anyhow!("{error}{how}{}", String::from_iter(lines))
}

fn line(Choice { label, reading, .. }: &Choice, cause: &Cause) -> String {
    let (puzzle, labels) = (&reading.puzzle, &reading.labels);
    let board = argument(puzzle.board(), labels);
    // Other faces may be a board only beside a goal that spells them out.
    let is_numbered = labels.is_empty() || *cause == Cause::Tiles;
    let goal = match (puzzle.goal(), puzzle.goal().gap_home()) {
        _ if !reading.has_goal => None,
        (_, Some(home)) if is_numbered => Some(format!("gap-at-{home}")),
        (Goal::Custom(goal), _) => Some(argument(goal, labels)),
        (common, _) => Some(common.name().into()),
    };
    let mut line = format!("\n  {label}: {board}");
    line.extend(goal.map(|goal| format!(" --goal {goal}")));
    if let Cause::Width(_) = cause {
        line += &format!(" --width {}", puzzle.shape().columns());
    }
    line
}

/// The board in quotes, with its tiles' own faces.
fn argument(board: &Board, labels: &[String]) -> String {
    let face = |&tile: &u32| match tile {
        GAP => "_".into(),
        _ => moves::face(tile, labels),
    };
    let row = |row: &[u32]| Vec::from_iter(row.iter().map(face)).join(" ");
    match board.shape() {
        shape if shape.squares() > MOST_SQUARES => "…".into(),
        _ if labels.is_empty() => format!("\"{board}\""),
        shape if shape.rows() == 1 => format!("\"{}/\"", row(board.cells())),
        _ => format!("\"{}\"", Vec::from_iter(board.rows().map(row)).join("/")),
    }
}
