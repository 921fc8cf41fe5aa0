//! Which two tiles to exchange on a board that cannot be solved.

use crate::gap::GAP;
use crate::puzzle::Puzzle;

/// Pairs are tried among this many squares, which covers all of a 12×12 board.
const SQUARES_TRIED: usize = 144;

impl Puzzle {
    /// Of these pairs of tiles, the one whose exchange leaves the least Manhattan distance, and
    /// then is the closest together. Pairs that are not two of the board's tiles are ignored.
    pub fn best_swap(&self, pairs: &mut dyn Iterator<Item = (u32, u32)>) -> Option<(u32, u32)> {
        let shape = self.shape();
        let places = self.board().places();
        let homes = self.target().places();
        let is_tile = |tile: u32| tile != GAP && (tile as usize) < places.len();
        // How far `tile` would be from its home, if it stood where `place_of` stands.
        let away = |tile: u32, place_of: u32| {
            shape.distance(places[place_of as usize], homes[tile as usize]) as isize
        };
        pairs
            .filter(|&(a, b)| is_tile(a) && is_tile(b) && a != b)
            .min_by_key(|&(a, b)| {
                let change = away(a, b) + away(b, a) - away(a, a) - away(b, b);
                let apart = shape.distance(places[a as usize], places[b as usize]);
                (change, apart)
            })
    }
}

/// With two rows and two columns or more, any swap flips the verdict, so this picks the best.
pub(crate) fn in_rectangle(puzzle: &Puzzle) -> Option<(u32, u32)> {
    // People solve from the top, so the tiles that are still wrong tend to be the last ones.
    let cells = puzzle.board().cells();
    let tried = &cells[cells.len().saturating_sub(SQUARES_TRIED)..];
    puzzle.best_swap(
        &mut tried
            .iter()
            .enumerate()
            .flat_map(|(at, &a)| tried[at + 1..].iter().map(move |&b| (a, b))),
    )
}

/// In a line, a swap helps only when just two tiles are out of order.
pub(crate) fn in_line(order: &[u32], wanted: &[u32]) -> Option<(u32, u32)> {
    let mut wrong = order
        .iter()
        .zip(wanted)
        .filter(|(tile, wanted)| tile != wanted)
        .map(|(&tile, _)| tile);
    let pair = (wrong.next()?, wrong.next()?);
    wrong.next().is_none().then_some(pair)
}
