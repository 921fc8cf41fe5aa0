//! `solve`'s route, written as it comes.

use std::io::{self, Write};

use sliding_core::moves::Notation;
use sliding_core::{Board, Reading};
use sliding_words::{Message, moves, msg};

use crate::cli::boards::answer::{self, Found, Solution};

/// Writes the solution's parts with `separator` between them.
pub fn write(
    output: &mut impl Write,
    solution: &Solution,
    reading: &Reading,
    separator: &str,
) -> io::Result<()> {
    let (puzzle, labels) = (&reading.puzzle, &reading.labels);
    let board = &mut puzzle.board().clone();
    match &solution.found {
        Found::Nothing => write!(output, "{}", msg::no_route()),
        _ if puzzle.is_solved() => write!(output, "{}", msg::already_solved()),
        Found::Route(route) => {
            let length = moves::length(route.tiles.len(), route.lower_bound);
            for part in [&length].into_iter().chain(&solution.caveat) {
                write!(output, "{part}{separator}")?;
            }
            write_moves(output, solution.notation, board, &route.tiles, labels)
        }
        Found::Method => {
            let mut length = 0;
            for stage in answer::stages(puzzle) {
                write!(output, "{} ", msg::sentence(moves::instruction(stage.step)))?;
                write_moves(output, solution.notation, board, &stage.tiles, labels)?;
                write!(output, "{separator}")?;
                length += stage.tiles.len();
            }
            if puzzle.is_solvable() {
                write!(output, "{}", msg::solved_in(length))
            } else {
                write!(output, "{}", msg::as_near_as_possible())
            }
        }
    }
}

/// Writes the moves under their heading, and makes them on the board.
fn write_moves(
    output: &mut impl Write,
    notation: Notation,
    board: &mut Board,
    tiles: &[u32],
    labels: &[String],
) -> io::Result<()> {
    let (before, after) =
        Message::around(&|it| msg::written_route(moves::heading(notation), it.to_string()));
    output.write_all(before.as_bytes())?;
    for (at, written) in moves::spell(notation, board, tiles, labels).enumerate() {
        let space = if at > 0 { " " } else { "" };
        write!(output, "{space}{written}")?;
        board.slide(tiles[at]);
    }
    output.write_all(after.as_bytes())
}
