//! What the coach has to say of a board.

use crate::direction::Direction;

/// Where a board stands in the method, and what to do next.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Advice {
    /// None at the end: the board is solved, or one swap short.
    pub task: Option<Task>,
    /// The tiles to slide, for one way to do the task.
    pub slides: Vec<u32>,
    /// The cells whose tiles need never move again.
    pub finished: Vec<usize>,
    /// How many whole rows and columns those make.
    pub lines: usize,
    /// To be given to [`advise`](super::advise) with the next board.
    pub escape: Option<Escape>,
}

/// One step, which may be done by any path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Task {
    /// What is to be done.
    pub kind: Kind,
    /// The tile to move, or the gap.
    pub tile: u32,
    /// The other of a line's last two tiles. For any other tile, this is the same one.
    pub partner: u32,
    /// The cell that the tile is going to.
    pub to: usize,
    /// The way from the row or column in hand to the rest of the board.
    pub out: Direction,
}

/// The kinds of step. A line's last two tiles go in together, and its last square is the corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Bring the tile home.
    Place,
    /// Park the tile in the corner, which is its partner's home.
    Park,
    /// The tile is trapped in its parked partner's home: slide it out.
    Trapped,
    /// The gap is shut into the parked tile's home by its partner: slide the tile back there.
    Unpark,
    /// Take the tile two lines away, where parking its partner cannot trap it.
    Free,
    /// Park the tile, and keep its freed partner away.
    Repark,
    /// Line the tile up behind its parked partner.
    LineUp,
    /// Walk the gap to the tile's home, and slide in the tile and then its partner.
    TurnIn,
    /// The partner is home, and the gap is in the tile's home beside it: slide the tile in.
    Finish,
    /// Take the last 2×2 round until the tile is home.
    Circle,
    /// Walk the gap to its home.
    GapHome,
}

/// A tile on its way out of a trap. The board alone does not show that, once its partner has left
/// the corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Escape {
    /// The tile that was trapped.
    pub tile: u32,
    /// Whether it has got two lines away.
    pub is_out: bool,
}
