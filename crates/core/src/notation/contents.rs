//! Takes one text through every step, to its tiles and any goal that it gives.

use super::account::{self, Origin};
use super::clean::clean;
use super::error::{Cause, ReadError};
use super::find::{self, Candidate, Words};
use super::grid::Sizes;
use super::note::Note;
use super::tiles::Tiles;
use super::tokens::{Source, scan};
use crate::catalogue;
use crate::goal::Goal;

const MEGABYTE: usize = 1024 * 1024;

/// The longest text that [`read`](crate::read) takes: 16 MB.
pub const MAX_TEXT_BYTES: usize = 16 * MEGABYTE;

pub(super) struct Contents {
    pub tiles: Tiles,
    pub notes: Vec<Note>,
    pub goal: Option<OwnGoal>,
}

/// What a text says of its own goal.
pub(super) enum OwnGoal {
    Board(Result<Box<Contents>, ReadError>),
    Named(Goal),
    /// Spoken of, but not in a way that can be read.
    Mentioned(ReadError),
}

impl Contents {
    pub fn of(text: &str, width: Option<usize>, origin: Origin) -> Result<Self, ReadError> {
        if text.len() > MAX_TEXT_BYTES {
            return Err(ReadError::new(catalogue::text_too_long(
                MAX_TEXT_BYTES / MEGABYTE,
            )));
        }
        let text = clean(text)?;
        let source = scan(&text)?;
        let read = |source: &Source, words| Self::read(source, words, width, origin);
        let plain = read(&source, Words::Remarks);
        if plain.as_ref().is_ok_and(Self::is_numbered) {
            return plain;
        }
        if let Some(text) = find::stacked(&source) {
            let pair = read(&scan(&text)?, Words::Remarks);
            if is_two_boards(&pair) {
                return pair;
            }
        }
        // The words may be the board: rows of letters, or a slip such as `five`.
        let lettered = source.has_words().then(|| read(&source, Words::Cells));
        let squares = plain.as_ref().map_or(0, Self::squares);
        match lettered {
            Some(Ok(lettered)) if lettered.squares() >= squares => Ok(lettered),
            _ if account::lists_places(&source) => Err(ReadError::new(catalogue::lists_places())),
            Some(Err(error)) if matches!(error.cause(), Cause::Tiles) || !source.has_numbers() => {
                Err(error)
            }
            _ => plain,
        }
    }

    fn read(
        source: &Source,
        words: Words,
        width: Option<usize>,
        origin: Origin,
    ) -> Result<Self, ReadError> {
        let sizes = account::stated_sizes(source, width);
        let account = account::settle(source, find::candidates(source, words, &sizes), origin)?;
        let after_board = account.board.block.statement(source).end;
        let tiles = account.board.tiles?;
        let goal = match account.goal {
            Some(goal) => Some(OwnGoal::Board(Self::goal(source, goal, &tiles))),
            None => match account::named_goal(source, after_board) {
                Ok(goal) => goal.map(OwnGoal::Named),
                Err(question) => Some(OwnGoal::Mentioned(question)),
            },
        };
        let notes = account.notes;
        Ok(Self { tiles, notes, goal })
    }

    /// A goal that is a flat list takes the board's width.
    fn goal<'a>(
        source: &Source<'a>,
        mut goal: Candidate<'a>,
        board: &Tiles,
    ) -> Result<Box<Self>, ReadError> {
        if goal.is_board() && goal.tiles.is_err() {
            let sizes = Sizes {
                width: Some(board.faces.shape.columns()),
                nearby: Vec::new(),
            };
            goal = Candidate::read(source, goal.block, &sizes);
        }
        Ok(Box::new(Self {
            tiles: goal.tiles?,
            notes: goal.notes,
            goal: None,
        }))
    }

    fn squares(&self) -> usize {
        self.tiles.faces.shape.squares()
    }

    fn is_numbered(&self) -> bool {
        self.tiles.numbered.is_ok()
    }
}

/// Whether a text was found to hold two boards, with or without a role for each.
fn is_two_boards(contents: &Result<Contents, ReadError>) -> bool {
    let error = match contents {
        Ok(Contents {
            goal: Some(OwnGoal::Board(goal)),
            ..
        }) => return goal.is_ok(),
        Ok(contents) => contents.tiles.numbered.as_ref().err(),
        Err(error) => Some(error),
    };
    matches!(error.map(ReadError::cause), Some(Cause::TwoBoards))
}
