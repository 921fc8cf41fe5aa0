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
        /// The tiles that have slid since the board left the route.
        pub detour: Vec<u32> = "detour",
        /// The moves that were made before any detour, if that is known.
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
            detour: Vec::new(),
            done: Some(0),
        })
    }

    pub fn has_strayed(&self) -> bool {
        !self.detour.is_empty()
    }

    pub fn next_tile(&self) -> Option<u32> {
        let next = self.tiles.get(self.done?).copied();
        next.filter(|_| !self.has_strayed())
    }

    pub fn is_shortest(&self) -> bool {
        self.lower_bound == self.tiles.len()
    }

    /// Keeps up with the tiles that slid to make this board.
    pub fn follow(&mut self, now: &Board, slid: &[u32]) {
        match self.place_of(now) {
            Some(done) => (self.done, self.detour) = (Some(done), Vec::new()),
            None => self.detour.extend(slid),
        }
    }

    /// The moves that lead to this board. If the route passes it twice, the later place counts.
    fn place_of(&self, wanted: &Board) -> Option<usize> {
        let mut board = self.start.clone();
        let mut place = (board == *wanted).then_some(0);
        for (at, &tile) in self.tiles.iter().enumerate() {
            if board.slide(tile) && board == *wanted {
                place = Some(at + 1);
            }
        }
        place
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
        let mut board = now.board().clone();
        for &tile in self.detour.iter().rev() {
            board.slide(tile);
        }
        self.done = self.place_of(&board);
        self.place_of(now.target()) == Some(self.tiles.len())
    }
}
