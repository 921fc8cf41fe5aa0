//! Which two tiles to exchange on a board that cannot be solved.

use crate::{GAP, Puzzle};

/// Pairs are tried among this many squares, which covers all of a 12×12 board.
const SQUARES_TRIED: usize = 144;

/// Any pair works; this one leaves the least distance, and then is the closest together.
pub(crate) fn in_rectangle(puzzle: &Puzzle) -> Option<(u32, u32)> {
    let (shape, cells, homes) = (puzzle.shape(), puzzle.board().cells(), puzzle.target().places());
    let away = |tile: u32, cell| shape.distance(cell, homes[tile as usize]) as isize;
    // The last squares, because a toy that is solved as far as it goes is wrong at its end.
    let tried: Vec<usize> =
        (cells.len().saturating_sub(SQUARES_TRIED)..cells.len()).filter(|&cell| cells[cell] != GAP).collect();
    let pairs = tried.iter().enumerate().flat_map(|(at, &a)| tried[at + 1..].iter().map(move |&b| (a, b)));
    let best = pairs.min_by_key(|&(a, b)| {
        let change = away(cells[a], b) + away(cells[b], a) - away(cells[a], a) - away(cells[b], b);
        (change, shape.distance(a, b))
    });
    best.map(|(a, b)| (cells[a], cells[b]))
}

/// In a line, a swap helps only when just two tiles are out of order.
pub(crate) fn in_line(order: &[u32], wanted: &[u32]) -> Option<(u32, u32)> {
    let mut wrong = order.iter().zip(wanted).filter(|(tile, wanted)| tile != wanted).map(|(&tile, _)| tile);
    let pair = (wrong.next()?, wrong.next()?);
    wrong.next().is_none().then_some(pair)
}
