//! What the browser keeps for a reader, and every figure and tab hears of.

use sliding_core::{Puzzle, Shape};

use super::codec::{FLAT, Fields, Value};
use super::query::Query;

const VERSION: u32 = 1;
const BOARD: &str = "will-it-slide:board";
const LADDER: &str = "will-it-slide:ladder";

/// An entry of `localStorage`.
#[derive(Clone, Debug, PartialEq)]
pub enum Record {
    /// The last whole board that the reader entered.
    Board(Puzzle),
    /// The game's progress.
    Ladder(Ladder),
}

impl Record {
    /// The key of each kind.
    pub const KEYS: [&str; 2] = [BOARD, LADDER];

    /// None for a record that is damaged, or in a format that this release does not know.
    pub fn decode(key: &str, text: &str) -> Option<Self> {
        let mut fields = Query::decode(text);
        let version = fields.value("v");
        fields.remove("v");
        match (key, version) {
            (BOARD, Some(VERSION)) => Puzzle::from_fields(&fields).map(Self::Board),
            (LADDER, Some(VERSION)) => Some(Self::Ladder(Ladder(fields))),
            _ => None,
        }
    }

    /// Its key and its text.
    pub fn encode(&self) -> (&'static str, String) {
        let fields = Query::default().with("v", &VERSION);
        match self {
            Self::Board(puzzle) => (BOARD, fields.with(FLAT, puzzle).encode()),
            Self::Ladder(ladder) => (LADDER, fields.with(FLAT, &ladder.0).encode()),
        }
    }
}

/// For each shape, the digits of the levels that have been solved.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ladder(Query);

impl Ladder {
    /// The last level, which is fully shuffled.
    pub(crate) const TOP: usize = 5;

    pub(crate) fn is_cleared(&self, shape: Shape, level: usize) -> bool {
        self.levels(shape).contains(&level.print())
    }

    pub(crate) fn mark_cleared(&mut self, shape: Shape, level: usize) {
        let levels = self.levels(shape) + &level.print();
        self.0.set(&shape.print(), &levels);
    }

    fn levels(&self, shape: Shape) -> String {
        self.0.value(&shape.print()).unwrap_or_default()
    }
}
