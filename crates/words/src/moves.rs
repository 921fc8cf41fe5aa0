//! Routes in words.

pub use sliding_core::moves::{Notation, direction_of, face};
use sliding_core::moves::{arrow, slides};
use sliding_core::{Board, Direction, Step};

use crate::{Message, join, msg};

/// What stands before a route, to say what its moves mean.
pub fn heading(notation: Notation) -> Message {
    match notation {
        Notation::Tiles => msg::notation_tiles(),
        Notation::TileMoves => msg::notation_tile_moves(),
        Notation::GapMoves => msg::notation_gap_moves(),
    }
}

/// "Tiles to slide: 5 8" or "The gap moves: D R".
pub fn write(notation: Notation, board: &Board, tiles: &[u32], labels: &[String]) -> Message {
    let moves = spell(notation, board, tiles, labels);
    msg::written_route(heading(notation), join(&Vec::from_iter(moves), " "))
}

/// Each move as it is written. Two tiles beside the gap may have the same label, so a label comes
/// with the way that it goes.
pub fn spell<'a>(
    notation: Notation,
    board: &Board,
    tiles: &'a [u32],
    labels: &'a [String],
) -> impl Iterator<Item = String> + use<'a> {
    slides(board, tiles.iter().copied()).map(move |(tile, way)| match notation {
        Notation::Tiles if labels.is_empty() => face(tile, labels),
        Notation::Tiles => face(tile, labels) + arrow(way),
        Notation::TileMoves | Notation::GapMoves => initial(notation.turn(way)).to_string(),
    })
}

/// "up", "down", "left" or "right".
pub fn direction_name(direction: Direction) -> Message {
    match direction {
        Direction::Up => msg::up(),
        Direction::Down => msg::down(),
        Direction::Left => msg::left(),
        Direction::Right => msg::right(),
    }
}

/// "U", "D", "L" or "R".
pub fn initial(direction: Direction) -> Message {
    match direction {
        Direction::Up => msg::up_initial(),
        Direction::Down => msg::down_initial(),
        Direction::Left => msg::left_initial(),
        Direction::Right => msg::right_initial(),
    }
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
