//! A route's moves, as tiles and as directions.

use crate::{Board, Direction, Route};

/// A way to write a route. Letters such as U and L mean opposite things to different people.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Notation {
    /// The tiles to slide.
    #[default]
    Tiles,
    /// The way that each tile goes.
    TileMoves,
    /// The way that the gap goes.
    GapMoves,
}

impl Notation {
    /// All three.
    pub const ALL: [Self; 3] = [Self::Tiles, Self::TileMoves, Self::GapMoves];

    /// Converts between the way that a tile goes and the way that is written, in either direction.
    pub fn turn(self, direction: Direction) -> Direction {
        match self {
            Self::GapMoves => direction.opposite(),
            _ => direction,
        }
    }
}

/// Each tile of a route, with the way that it goes. One that cannot slide is skipped.
pub fn slides<I: Iterator<Item = u32>>(
    board: &Board,
    tiles: I,
) -> impl Iterator<Item = (u32, Direction)> + use<I> {
    let mut board = board.clone();
    tiles.filter_map(move |tile| {
        let direction = direction_of(&board, tile)?;
        board.slide(tile);
        Some((tile, direction))
    })
}

/// What is printed on a tile: its label if tiles have labels, or else its number.
pub fn face(tile: u32, labels: &[String]) -> String {
    let label = tile.checked_sub(1).and_then(|at| labels.get(at as usize));
    label.cloned().unwrap_or_else(|| tile.to_string())
}

/// The way that a tile would slide, if it is beside the gap.
pub fn direction_of(board: &Board, tile: u32) -> Option<Direction> {
    let takes = |direction: &Direction| tile_going(board, *direction) == Some(tile);
    Direction::ALL.into_iter().find(takes)
}

/// The tile that can slide this way, if there is one.
pub(crate) fn tile_going(board: &Board, direction: Direction) -> Option<u32> {
    let behind_gap = board.shape().step(board.gap(), direction.opposite())?;
    Some(board.cells()[behind_gap])
}

/// The arrow that points this way.
pub fn arrow(direction: Direction) -> &'static str {
    match direction {
        Direction::Up => "↑",
        Direction::Down => "↓",
        Direction::Left => "←",
        Direction::Right => "→",
    }
}

/// Drops the lower bound if some tiles are identical: it was proved for only one way of pairing
/// them with the goal's.
pub fn for_twins(mut route: Route, has_twins: bool) -> Route {
    if has_twins {
        route.lower_bound = 0;
    }
    route
}
