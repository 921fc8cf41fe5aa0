//! What the browser keeps for a reader. Each record is a query string that starts with its
//! format's version; docs/architecture.md lists the fields.

use sliding_core::{Puzzle, Shape};
use sliding_words::join;

use super::query::Query;
use super::{link, size};

const VERSION: &str = "1";

/// A key of `localStorage`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Slot {
    Board,
    Ladder,
    Game,
    Picture,
}

impl Slot {
    pub const ALL: [Self; 4] = [Self::Board, Self::Ladder, Self::Game, Self::Picture];

    pub fn key(self) -> &'static str {
        match self {
            Self::Board => "will-it-slide:board",
            Self::Ladder => "will-it-slide:ladder",
            Self::Game => "will-it-slide:game",
            Self::Picture => "will-it-slide:picture",
        }
    }

    pub fn with_key(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|slot| slot.key() == key)
    }

    /// Whether other figures and tabs hear of a change. Each tab has its own game and picture.
    pub fn is_shared(self) -> bool {
        matches!(self, Self::Board | Self::Ladder)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Record {
    /// The last whole board that the reader entered.
    Board(Puzzle),
    Ladder(Ladder),
    Game(GameRecord),
    /// The picture figure's snapshot.
    Picture(Query),
}

impl Record {
    pub fn slot(&self) -> Slot {
        match self {
            Self::Board(_) => Slot::Board,
            Self::Ladder(_) => Slot::Ladder,
            Self::Game(_) => Slot::Game,
            Self::Picture(_) => Slot::Picture,
        }
    }

    /// None for a record that is damaged, or in a format that this release does not know.
    pub fn parse(slot: Slot, text: &str) -> Option<Self> {
        let fields = Query::parse(text);
        if fields.get("v") != Some(VERSION) {
            return None;
        }
        Some(match slot {
            Slot::Board => Self::Board(link::read_fields(&fields).ok()?.puzzle),
            Slot::Ladder => Self::Ladder(Ladder::read(&fields)),
            Slot::Game => Self::Game(GameRecord::read(&fields)?),
            Slot::Picture => Self::Picture(fields),
        })
    }

    pub fn encode(&self) -> String {
        let fields = match self {
            Self::Board(puzzle) => link::write_fields(puzzle),
            Self::Ladder(ladder) => ladder.write(),
            Self::Game(game) => game.write(),
            Self::Picture(fields) => fields.encode(),
        };
        format!("v={VERSION}&{fields}")
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct GameRecord {
    pub start: Puzzle,
    /// The ladder's level, from 1; 0 for a game that it did not deal.
    pub level: usize,
    /// The gap's cell at the start and after each push, undone ones included.
    pub path: Vec<usize>,
    /// How many of the pushes have not been undone.
    pub pushes: usize,
    /// Whether any of its moves followed a route on show.
    pub was_watched: bool,
}

impl GameRecord {
    pub fn read(fields: &Query) -> Option<Self> {
        let start = link::load(fields)?;
        let level = fields.number("level")?;
        if level > Ladder::TOP {
            return None;
        }
        let path = fields
            .numbers("path")
            .into_iter()
            .map(|cell| cell as usize)
            .collect();
        Some(Self {
            start,
            level,
            path,
            pushes: fields.number("at")?,
            was_watched: fields.has("watched"),
        })
    }

    pub fn write(&self) -> String {
        let start = link::write_fields(&self.start);
        let path = join(&self.path, ",");
        let watched = if self.was_watched { "&watched=yes" } else { "" };
        format!(
            "{start}&level={}&path={path}&at={}{watched}",
            self.level, self.pushes
        )
    }
}

/// The levels that have been solved on each shape.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Ladder(Vec<(Shape, Vec<usize>)>);

impl Ladder {
    /// The last level, which is fully shuffled.
    pub const TOP: usize = 5;

    pub fn is_cleared(&self, shape: Shape, level: usize) -> bool {
        self.0
            .iter()
            .any(|(other, levels)| *other == shape && levels.contains(&level))
    }

    pub fn mark_cleared(&mut self, shape: Shape, level: usize) {
        let known = self.0.iter().position(|(other, _)| *other == shape);
        let mut levels = known.map_or(Vec::new(), |at| self.0.remove(at).1);
        levels.push(level);
        self.0.push((shape, levels));
    }

    fn read(fields: &Query) -> Self {
        let mut ladder = Self::default();
        for (size, digits) in fields.fields() {
            let Ok(shape) = size.parse() else { continue };
            for level in digits.chars().filter_map(|digit| digit.to_digit(10)) {
                ladder.mark_cleared(shape, level as usize);
            }
        }
        ladder
    }

    fn write(&self) -> String {
        let mut fields = Query::default();
        for (shape, levels) in &self.0 {
            fields.set(&size::id(*shape), &join(levels, ""));
        }
        fields.encode()
    }
}
