//! What a figure starts from. The preprocessor writes it into `data-setup`.

use sliding_core::{Goal, Puzzle, Shuffler};
use sliding_words::{Message, msg};

use super::codec::Fields;
use super::error::SetupError;
use super::pages::Pages;
use super::parsed::Parsed;
use super::query::Query;
use super::size;

/// The key of each of the fence's boards, as the build read it.
pub const PUZZLE: &str = "puzzle";

/// Set for a figure whose board came in the page's address.
pub const LINKED: &str = "linked";

/// A fence's boards and options, and what a figure must know of its page.
#[derive(Clone, Debug)]
pub struct Setup {
    /// The word after `sliding` in its fence.
    pub(crate) kind: &'static str,
    /// Only a list has more than one.
    pub(crate) boards: Vec<Parsed>,
    pub(crate) origin: Origin,
    /// The goal of the fence's board, whatever board has been loaded since.
    pub(crate) fence_goal: Goal,
    pub(crate) pages: Pages,
    /// A random number in the browser, and 0 in a build.
    pub(crate) entropy: u32,
    /// The fence's options, to be read through the types in [`options`](super::options).
    pub(crate) options: Query,
}

/// Where a figure's board came from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Origin {
    Fence,
    /// A link in the prose.
    Example,
    Reader,
}

impl Setup {
    /// `root` is the path from the figure's page to the book's root.
    pub fn new(mut fields: Query, root: &str, entropy: u32) -> Self {
        let boards: Vec<Parsed> = fields.value(PUZZLE).unwrap_or_default();
        // They have been read, and may be megabytes long.
        fields.remove(PUZZLE);
        let goal = boards.first().map(|board| board.puzzle.goal().clone());
        Self {
            kind: "",
            fence_goal: goal.or(fields.value("goal")).unwrap_or_default(),
            boards,
            origin: if fields.has(LINKED) {
                Origin::Example
            } else {
                Origin::Fence
            },
            pages: Pages {
                root: root.into(),
                ..Pages::from_fields(&fields).unwrap_or_default()
            },
            entropy,
            options: fields,
        }
    }

    pub(crate) fn shuffler(&self) -> Shuffler {
        Shuffler::new(self.entropy.into())
    }

    /// The board, of any size.
    pub(crate) fn board(&self) -> Result<&Parsed, SetupError> {
        let board = self.boards.first();
        board.ok_or_else(|| SetupError::board(msg::not_read()))
    }

    /// The board, or an error if it is too large to draw.
    pub(crate) fn drawable_board(&self) -> Result<&Parsed, SetupError> {
        self.check_size(usize::MAX)?;
        self.board()
    }

    /// The puzzle, for a figure that has to draw it.
    pub(crate) fn puzzle(&self) -> Result<Puzzle, SetupError> {
        self.puzzle_up_to(usize::MAX)
    }

    /// The puzzle, for a figure that has room for only so many squares.
    pub(crate) fn puzzle_up_to(&self, squares: usize) -> Result<Puzzle, SetupError> {
        self.check_size(squares)?;
        Ok(self.board()?.puzzle.clone())
    }

    /// The same, for a figure that cannot use a single row or column, and says `why`.
    pub(crate) fn rectangle(&self, squares: usize, why: Message) -> Result<Puzzle, SetupError> {
        let puzzle = Some(self.puzzle_up_to(squares)?).filter(|it| !it.shape().is_line());
        puzzle.ok_or(SetupError::board(why))
    }

    /// Fails if any board is too large to draw, or has more than so many squares.
    pub(crate) fn check_size(&self, squares: usize) -> Result<(), SetupError> {
        for shape in self.boards.iter().map(|board| board.puzzle.shape()) {
            if !size::is_drawn(shape) {
                return Err(SetupError::board(msg::too_large_to_draw(shape)));
            }
            if shape.squares() > squares {
                return Err(SetupError::board(msg::too_many_squares(squares)));
            }
        }
        Ok(())
    }
}
