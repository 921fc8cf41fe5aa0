//! Makes a written route's moves, as far as they are legal.

use super::faces::Faces;
use super::written::{Move, Unreadable, Written};
use crate::moves::{self, Notation};
use crate::{Board, Direction, Puzzle};

/// How a route ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// At the goal.
    Arrives,
    /// At another board, though every move is legal.
    Elsewhere,
    /// At this move, which follows the legal ones and cannot be made.
    Illegal(Move),
}

/// A route, tried on a board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Replay {
    /// How the moves were read.
    pub notation: Notation,
    /// Whether they are directions, and nobody said whose.
    pub is_assumed: bool,
    /// How many moves are written.
    pub length: usize,
    /// The tiles of the legal moves.
    pub tiles: Vec<u32>,
    /// The board after them.
    pub end: Board,
    /// How the route ends.
    pub ending: Ending,
    /// The other meaning of the directions, if the route arrives only with that.
    pub arrives_as: Option<Notation>,
}

impl Replay {
    /// Replays a route that was read with the same `labels`, which are none or one for each tile.
    ///
    /// # Errors
    ///
    /// [`Unreadable::NoSuchTile`], [`Unreadable::EitherTwin`] or [`Unreadable::Doubtful`].
    pub fn new(puzzle: &Puzzle, labels: &[String], route: &Written) -> Result<Self, Unreadable> {
        let last = puzzle.shape().squares() as u32 - 1;
        for &written in &route.moves {
            if let Move::Tile(tile, _) = written
                && !(1..=last).contains(&tile)
            {
                return Err(Unreadable::NoSuchTile(tile));
            }
        }
        let mut replay = Self::with(route.notation, puzzle, labels, route)?;
        if route.is_doubtful && !replay.arrives() {
            return Err(Unreadable::Doubtful);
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
    ) -> Result<Self, Unreadable> {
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
                    return Err(Unreadable::EitherTwin(number, moves::face(tile, labels)));
                }
                (None, _) => {
                    illegal = Some(written);
                    break;
                }
            }
        }
        let mut pairs = end.cells().iter().zip(puzzle.target().cells());
        let is_home = pairs.all(|(&tile, &owner)| faces.first(tile) == faces.first(owner));
        let ending = match illegal {
            Some(written) => Ending::Illegal(written),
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

    /// Whether the route ends at the goal.
    pub fn arrives(&self) -> bool {
        self.ending == Ending::Arrives
    }
}
