//! The pieces of a picture puzzle. Each is numbered by its home, skipping the missing one.

use sliding_core::{Board, GAP, Goal, Puzzle, Shape};
use sliding_explain::msg;
use sliding_explain::text::join;

use crate::components::game::Game;
use crate::wire::{Query, SetupError};

pub struct Toy {
    pub game: Game,
    /// Pieces that look the same. One such set is enough: any pair makes every board solvable.
    pub twins: Vec<u32>,
    /// The twins that have taken each other's homes.
    pub traded: Option<(u32, u32)>,
    /// Half arranged, the pieces are a board too, but not one that the reader means.
    pub is_confirmed: bool,
}

impl Toy {
    pub fn example(puzzle: Puzzle) -> Result<Self, SetupError> {
        if !puzzle.target().tiles().is_sorted() {
            return Err(SetupError::goal(msg::picture_needs()));
        }
        if puzzle.shape().is_line() {
            return Err(SetupError::board(msg::picture_needs()));
        }
        Ok(Self::new(puzzle, true))
    }

    fn new(puzzle: Puzzle, is_confirmed: bool) -> Self {
        Self {
            game: Game::new(puzzle),
            twins: Vec::new(),
            traded: None,
            is_confirmed,
        }
    }

    pub fn save(&self) -> Query {
        let traded = self
            .traded
            .map(|(first, second)| format!("{first},{second}"));
        self.game
            .save()
            .with("twins", &join(&self.twins, ","))
            .with_some("traded", traded)
            .with_flag("confirmed", self.is_confirmed)
    }

    pub fn load(fields: &Query) -> Option<Self> {
        let toy = Self {
            game: Game::load(fields)?,
            twins: fields.numbers("twins"),
            traded: match fields.numbers("traded")[..] {
                [first, second] => Some((first, second)),
                _ => None,
            },
            is_confirmed: fields.has("confirmed"),
        };
        let is_piece = |&twin: &u32| (twin as usize) < toy.shape().squares();
        toy.twins.iter().all(is_piece).then_some(toy)
    }

    pub fn shape(&self) -> Shape {
        self.game.now().shape()
    }

    /// Becomes a finished picture without its last piece.
    pub fn start_again(&mut self, shape: Shape) {
        self.start_without(shape, shape.squares() - 1);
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
            *self = Self::new(solved, false);
        }
    }

    pub fn toggle_twin(&mut self, home: usize) {
        let piece = self.game.now().target().cells()[home];
        if self.twins.contains(&piece) {
            self.twins.retain(|&twin| twin != piece);
        } else if piece != GAP {
            self.twins.push(piece);
        }
    }

    /// Exchanges what is on two squares, be it a piece or the gap.
    pub fn exchange(&mut self, first: usize, second: usize) {
        self.withdraw_verdict();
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
        if let Some(pair) = self.traded.take() {
            self.renumber(pair);
        }
        self.is_confirmed = false;
    }

    /// Otherwise a board drawn afresh would play the last glide again.
    pub fn forget_glides(&mut self) {
        self.game = Game::new(self.game.now().clone());
    }

    /// If the board cannot be solved as numbered, two twins trade numbers so that it can.
    pub fn confirm(&mut self) {
        self.withdraw_verdict();
        if !self.game.now().is_solvable() {
            let twins = &self.twins;
            let mut pairs = twins
                .iter()
                .flat_map(|&a| twins.iter().map(move |&b| (a, b)));
            self.traded = self.game.now().best_swap(&mut pairs);
        }
        if let Some(pair) = self.traded {
            self.renumber(pair);
        }
        self.is_confirmed = true;
    }

    pub fn repair(&mut self) {
        let now = self.game.now();
        if let Some(swapped) = now.analyse().repair.and_then(|(a, b)| now.swapped(a, b)) {
            self.game = self.game.rearranged(swapped);
        }
    }

    /// Twins trade numbers, and nothing is seen to move.
    fn renumber(&mut self, (first, second): (u32, u32)) {
        if let Some(swapped) = self.game.now().swapped(first, second) {
            self.game = Game::new(swapped);
        }
    }
}
