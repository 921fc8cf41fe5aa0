//! What a figure starts from. The preprocessor writes it into `data-setup`.

use sliding_core::{Goal, Puzzle, Reading, Shuffler};
use sliding_words::msg;

use super::error::SetupError;
use super::pages::Pages;
use super::query::Query;
use super::{link, size};

/// The field with a [`BoardUse::List`](crate::runtime::BoardUse) figure's boards, parted by `|`.
pub const BOARDS: &str = "boards";

/// Set for a figure whose board came in the page's address.
pub const LINKED: &str = "linked";

#[derive(Clone, Debug)]
pub struct Setup {
    reading: Result<Reading, SetupError>,
    pub origin: Origin,
    /// The goal of the fence's board, whatever board has been loaded since.
    pub fence_goal: Goal,
    pub pages: Pages,
    /// A random number in the browser, and 0 in a build.
    pub entropy: u32,
    /// The fence's options, to be read through the types in [`options`](super::options).
    pub options: Query,
}

/// Where a figure's board came from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Origin {
    Fence,
    /// A link in the prose.
    Example,
    Reader,
}

impl Setup {
    /// `root` is the path from the figure's page to the book's root.
    pub fn new(mut fields: Query, root: &str, entropy: u32) -> Self {
        let reading = link::read_fields(&fields);
        // It has been read, and may be megabytes long.
        fields.remove("board");
        let goal = reading
            .as_ref()
            .map(|reading| reading.puzzle.goal().clone());
        Self {
            fence_goal: goal.unwrap_or(Goal::Standard),
            reading,
            origin: if fields.has(LINKED) {
                Origin::Example
            } else {
                Origin::Fence
            },
            pages: Pages::read(&fields, root),
            entropy,
            options: fields,
        }
    }

    /// The same setup, with another board and goal.
    pub fn with_board(&self, reading: Reading, origin: Origin) -> Self {
        Self {
            reading: Ok(reading),
            origin,
            ..self.clone()
        }
    }

    pub fn shuffler(&self) -> Shuffler {
        Shuffler::new(self.entropy.into())
    }

    /// The board, of any size.
    pub fn reading(&self) -> Result<&Reading, SetupError> {
        self.reading.as_ref().map_err(SetupError::clone)
    }

    /// The board, or an error if it is too large to draw.
    pub fn drawable_reading(&self) -> Result<&Reading, SetupError> {
        let reading = self.reading()?;
        let shape = reading.puzzle.shape();
        if !size::is_drawn(shape) {
            return Err(SetupError::board(msg::too_large_to_draw(shape)));
        }
        Ok(reading)
    }

    /// The puzzle, for a figure that has to draw it.
    pub fn puzzle(&self) -> Result<Puzzle, SetupError> {
        Ok(self.drawable_reading()?.puzzle.clone())
    }

    /// A list's puzzles, which may be none.
    pub fn puzzles(&self, most_squares: usize) -> Result<Vec<Puzzle>, SetupError> {
        let boards = self.options.get(BOARDS).into_iter();
        let read = |board| {
            let mut fields = self.options.clone();
            fields.set("board", board);
            Self::new(fields, "", 0).puzzle_up_to(most_squares)
        };
        boards
            .flat_map(|boards| boards.split('|'))
            .map(read)
            .collect()
    }

    /// The puzzle, for a figure that has room for only so many squares.
    pub fn puzzle_up_to(&self, squares: usize) -> Result<Puzzle, SetupError> {
        let puzzle = self.puzzle()?;
        if puzzle.shape().squares() > squares {
            return Err(SetupError::board(msg::too_many_squares(squares)));
        }
        Ok(puzzle)
    }
}
