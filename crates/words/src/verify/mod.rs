//! Checks somebody else's route: reads it, replays it, and says how it ends.

mod faces;
mod replay;
mod standing;
mod written;

pub use replay::{Ending, Replay};
pub use standing::Standing;
pub use written::Written;
