//! What a search for a route gives: the route, or why there is none.

use sliding_phrase::Phrase;

use crate::catalogue;

/// The most squares for which there is a route: 100×100, where it runs to millions of moves.
pub const MAX_ROUTE_SQUARES: usize = 10_000;

/// A way to the goal.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Route {
    /// The tiles to slide, in order.
    pub tiles: Vec<u32>,
    /// It is proved that no route has fewer moves than this.
    pub lower_bound: usize,
    /// The boards that were generated in finding it.
    pub nodes: u64,
}

impl Route {
    /// Whether it is proved that no route is shorter.
    pub fn is_shortest(&self) -> bool {
        self.tiles.len() == self.lower_bound
    }

    /// Takes these tiles instead, if there are fewer of them.
    pub(super) fn keep_shorter(&mut self, tiles: Vec<u32>) {
        if tiles.len() < self.tiles.len() {
            self.tiles = tiles;
        }
    }
}

/// Why there is no route.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Phrase::from(self))]
#[non_exhaustive]
pub enum RouteError {
    /// The board cannot reach its goal.
    Unsolvable,
    /// The board has more than [`MAX_ROUTE_SQUARES`].
    TooLarge,
}

impl From<&RouteError> for Phrase {
    fn from(error: &RouteError) -> Self {
        match error {
            RouteError::Unsolvable => catalogue::route_unsolvable(),
            RouteError::TooLarge => {
                catalogue::route_too_large(MAX_ROUTE_SQUARES, MAX_ROUTE_SQUARES.isqrt())
            }
        }
    }
}
