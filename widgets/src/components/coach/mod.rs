//! All the help that a player gets. While the coach is on, that is a `lesson` in the method, which
//! follows their own moves. Otherwise it is a `plan` from the solver, for hints or to follow move by
//! move. Neither goes in circles.

mod action;
mod lesson;
mod plan;
mod state;
mod view;

pub use action::Action;
pub use lesson::{course, instruction};
pub use state::Coach;
