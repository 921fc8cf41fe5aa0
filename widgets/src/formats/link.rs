//! Boards in addresses: `?board=1,2,3/4,5,6/8,7,0&goal=gap-first`. Setups, stored records and jobs
//! write their boards with the same fields.

use sliding_core::{Board, Goal, Puzzle, Reading, Shape};
use sliding_words::{Message, msg};

use super::error::SetupError;
use super::options::Number;
use super::pages::Pages;
use super::query::Query;
use super::size;

const WIDTH: Number = Number {
    name: "width",
    least: 1,
    most: Shape::MAX_SIDE,
};

/// What a page's address asks for.
pub struct Link {
    pub reading: Result<Reading, Message>,
    /// Whether the board is for the page's game, even if it has a checker.
    pub is_for_game: bool,
}

impl Link {
    /// None if the address has no board, as for a search.
    pub fn parse(query: &str) -> Option<Self> {
        let fields = Query::parse(query);
        fields.get("board")?;
        let reading = sliding_core::read_link(query);
        Some(Self {
            reading: reading.map_err(|error| msg::link_is_damaged(Message::of(&error))),
            // The end of a sentence may be stuck to it.
            is_for_game: fields
                .get("for")
                .is_some_and(|name| name.starts_with("play")),
        })
    }
}

/// Reads `board` with its `goal` and `width`.
pub fn read_fields(fields: &Query) -> Result<Reading, SetupError> {
    let board = fields.get("board").unwrap_or("");
    let goal = fields.get("goal").unwrap_or(Goal::Standard.name());
    sliding_core::read(board, goal, WIDTH.read(fields)?).map_err(|error| {
        if error.is_about_goal() {
            SetupError::goal(Message::of(&error))
        } else {
            SetupError::board(Message::of(&error))
        }
    })
}

/// The solved puzzle of this shape, for the `goal` in these fields.
pub fn solved(shape: Shape, fields: &Query) -> Result<Puzzle, SetupError> {
    let refused = |error| SetupError::board(Message::of(&error));
    let board = Goal::Standard.board(shape).map_err(refused)?;
    let goal = read_fields(&fields.clone().with("board", &board))?
        .puzzle
        .goal()
        .clone();
    Puzzle::solved(shape, goal).map_err(refused)
}

/// `board=…`, and `&goal=…` unless it is the standard one.
pub fn write_fields(puzzle: &Puzzle) -> String {
    let written = |board: &Board| board.to_string().replace(' ', ",");
    let board = written(puzzle.board());
    match puzzle.goal() {
        Goal::Standard => format!("board={board}"),
        Goal::Custom(goal) => format!("board={board}&goal={}", written(goal)),
        goal => format!("board={board}&goal={}", goal.name()),
    }
}

/// The start of a snapshot that has this puzzle.
pub fn save(puzzle: &Puzzle) -> Query {
    Query::parse(&write_fields(puzzle))
}

/// The puzzle of a snapshot or record, if it has one that can be drawn.
pub fn load(fields: &Query) -> Option<Puzzle> {
    let puzzle = read_fields(fields).ok()?.puzzle;
    size::is_drawn(puzzle.shape()).then_some(puzzle)
}

/// The address that opens this puzzle on a page.
pub fn address(page: &str, puzzle: &Puzzle) -> String {
    format!("{page}?{}", write_fields(puzzle))
}

/// The address that opens this puzzle in the book's game, if it has one.
pub fn game_address(pages: &Pages, puzzle: &Puzzle) -> Option<String> {
    let ending = if pages.game_has_checker() {
        "&for=play"
    } else {
        ""
    };
    Some(address(&pages.game()?, puzzle) + ending)
}
