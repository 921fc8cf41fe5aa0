//! The pieces of a picture puzzle. Each is numbered by its home, skipping the missing one.

use sliding_core::{Board, GAP, Goal, Puzzle, Shape};
use sliding_words::msg;

use super::twins::Twins;
use crate::components::Game;
use crate::formats::{FLAT, SetupError, fields};

fields! {
    pub struct Toy {
        pub game: Game = FLAT,
        pub twins: Twins = FLAT,
        /// Whether the reader said which piece is missing. If not, a photo of the toy decides.
        pub is_gap_chosen: bool = "gap-chosen",
        /// The same for its size.
        pub is_size_chosen: bool = "size-chosen",
        /// The swaps of numbers that confirming made between twins, in order, two numbers each.
        renumbering: Vec<u32> = "renumbering",
        /// The twins that must take each other's homes, for the parity's sake.
        pub traded: Option<(u32, u32)> = "traded",
        /// Half arranged, the pieces are a board too, but not one that the reader means.
        pub is_confirmed: bool = "confirmed",
        /// The squares that a photo left in doubt, and that the reader has not changed since.
        pub unsure: Vec<usize> = "unsure",
    }
}

impl Toy {
    pub fn example(puzzle: Puzzle) -> Result<Self, SetupError> {
        if !puzzle.target().tiles().is_sorted() {
            return Err(SetupError::goal(msg::picture_needs()));
        }
        if puzzle.shape().is_line() {
            return Err(SetupError::board(msg::picture_needs()));
        }
        Ok(Self {
            game: Game::new(puzzle),
            twins: Twins::default(),
            is_gap_chosen: false,
            is_size_chosen: false,
            renumbering: Vec::new(),
            unsure: Vec::new(),
            traded: None,
            is_confirmed: true,
        })
    }

    pub fn gap_home(&self) -> usize {
        self.game.now().target().gap()
    }

    /// Takes the arrangement that a photo shows.
    pub fn arrange(&mut self, puzzle: Puzzle, unsure: Vec<usize>) {
        // With another size, or another piece missing, the pieces have other numbers.
        if puzzle.target() != self.game.now().target() {
            self.twins = Twins::default();
        }
        self.game = Game::new(puzzle);
        self.unsure = unsure;
    }

    pub fn shape(&self) -> Shape {
        self.game.now().shape()
    }

    /// Becomes a finished picture, of which the reader has chosen nothing.
    pub fn clear(&mut self) {
        self.start_without(self.shape(), self.shape().squares() - 1);
        (self.is_gap_chosen, self.is_size_chosen) = (false, false);
    }

    /// A chosen gap keeps its place, and one in the last row or column stays in the last.
    pub fn resize(&mut self, shape: Shape) {
        let old = self.shape();
        let (row, column) = old.place(self.gap_home());
        let kept = |at: usize, old: usize, new: usize| {
            let is_last = at + 1 == old || !self.is_gap_chosen;
            if is_last { new - 1 } else { at.min(new - 1) }
        };
        let row = kept(row, old.rows(), shape.rows());
        let column = kept(column, old.columns(), shape.columns());
        self.start_without(shape, row * shape.columns() + column);
        self.is_size_chosen = true;
    }

    pub fn choose_gap(&mut self, home: usize) {
        self.start_without(self.shape(), home);
        self.is_gap_chosen = true;
    }

    /// Becomes a finished picture without the piece on this cell.
    pub fn start_without(&mut self, shape: Shape, missing: usize) {
        let mut cells: Vec<u32> = (1..shape.squares() as u32).collect();
        cells.insert(missing, GAP);
        let Ok(board) = Board::new(shape, cells) else {
            return;
        };
        let is_last = missing + 1 == shape.squares();
        let goal = if is_last {
            Goal::Standard
        } else {
            Goal::Custom(board)
        };
        if let Ok(solved) = Puzzle::solved(shape, goal) {
            self.arrange(solved, Vec::new());
            self.twins = Twins::default();
        }
    }

    /// Exchanges what is on two squares, be it a piece or the gap.
    pub fn exchange(&mut self, first: usize, second: usize) {
        self.unsure.retain(|cell| ![first, second].contains(cell));
        let now = self.game.now();
        let mut cells = now.board().cells().to_vec();
        cells.swap(first, second);
        let board = Board::new(now.shape(), cells);
        if let Ok(puzzle) = board.and_then(|board| Puzzle::new(board, now.goal().clone())) {
            self.game = self.game.rearranged(puzzle);
        }
    }

    /// Twins that traded numbers take their own back, in case they turn out to differ.
    pub fn withdraw_verdict(&mut self) {
        let renumbering = std::mem::take(&mut self.renumbering);
        for &[first, second] in renumbering.as_chunks().0.iter().rev() {
            self.swap_numbers((first, second));
        }
        self.game = Game::new(self.game.now().clone());
        self.traded = None;
        self.is_confirmed = false;
    }

    /// Numbers the twins so that a toy which looks finished is solved, and any other is solvable.
    pub fn confirm(&mut self) {
        for pair in self.twins.settling(self.game.now()) {
            self.renumber(pair);
        }
        if !self.game.now().is_solvable() {
            self.traded = self.twins.best_trade(self.game.now());
        }
        if let Some(pair) = self.traded {
            self.renumber(pair);
        }
        self.unsure.clear();
        self.is_confirmed = true;
    }

    fn renumber(&mut self, pair: (u32, u32)) {
        self.swap_numbers(pair);
        self.renumbering.extend([pair.0, pair.1]);
    }

    /// Nothing is seen to move, as the two look the same.
    fn swap_numbers(&mut self, (first, second): (u32, u32)) {
        if let Some(swapped) = self.game.now().swapped(first, second) {
            self.game = Game::new(swapped);
        }
    }
}
