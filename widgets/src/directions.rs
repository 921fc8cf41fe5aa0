//! Routes in words. Direction letters mean opposite things to different people, so they always
//! come with what moves.

use sliding_core::{Board, Direction, Route, Step};

use crate::working::{counted, listed};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Notation {
    Tiles,
    TileMoves,
    GapMoves,
}

impl Notation {
    pub const ALL: [Self; 3] = [Self::Tiles, Self::TileMoves, Self::GapMoves];

    pub fn heading(self) -> &'static str {
        match self {
            Self::Tiles => "Tiles to slide",
            Self::TileMoves => "The tile moves",
            Self::GapMoves => "The gap moves",
        }
    }

    /// "Tiles to slide: 5 8" or "The gap moves: D R".
    pub fn write(self, board: &Board, tiles: &[u32], labels: &[String]) -> String {
        let moves = match self {
            Self::Tiles if labels.is_empty() => listed(tiles, " "),
            Self::Tiles => tiles.iter().map(|&tile| face(tile, labels)).collect::<Vec<_>>().join(" "),
            _ => self.letters(board, tiles).flat_map(|letter| [' ', letter]).skip(1).collect(),
        };
        format!("{}: {moves}", self.heading())
    }

    pub fn letters(self, board: &Board, tiles: &[u32]) -> impl Iterator<Item = char> {
        let mut board = board.clone();
        tiles.iter().filter_map(move |&tile| {
            let way = way_of(&board, tile)?;
            board.slide(tile);
            name(if self == Self::GapMoves { way.opposite() } else { way })
                .chars()
                .next()
                .map(|c| c.to_ascii_uppercase())
        })
    }
}

/// What is printed on a tile.
pub fn face(tile: u32, labels: &[String]) -> String {
    labels.get((tile as usize).wrapping_sub(1)).cloned().unwrap_or_else(|| tile.to_string())
}

/// The way that a tile beside the gap would slide.
pub fn way_of(board: &Board, tile: u32) -> Option<Direction> {
    let holds = |way: &Direction| {
        board.shape().step(board.gap(), way.opposite()).is_some_and(|cell| board.cells()[cell] == tile)
    };
    Direction::ALL.into_iter().find(holds)
}

pub fn name(way: Direction) -> &'static str {
    match way {
        Direction::Up => "up",
        Direction::Down => "down",
        Direction::Left => "left",
        Direction::Right => "right",
    }
}

/// A route's length, with "shortest" only where that is proved.
pub fn length(route: &Route) -> String {
    let moves = counted(route.tiles.len() as u64, "move");
    if route.is_shortest() {
        format!("The shortest route: {moves}.")
    } else {
        format!("A route of {moves}. None has fewer than {}.", route.lower_bound)
    }
}

/// What a stage of the method asks a person to do.
pub fn instruction(step: Step) -> String {
    match step {
        Step::Place(tile) => format!("Bring {tile} home"),
        Step::Park(tile) => format!("Park {tile} in the corner, one square past its home"),
        Step::Free(tile) => format!("{tile} is trapped: take it two squares out, and park its partner again"),
        Step::LineUp(tile) => format!("Line {tile} up behind the corner"),
        Step::TurnIn(leader, follower) => format!("Turn {leader} and {follower} in together"),
        Step::Circle => "Circle the last three tiles".into(),
        _ => "Walk the gap to its home".into(),
    }
}
