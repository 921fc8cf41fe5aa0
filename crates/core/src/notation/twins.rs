//! Boards whose tiles only make sense beside their goal: words, identical tiles, and sets with one
//! tile missing.

use super::prelude::*;

/// Numbers the tiles by their values, and identical ones in reading order. With the reading come
/// the values, from the gap's on. None unless there is just one gap.
fn numbered(grid: &Grid) -> Option<(Reading, Vec<u32>)> {
    // Beside a gap of its own, X is a letter like any other.
    let values = grid.values(usize::MAX).ok()?;
    let mut order = Vec::from_iter(0..values.len());
    order.sort_by_key(|&cell| values[cell]);
    let mut cells = vec![GAP; order.len()];
    for (tile, &cell) in (0..).zip(&order) {
        cells[cell] = tile;
    }
    let board = Board::from_arrangement(grid.shape().ok()?, cells);
    let mut reading = Reading::from(Puzzle::between(&board, &board));
    let faces = grid.faces(&board).into_iter();
    reading.labels = faces.map(|face| face.to_ascii_uppercase()).collect();
    let values = Vec::from_iter(order.iter().map(|&cell| values[cell]));
    (values[0] == GAP && values[1] != GAP).then_some((reading, values))
}

/// Pairs the board's tiles with the goal's. Identical tiles pair off in reading order, unless two
/// must trade places for the board to be solved. None if either is no set of tiles.
pub(super) fn pair(board: &Grid, goal: &Grid) -> Option<Result<Reading>> {
    let ((mut reading, own), (goal, wanted)) = (numbered(board)?, numbered(goal)?);
    let sizes = (reading.puzzle.shape(), goal.puzzle.shape());
    if sizes.0 != sizes.1 {
        return Some(Err(BoardError::GoalShape(sizes.0, sizes.1).into()));
    } else if let Some(at) = (1..own.len()).find(|&at| own[at] != wanted[at]) {
        return Some(Err(Cause::Goal.error(if own[at] < wanted[at] {
            catalogue::board_has_more_of_tile(quoted(&reading.labels[at - 1]))
        } else {
            catalogue::goal_has_more_of_tile(quoted(&goal.labels[at - 1]))
        })));
    }
    let puzzle = Puzzle::between(reading.puzzle.board(), goal.puzzle.board());
    let mut notes = vec![Note::Other(catalogue::note_numbered_by_faces())];
    let twins = (2..own.len()).filter(|&tile| own[tile - 1] == own[tile]);
    let trade = puzzle.best_swap(&mut twins.map(|tile| (tile as u32 - 1, tile as u32)));
    reading.puzzle = puzzle.clone();
    if let Some((a, b)) = trade.filter(|_| !puzzle.shape().is_line() && !puzzle.is_solvable()) {
        let place = |tile: u32| board.place(puzzle.board().places()[tile as usize]);
        let face = &reading.labels[a as usize - 1];
        let note = catalogue::note_twins_traded(face, place(a), place(b));
        notes.push(Note::Other(note));
        reading.puzzle = puzzle.swapped(a, b)?;
    }
    Some(Ok(reading.after(notes)))
}

/// Many programs number every square, and blank any one. If the tiles are such a set, this gives
/// the square whose tile is missing, from 0, and the reading in which that is the gap's home.
pub(super) fn with_missing_tile(grid: &Grid) -> Option<(usize, Reading)> {
    let (reading, values) = numbered(grid)?;
    let missing = (0..values.len()).find(|&at| values[at] as usize != at)?;
    let is_set = (missing..values.len()).all(|at| values[at] as usize == at + 1);
    let goal = Goal::with_gap_at(grid.shape().ok()?, missing - 1).filter(|_| is_set)?;
    let reading = reading.with_goal(goal).ok()?;
    let note = Note::Other(catalogue::note_tile_missing(missing));
    Some((missing - 1, reading.after(vec![note])))
}
