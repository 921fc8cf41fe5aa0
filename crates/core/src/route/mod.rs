//! Routes to the goal, as the tiles to slide: by the `method`, a `good` one, a `better` one, or
//! the `shortest`.

mod beam;
mod better;
pub mod coach;
mod cores;
mod costs;
mod good;
mod method;
mod outcome;
mod shortest;
mod solver;
mod workbench;

pub use method::{Stage, Step, method, stages};
pub use outcome::{MAX_ROUTE_SQUARES, Route, RouteError};
pub use solver::{MAX_SHORTEST_SQUARES, Solver};
