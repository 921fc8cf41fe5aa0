//! The texts of the values that all others are made of. A board has one strict form, `1,2/3,0`, so
//! that our own data never needs the parser.

use sliding_core::{Board, Goal, Puzzle, Shape};
use sliding_words::moves::Notation;

use super::codec::{Fields, Value, variants};
use super::query::Query;

macro_rules! numbers {
    ($($type:ty),*) => {$(
        impl Value for $type {
            const IS_WORD: bool = true;

            fn parse(text: &str) -> Option<Self> {
                text.parse().ok()
            }

            fn print(&self) -> String {
                self.to_string()
            }
        }
    )*};
}
numbers!(i32, u32, u64, usize);

impl Value for String {
    fn parse(text: &str) -> Option<Self> {
        Some(text.into())
    }

    fn print(&self) -> String {
        self.clone()
    }
}

/// False is left out.
impl Value for bool {
    fn parse(text: &str) -> Option<Self> {
        Some(text == "yes")
    }

    fn print(&self) -> String {
        if *self { "yes" } else { "no" }.into()
    }

    fn read(key: &str, fields: &Query) -> Option<Self> {
        Self::parse(fields.get(key).unwrap_or(""))
    }

    fn write(&self, key: &str, fields: &mut Query) {
        if *self {
            fields.set(key, "yes");
        }
    }
}

/// None is left out, and is what a damaged value is read as.
impl<T: Value> Value for Option<T> {
    const IS_WORD: bool = T::IS_WORD;

    fn parse(text: &str) -> Option<Self> {
        Some(T::parse(text))
    }

    fn print(&self) -> String {
        self.as_ref().map(T::print).unwrap_or_default()
    }

    fn read(key: &str, fields: &Query) -> Option<Self> {
        Some(T::read(key, fields))
    }

    fn write(&self, key: &str, fields: &mut Query) {
        if let Some(value) = self {
            value.write(key, fields);
        }
    }
}

/// Words share a field, as in `5,8,12`. Other values have one each.
impl<T: Value> Value for Vec<T> {
    fn parse(text: &str) -> Option<Self> {
        let words = text.split([',', ' ']).filter(|_| !text.is_empty());
        words.map(T::parse).collect()
    }

    fn print(&self) -> String {
        Vec::from_iter(self.iter().map(T::print)).join(",")
    }

    fn read(key: &str, fields: &Query) -> Option<Self> {
        if T::IS_WORD {
            return Self::parse(fields.get(key).unwrap_or(""));
        }
        fields.all(key).map(T::parse).collect()
    }

    fn write(&self, key: &str, fields: &mut Query) {
        if !T::IS_WORD {
            self.iter().for_each(|value| value.write(key, fields));
        } else if !self.is_empty() {
            fields.set(key, &self.print());
        }
    }
}

/// Two tiles.
impl Value for (u32, u32) {
    fn parse(text: &str) -> Option<Self> {
        let (first, second) = text.split_once(',')?;
        Some((u32::parse(first)?, u32::parse(second)?))
    }

    fn print(&self) -> String {
        vec![self.0, self.1].print()
    }
}

/// `3x4` is 3 rows and 4 columns.
impl Value for Shape {
    const IS_WORD: bool = true;

    fn parse(text: &str) -> Option<Self> {
        text.parse().ok()
    }

    fn print(&self) -> String {
        format!("{}x{}", self.rows(), self.columns())
    }
}

impl Value for Board {
    fn parse(text: &str) -> Option<Self> {
        let rows = text.strip_suffix('/').unwrap_or(text);
        let cells = Vec::parse(&rows.replace('/', ","))?;
        let rows = rows.split('/').count();
        let board = Self::new(Shape::new(rows, cells.len() / rows).ok()?, cells).ok()?;
        // This refuses uneven rows, and a flat list, whose width only the parser can tell.
        (board.print() == text).then_some(board)
    }

    fn print(&self) -> String {
        self.to_string().replace(' ', ",")
    }
}

/// A name, or a board.
impl Value for Goal {
    fn parse(text: &str) -> Option<Self> {
        Self::named(text).or_else(|| Board::parse(text).map(Self::Custom))
    }

    fn print(&self) -> String {
        match self {
            Self::Custom(board) => board.print(),
            common => common.name().into(),
        }
    }
}

/// `board`, and `goal` unless it is the standard one.
impl Fields for Puzzle {
    fn from_fields(fields: &Query) -> Option<Self> {
        let goal = fields.get("goal").map_or(Some(Goal::Standard), Goal::parse);
        Self::new(fields.value("board")?, goal?).ok()
    }

    fn to_fields(&self) -> Query {
        let fields = Query::default().with("board", self.board());
        match self.goal() {
            Goal::Standard => fields,
            goal => fields.with("goal", goal),
        }
    }
}

variants! {
    impl Notation {
        Tiles = "tiles",
        TileMoves = "tile-moves",
        GapMoves = "gap-moves",
    }
}
