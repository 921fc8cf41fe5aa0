//! Every kind of figure that a `sliding` fence can name. docs/architecture.md says how to add one.

mod attempt;
mod board;
pub mod census;
mod checker;
mod compare;
mod cycles;
mod diagnose;
pub mod embed;
mod graph;
mod halves;
mod hops;
mod inversions;
mod kinds;
pub mod notice;
mod picture;
pub mod play;
mod question;
mod quiz;
mod rule;
mod slides;
mod strings;
pub mod strip;
mod swap;
mod unroll;
mod verify;
mod worksheet;
mod worlds;

pub use kinds::{KINDS, Kind, named};
pub use question::NAME as QUESTION;
pub use strip::drawing;
