//! A route, and how far along it a board is.

use sliding_core::{Board, Puzzle, Solver};
use sliding_words::join;
use sliding_words::moves;

use crate::formats::Query;

pub struct Plan {
    pub start: Board,
    pub tiles: Vec<u32>,
    /// No route has fewer moves than this.
    pub lower_bound: usize,
    /// The moves made. None while the board is off the route.
    pub done: Option<usize>,
}

impl Plan {
    pub fn new(puzzle: &Puzzle, has_twins: bool) -> Option<Self> {
        let route = moves::for_twins(Solver::new().good(puzzle).ok()?, has_twins);
        (!route.tiles.is_empty()).then(|| Self {
            start: puzzle.board().clone(),
            tiles: route.tiles,
            lower_bound: route.lower_bound,
            done: Some(0),
        })
    }

    pub fn next_tile(&self) -> Option<u32> {
        self.tiles.get(self.done?).copied()
    }

    pub fn is_shortest(&self) -> bool {
        self.lower_bound == self.tiles.len()
    }

    /// Finds this board on the route. If the route passes it twice, the later place counts.
    pub fn locate(&mut self, now: &Board) {
        let mut board = self.start.clone();
        self.done = (board == *now).then_some(0);
        for (at, &tile) in self.tiles.iter().enumerate() {
            if board.slide(tile) && board == *now {
                self.done = Some(at + 1);
            }
        }
    }

    /// Makes it a route from the present board.
    pub fn drop_moves_made(&mut self) {
        let done = self.done.unwrap_or(0);
        for tile in self.tiles.drain(..done) {
            self.start.slide(tile);
        }
        self.lower_bound = self.lower_bound.saturating_sub(done);
        self.done = Some(0);
    }

    pub fn save(&self) -> Query {
        Query::default()
            .with("route-from", &join(self.start.cells(), ","))
            .with("route", &join(&self.tiles, ","))
            .with("bound", &self.lower_bound)
    }

    /// None unless the route leads to this puzzle's goal.
    pub fn load(fields: &Query, now: &Puzzle) -> Option<Self> {
        let mut plan = Self {
            start: Board::new(now.shape(), fields.numbers("route-from")).ok()?,
            tiles: fields.numbers("route"),
            lower_bound: fields.number("bound")?,
            done: None,
        };
        plan.locate(now.target());
        let arrives = plan.done == Some(plan.tiles.len());
        plan.locate(now.board());
        arrives.then_some(plan)
    }
}
