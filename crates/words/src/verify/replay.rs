//! Makes a written route's moves, as far as they are legal.

use sliding_core::{Board, Direction, Puzzle};

use super::faces::Faces;
use super::written::{Move, Written};
use crate::moves::{self, Notation};
use crate::{Message, msg};

#[derive(Clone, Debug, PartialEq)]
pub enum Ending {
    Arrives,
    Elsewhere,
    /// The move after the legal ones cannot be made, for this reason.
    Illegal(Message),
}

pub struct Replay {
    pub notation: Notation,
    pub is_assumed: bool,
    /// How many moves are written.
    pub length: usize,
    /// The tiles of the legal moves.
    pub tiles: Vec<u32>,
    /// The board after them.
    pub end: Board,
    pub ending: Ending,
    /// The other meaning of the directions, if the route arrives only with that.
    pub arrives_as: Option<Notation>,
}

impl Replay {
    /// Fails, and does not call the route wrong, wherever it may have been misread: if it names a
    /// tile that the board lacks, or either of two identical ones, or is doubtful and does not arrive.
    pub fn new(puzzle: &Puzzle, labels: &[String], route: &Written) -> Result<Self, Message> {
        let last = puzzle.shape().squares() as u32 - 1;
        for &written in &route.moves {
            if let Move::Tile(tile, _) = written
                && !(1..=last).contains(&tile)
            {
                return Err(msg::route_names_no_tile(tile));
            }
        }
        let mut replay = Self::with(route.notation, puzzle, labels, route)?;
        if route.is_doubtful && !replay.arrives() {
            return Err(msg::route_not_understood());
        }
        let other = match route.notation {
            Notation::Tiles => return Ok(replay),
            Notation::TileMoves => Notation::GapMoves,
            Notation::GapMoves => Notation::TileMoves,
        };
        if !replay.arrives() && Self::with(other, puzzle, labels, route)?.arrives() {
            replay.arrives_as = Some(other);
        }
        Ok(replay)
    }

    fn with(
        notation: Notation,
        puzzle: &Puzzle,
        labels: &[String],
        route: &Written,
    ) -> Result<Self, Message> {
        let faces = Faces::new(labels);
        let mut end = puzzle.board().clone();
        let mut tiles = Vec::new();
        let mut illegal = None;
        for (&written, number) in route.moves.iter().zip(1..) {
            let meant = |way| {
                let tile = moves::tile_going(&end, way)?;
                let is_meant = match written {
                    Move::Way(written) => notation.turn(written) == way,
                    Move::Tile(face, push) => {
                        faces.first(tile) == face && push.is_none_or(|push| push == way)
                    }
                };
                is_meant.then_some(tile)
            };
            let mut candidates = Direction::ALL.into_iter().filter_map(meant);
            match (candidates.next(), candidates.next()) {
                (Some(tile), None) => {
                    end.slide(tile);
                    tiles.push(tile);
                }
                (Some(tile), Some(_)) => {
                    return Err(msg::either_twin(number, moves::face(tile, labels)));
                }
                (None, _) => {
                    illegal = Some(why_illegal(number, written, notation, labels));
                    break;
                }
            }
        }
        let mut pairs = end.cells().iter().zip(puzzle.target().cells());
        let is_home = pairs.all(|(&tile, &owner)| faces.first(tile) == faces.first(owner));
        let ending = match illegal {
            Some(why) => Ending::Illegal(why),
            None if is_home => Ending::Arrives,
            None => Ending::Elsewhere,
        };
        Ok(Self {
            notation,
            is_assumed: route.is_assumed,
            length: route.moves.len(),
            tiles,
            end,
            ending,
            arrives_as: None,
        })
    }

    pub fn arrives(&self) -> bool {
        self.ending == Ending::Arrives
    }

    /// How the route ends, in a sentence.
    pub fn outcome(&self) -> Message {
        match &self.ending {
            Ending::Arrives => msg::arrives_in(self.length),
            Ending::Elsewhere => msg::ends_elsewhere(self.length),
            Ending::Illegal(why) => why.clone(),
        }
    }

    /// How the moves were read, in a sentence.
    pub fn reading(&self) -> Message {
        match self.notation {
            Notation::Tiles => msg::read_as_tiles(),
            Notation::TileMoves => msg::read_as_tile_moves(),
            Notation::GapMoves => msg::read_as_gap_moves(),
        }
    }

    /// The likely cause of a route that does not arrive.
    pub fn advice(&self, puzzle: &Puzzle) -> Option<Message> {
        match self.arrives_as {
            Some(Notation::TileMoves) => Some(msg::would_arrive_as_tile_moves()),
            Some(_) => Some(msg::would_arrive_as_gap_moves()),
            None => (!puzzle.is_solvable()).then(msg::no_route_can_arrive),
        }
    }
}

fn why_illegal(number: usize, written: Move, notation: Notation, labels: &[String]) -> Message {
    match (written, notation) {
        (Move::Tile(tile, None), _) => msg::tile_not_beside_gap(number, moves::face(tile, labels)),
        (Move::Tile(tile, Some(way)), _) => msg::tile_cannot_go(
            number,
            moves::face(tile, labels),
            moves::direction_name(way),
        ),
        (Move::Way(way), Notation::GapMoves) => {
            msg::gap_cannot_go(number, moves::direction_name(way))
        }
        (Move::Way(way), _) => msg::no_tile_can_go(number, moves::direction_name(way)),
    }
}
