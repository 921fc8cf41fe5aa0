//! A half-typed board, and what each key does to it.

use sliding_core::{Board, Direction, Faults, Shape};
use sliding_words::sentences;

use super::typing::Typing;
use crate::runtime::prelude::*;

fields! {
    /// A run of typing, laid over the tiles that were there when it began.
    #[derive(Clone, Debug)]
    pub struct Squares {
        shape: Shape = "size",
        /// None for a square that is not yet typed.
        under: Vec<Option<u32>> = "under",
        /// The cell at which the run began.
        start: usize = "start",
        run: Typing = FLAT,
        /// Version 2 stored a run as its keys, with `<` for Backspace.
        version_2_keys: Option<String> = "keys",
    }
    then Squares::checked
}

impl Squares {
    pub fn empty(shape: Shape) -> Self {
        Self::of(shape, vec![None; shape.squares()])
    }

    pub fn filled(board: &Board) -> Self {
        Self::of(
            board.shape(),
            board.cells().iter().copied().map(Some).collect(),
        )
    }

    fn of(shape: Shape, under: Vec<Option<u32>>) -> Self {
        Self {
            shape,
            under,
            start: 0,
            run: Typing::default(),
            version_2_keys: None,
        }
    }

    fn checked(mut self) -> Option<Self> {
        if self.under.len() != self.shape.squares() || self.start >= self.under.len() {
            return None;
        }
        for key in self.version_2_keys.take().unwrap_or_default().chars() {
            self.type_key(Key::named(&key.to_string()).unwrap_or(Key::Backspace));
        }
        Some(self)
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    pub fn tiles(&self) -> Vec<Option<u32>> {
        let mut tiles = self.under.clone();
        for (cell, &tile) in self.course().zip(self.typed()) {
            tiles[cell] = Some(tile);
        }
        tiles
    }

    /// The tiles of this run.
    pub fn typed(&self) -> &[u32] {
        let tiles = &self.run.tiles;
        let is_on_empty = |at| {
            self.course()
                .nth(at)
                .is_some_and(|cell| self.under[cell].is_none())
        };
        // Such a Space does not overwrite a tile until more is typed.
        if self.run.ends_in_doubt() && !is_on_empty(tiles.len() - 1) {
            &tiles[..tiles.len() - 1]
        } else {
            tiles
        }
    }

    /// The cells that a run fills: on to the last square, and then any empty ones before its start.
    fn course(&self) -> impl Iterator<Item = usize> {
        let earlier = (0..self.start).filter(|&cell| self.under[cell].is_none());
        (self.start..self.under.len()).chain(earlier)
    }

    pub fn cursor(&self) -> usize {
        let done = self.typed().len() - usize::from(self.is_waiting());
        self.course().take(done + 1).last().unwrap_or(self.start)
    }

    /// Whether the number at the cursor could take another digit.
    pub fn is_waiting(&self) -> bool {
        self.run.is_waiting()
    }

    /// Whether typing has no square left to go on to.
    pub fn is_at_end(&self) -> bool {
        self.course().nth(self.typed().len()).is_none()
    }

    /// Whether a run from the first square is on its way to the last.
    pub fn is_being_retyped(&self) -> bool {
        self.start == 0 && !self.typed().is_empty() && !self.is_at_end()
    }

    /// The numbers typed after the last square was filled.
    fn surplus(&self) -> usize {
        self.typed().len().saturating_sub(self.course().count())
    }

    /// The board, or what keeps it from being one.
    pub fn board(&self) -> Result<Board, Message> {
        let cells: Option<Vec<u32>> = self.tiles().into_iter().collect();
        let board = cells.and_then(|cells| Board::new(self.shape, cells).ok());
        if let Some(board) = board.filter(|_| self.surplus() == 0) {
            return Ok(board);
        }
        let mut problems =
            Vec::from_iter(self.faults().map(|faults| Message::of(faults.in_brief())));
        if self.surplus() > 0 {
            problems.push(msg::numbers_left_over(self.surplus()));
        }
        Err(sentences(problems))
    }

    /// What is wrong so far. A waiting 1 is not yet a repeat: it may be about to become 12.
    pub fn faults(&self) -> Option<Faults> {
        let mut tiles = self.tiles();
        Faults::find(tiles.iter().copied())?;
        if self.is_waiting() && self.surplus() == 0 {
            tiles[self.cursor()] = None;
        }
        Faults::find(tiles.iter().copied())
    }

    /// What the reader should know about how their keys were taken.
    pub fn notes(&self) -> Vec<Message> {
        let mut notes = Vec::new();
        if self.run.spaces_separate {
            notes.push(msg::spaces_were_separators());
        }
        // A whole board bears the split out.
        if let Some((first, second)) = self.run.split.filter(|_| self.board().is_err()) {
            notes.push(msg::number_was_split(first * 10 + second, first, second));
        }
        let mut filled = self.course().take(self.typed().len());
        if filled.any(|cell| cell < self.start) {
            let (row, column) = self.shape.place(self.start);
            notes.push(msg::typing_wrapped(row + 1, column + 1));
        }
        notes
    }

    /// Ends the run, so that the next key is independent of those before it.
    pub fn move_to(&mut self, cell: usize) {
        *self = Self {
            start: cell.min(self.under.len() - 1),
            ..Self::of(self.shape, self.tiles())
        };
    }

    /// Leaves only what this run has typed.
    pub fn clear_the_rest(&mut self) {
        self.under.fill(None);
    }

    /// Types a whole number, or the gap.
    pub fn place(&mut self, tile: usize) {
        self.type_key(Key::Comma);
        for digit in tile.to_string().bytes() {
            self.type_key(Key::Digit((digit - b'0').into()));
        }
        self.type_key(Key::Comma);
    }

    pub fn press(&mut self, key: Key) {
        let cursor = self.cursor();
        match key {
            // Sideways arrows run on from row to row, as typing does.
            Key::Arrow(Direction::Left) => self.move_to(cursor.saturating_sub(1)),
            Key::Arrow(Direction::Right) => self.move_to(cursor + 1),
            Key::Arrow(direction) => {
                self.move_to(self.shape.step(cursor, direction).unwrap_or(cursor))
            }
            Key::Home => self.move_to(0),
            Key::End => self.move_to(usize::MAX),
            Key::Backspace if !self.typed().is_empty() => self.take_back(),
            Key::Backspace if self.under[cursor].is_none() => self.erase(cursor.saturating_sub(1)),
            Key::Backspace | Key::Delete => self.erase(cursor),
            _ => self.type_key(key),
        }
    }

    fn type_key(&mut self, key: Key) {
        let is_correction = self.start > 0 && self.under.last().is_some_and(Option::is_some);
        let largest_tile = self.under.len() as u32 - 1;
        self.run.press(key, largest_tile, is_correction);
    }

    /// Clears the square that was typed last, or else drops the numbers that were left over.
    fn take_back(&mut self) {
        let kept = self.typed().len() - self.surplus().max(1);
        let cell = self.course().nth(kept);
        if let Some(cell) = cell {
            self.under[cell] = None;
        }
        while self.run.tiles.len() > kept {
            self.type_key(Key::Backspace);
        }
    }

    fn erase(&mut self, cell: usize) {
        self.move_to(cell);
        self.under[cell] = None;
    }
}
