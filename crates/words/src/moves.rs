//! Routes in words.

use sliding_core::{Board, Direction, Route, Step};

use crate::{Message, join, msg};

/// A way to write a route. Letters such as U and L mean opposite things to different people, so
/// they always come under a heading that says what moves.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Notation {
    #[default]
    Tiles,
    TileMoves,
    GapMoves,
}

impl Notation {
    pub const ALL: [Self; 3] = [Self::Tiles, Self::TileMoves, Self::GapMoves];

    pub fn heading(self) -> Message {
        match self {
            Self::Tiles => msg::notation_tiles(),
            Self::TileMoves => msg::notation_tile_moves(),
            Self::GapMoves => msg::notation_gap_moves(),
        }
    }

    /// "Tiles to slide: 5 8" or "The gap moves: D R".
    pub fn write(self, board: &Board, tiles: &[u32], labels: &[String]) -> Message {
        msg::written_route(self.heading(), join(&self.moves(board, tiles, labels), " "))
    }

    /// Each move as it is written.
    pub fn moves(self, board: &Board, tiles: &[u32], labels: &[String]) -> Vec<String> {
        let slides = slides(board, tiles.iter().copied());
        slides.map(|slide| self.spell(slide, labels)).collect()
    }

    /// One move as it is written. Two tiles beside the gap may have the same label, so a label
    /// comes with the way that it goes.
    pub fn spell(self, (tile, direction): (u32, Direction), labels: &[String]) -> String {
        match self {
            Self::Tiles if labels.is_empty() => face(tile, labels),
            Self::Tiles => face(tile, labels) + arrow(direction),
            Self::TileMoves | Self::GapMoves => initial(self.turn(direction)).to_string(),
        }
    }

    /// Converts between the way that a tile goes and the way that is written, in either direction.
    pub fn turn(self, direction: Direction) -> Direction {
        match self {
            Self::GapMoves => direction.opposite(),
            _ => direction,
        }
    }
}

/// Each tile of a route, with the way that it goes.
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
pub fn tile_going(board: &Board, direction: Direction) -> Option<u32> {
    let behind_gap = board.shape().step(board.gap(), direction.opposite())?;
    Some(board.cells()[behind_gap])
}

pub fn direction_name(direction: Direction) -> Message {
    match direction {
        Direction::Up => msg::up(),
        Direction::Down => msg::down(),
        Direction::Left => msg::left(),
        Direction::Right => msg::right(),
    }
}

pub fn initial(direction: Direction) -> Message {
    match direction {
        Direction::Up => msg::up_initial(),
        Direction::Down => msg::down_initial(),
        Direction::Left => msg::left_initial(),
        Direction::Right => msg::right_initial(),
    }
}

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

/// A route's length, with "shortest" only where that is proved.
pub fn length(moves: usize, lower_bound: usize) -> Message {
    if moves == lower_bound {
        msg::shortest_route(moves)
    } else if lower_bound == 0 {
        msg::a_route(moves)
    } else {
        msg::a_route_and_bound(moves, lower_bound)
    }
}

/// What a stage of the method asks a person to do.
pub fn instruction(step: Step) -> Message {
    match step {
        Step::Place(tile) => msg::step_place(tile),
        Step::Park(tile) => msg::step_park(tile),
        Step::Free(tile) => msg::step_free(tile),
        Step::LineUp(tile) => msg::step_line_up(tile),
        Step::TurnIn(leader, follower) => msg::step_turn_in(leader, follower),
        Step::Circle => msg::step_circle(),
        _ => msg::step_gap_home(),
    }
}
