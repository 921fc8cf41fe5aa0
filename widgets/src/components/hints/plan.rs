//! A route, and how far along it a board is.

use sliding_core::{Board, Puzzle};

use crate::engine;
use crate::formats::fields;

fields! {
    pub struct Plan {
        pub start: Board = "route-from",
        pub tiles: Vec<u32> = "route",
        /// No route has fewer moves than this.
        pub lower_bound: usize = "bound",
        /// The moves made. None while the board is off the route.
        pub done: Option<usize> => None,
    }
}

impl Plan {
    /// With identical tiles there is no bound, as it was proved for only one way of pairing them.
    pub fn new(puzzle: &Puzzle, has_twins: bool) -> Option<Self> {
        let route = engine::route(puzzle)?;
        Some(Self {
            start: puzzle.board().clone(),
            tiles: route.tiles,
            lower_bound: if has_twins { 0 } else { route.lower_bound },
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

    /// Finds the board on a route that was stored. False unless the route leads to its goal.
    pub fn resume(&mut self, now: &Puzzle) -> bool {
        self.locate(now.target());
        let arrives = self.done == Some(self.tiles.len());
        self.locate(now.board());
        arrives
    }
}
