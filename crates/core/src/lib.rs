//! Sliding puzzles of any rectangle: can this board reach that goal, and why?
//!
//! ```
//! use sliding_core::{Goal, Puzzle};
//!
//! let puzzle = Puzzle::new("1 2 3/4 5 6/8 7 _".parse()?, Goal::Standard)?;
//! let analysis = puzzle.analyse();
//! assert!(!analysis.solvable);
//! assert_eq!(analysis.board.inversions, 1);
//! assert_eq!(analysis.repair, Some((8, 7)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#![warn(clippy::missing_errors_doc, missing_debug_implementations)]

mod analysis;
mod board;
pub mod catalogue;
pub mod dealer;
mod direction;
pub mod estimates;
mod faults;
mod gap;
mod goal;
mod inversions;
mod layers;
pub mod moves;
mod notation;
mod packing;
mod puzzle;
mod repair;
pub mod replay;
mod route;
mod shape;
mod shuffle;

pub use analysis::{Analysis, Rule, Tally};
pub use board::Board;
pub use direction::Direction;
pub use faults::Faults;
pub use gap::GAP;
pub use goal::Goal;
pub use notation::{
    Cause, Choice, MAX_TEXT_BYTES, Note, ReadError, Reading, half_width, is_only_goal, read,
    read_link, read_pasted,
};
pub use puzzle::Puzzle;
pub use route::{
    MAX_ROUTE_SQUARES, MAX_SHORTEST_SQUARES, Route, RouteError, Solver, Stage, Step, coach, method,
    stages,
};
pub use shape::{BoardError, Shape};
pub use shuffle::Shuffler;
