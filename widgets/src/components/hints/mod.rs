//! Hints, a route to follow move by move, and the search for the shortest. All keep to one route
//! until the player leaves it, so hints never go in circles.

mod action;
mod plan;
mod state;
mod view;

pub use action::Action;
pub use state::Hints;
