//! Somebody else's route, in words: the headings that it may stand under, and how it fares.

use sliding_core::Puzzle;
use sliding_core::moves::{Notation, face};
use sliding_core::replay::{Ending, Move, Replay, Standing, Unreadable, Written};

use crate::moves::{direction_name, heading};
use crate::{Message, msg};

/// Reads a route, which may stand under one of our headings, in this language or in English.
pub fn read(text: &str, meaning: Option<Notation>, labels: &[String]) -> Result<Written, Message> {
    let (heading, moves) = split_heading(text);
    Written::read(moves, heading, meaning, labels).map_err(why_unreadable)
}

/// Reads a route as [`read`] does, and replays it.
pub fn replay(
    puzzle: &Puzzle,
    text: &str,
    meaning: Option<Notation>,
    labels: &[String],
) -> Result<Replay, Message> {
    Replay::new(puzzle, labels, &read(text, meaning, labels)?).map_err(why_unreadable)
}

fn split_heading(text: &str) -> (Option<Notation>, &str) {
    for notation in Notation::ALL {
        let heading = msg::written_route(heading(notation), String::new());
        for heading in [heading.to_string(), heading.in_english()] {
            if let Some((_, moves)) = text.split_once(heading.trim_end()) {
                return (Some(notation), moves);
            }
        }
    }
    (None, text)
}

fn why_unreadable(why: Unreadable) -> Message {
    match why {
        Unreadable::NotAMove(word) => msg::not_a_move(word),
        Unreadable::Mixed => msg::tiles_and_directions(),
        Unreadable::NoSuchTile(tile) => msg::route_names_no_tile(tile),
        Unreadable::Doubtful => msg::route_not_understood(),
        Unreadable::EitherTwin(number, face) => msg::either_twin(number, face),
    }
}

/// How the route ends.
pub fn outcome(replay: &Replay, labels: &[String]) -> Message {
    let number = replay.tiles.len() + 1;
    match replay.ending {
        Ending::Arrives => msg::arrives_in(replay.length),
        Ending::Elsewhere => msg::ends_elsewhere(replay.length),
        Ending::Illegal(Move::Tile(tile, None)) => {
            msg::tile_not_beside_gap(number, face(tile, labels))
        }
        Ending::Illegal(Move::Tile(tile, Some(way))) => {
            msg::tile_cannot_go(number, face(tile, labels), direction_name(way))
        }
        Ending::Illegal(Move::Way(way)) => match replay.notation {
            Notation::GapMoves => msg::gap_cannot_go(number, direction_name(way)),
            _ => msg::no_tile_can_go(number, direction_name(way)),
        },
    }
}

/// How the moves were read.
pub fn read_as(notation: Notation) -> Message {
    match notation {
        Notation::Tiles => msg::read_as_tiles(),
        Notation::TileMoves => msg::read_as_tile_moves(),
        Notation::GapMoves => msg::read_as_gap_moves(),
    }
}

/// The likely cause of a route that does not arrive.
pub fn advice(replay: &Replay, puzzle: &Puzzle) -> Option<Message> {
    match replay.arrives_as {
        Some(Notation::TileMoves) => Some(msg::would_arrive_as_tile_moves()),
        Some(_) => Some(msg::would_arrive_as_gap_moves()),
        None => (!puzzle.is_solvable()).then(msg::no_route_can_arrive),
    }
}

/// Whether a route that arrives is a shortest one.
pub fn standing(standing: Standing) -> Message {
    match (standing.is_shortest(), standing.fewest()) {
        (Some(true), _) => msg::none_is_shorter(),
        (Some(false), Some(fewest)) => msg::longer_than_shortest(fewest),
        (Some(false), None) => msg::longer_than_another(standing.best),
        (None, _) => msg::no_shorter_found(),
    }
}
