//! `solve`'s route, written as it comes.

use std::io::{self, Write};

use sliding_core::{Board, Reading};
use sliding_words::moves::{self, Notation};
use sliding_words::{Message, msg};

use crate::cli::boards::answer::{self, Found, Solution};

/// Writes the solution's parts with `separator` between them.
pub fn write(
    output: &mut impl Write,
    solution: &Solution,
    reading: &Reading,
    separator: &str,
) -> io::Result<()> {
    let puzzle = &reading.puzzle;
    let mut writer = MoveWriter {
        board: puzzle.board().clone(),
        notation: solution.notation,
        labels: &reading.labels,
    };
    match &solution.found {
        Found::Nothing => write!(output, "{}", msg::no_route()),
        _ if puzzle.is_solved() => write!(output, "{}", msg::already_solved()),
        Found::Route(route) => {
            let length = moves::length(route.tiles.len(), route.lower_bound);
            for part in [&length].into_iter().chain(&solution.caveat) {
                write!(output, "{part}{separator}")?;
            }
            writer.write(output, &route.tiles)
        }
        Found::Method => {
            let mut length = 0;
            for stage in answer::stages(puzzle) {
                write!(output, "{} ", msg::sentence(moves::instruction(stage.step)))?;
                writer.write(output, &stage.tiles)?;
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

struct MoveWriter<'a> {
    /// Directions depend on where the tiles are, so this follows the moves.
    board: Board,
    notation: Notation,
    labels: &'a [String],
}

impl MoveWriter<'_> {
    fn write(&mut self, output: &mut impl Write, tiles: &[u32]) -> io::Result<()> {
        let heading = self.notation.heading();
        let route = |moves: Message| msg::written_route(heading.clone(), moves.to_string());
        let (before, after) = Message::around(&route);
        output.write_all(before.as_bytes())?;
        for (at, slide) in moves::slides(&self.board, tiles.iter().copied()).enumerate() {
            let space = if at > 0 { " " } else { "" };
            write!(output, "{space}{}", self.notation.spell(slide, self.labels))?;
            self.board.slide(slide.0);
        }
        output.write_all(after.as_bytes())
    }
}
