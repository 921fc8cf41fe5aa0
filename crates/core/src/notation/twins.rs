//! Boards whose tiles only make sense beside their goal: words, and identical tiles.

use super::error::{Cause, ReadError, quoted};
use super::note::Note;
use super::reading::Reading;
use super::tiles::Faces;
use crate::board::Board;
use crate::catalogue;
use crate::gap::GAP;
use crate::goal::Goal;
use crate::puzzle::Puzzle;
use crate::shape::Shape;

/// A board's cells in the order that numbers them: alphabetically, then by place. The gap is first.
fn in_order(faces: &[u32]) -> Vec<usize> {
    // A face is a letter or a number below the count, so counting sorts them.
    let mut starts = vec![0; faces.len().max(36) + 2];
    for &face in faces {
        starts[face as usize + 1] += 1;
    }
    for at in 1..starts.len() {
        starts[at] += starts[at - 1];
    }
    let mut order = vec![0; faces.len()];
    for (cell, &face) in faces.iter().enumerate() {
        order[starts[face as usize]] = cell;
        starts[face as usize] += 1;
    }
    order
}

fn numbered(shape: Shape, order: &[usize]) -> Board {
    let mut cells = vec![GAP; order.len()];
    for (tile, &cell) in order.iter().enumerate() {
        cells[cell] = tile as u32;
    }
    Board::from_arrangement(shape, cells)
}

/// Pairs the board's tiles with the goal's. Identical tiles pair off in reading order, unless two
/// must trade places for the board to be solved.
pub(super) fn pair(
    board: &Faces,
    goal: &Faces,
    mut notes: Vec<Note>,
) -> Result<Reading, ReadError> {
    let from = in_order(&board.values);
    let to = in_order(&goal.values);
    let unlike = from
        .iter()
        .zip(&to)
        .find(|&(&from, &to)| board.values[from] != goal.values[to]);
    if let Some((&from, &to)) = unlike {
        let message = if board.values[from] < goal.values[to] {
            catalogue::board_has_more_of_tile(quoted(&board.written[from]))
        } else {
            catalogue::goal_has_more_of_tile(quoted(&goal.written[to]))
        };
        return Err(Cause::Goal.error(message));
    }
    let mut puzzle = Puzzle::new(
        numbered(board.shape, &from),
        Goal::Custom(numbered(goal.shape, &to)),
    )?;
    let labels: Vec<String> = to[1..]
        .iter()
        .map(|&cell| goal.written[cell].to_ascii_uppercase())
        .collect();
    notes.push(Note::NumberedByFaces);

    let twins = (2..to.len()).filter(|&tile| goal.values[to[tile - 1]] == goal.values[to[tile]]);
    let trade = puzzle.best_swap(&mut twins.map(|tile| (tile as u32 - 1, tile as u32)));
    if let Some((a, b)) = trade.filter(|_| !puzzle.shape().is_line() && !puzzle.is_solvable()) {
        let places = [a, b].map(|tile| board.shape.place(from[tile as usize]));
        let face = labels[a as usize - 1].clone();
        notes.push(Note::TwinsTraded { face, places });
        puzzle = puzzle.swapped(a, b).unwrap_or(puzzle);
    }
    Ok(Reading::new(puzzle, notes, labels))
}
