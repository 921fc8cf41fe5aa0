//! Holds a figure of any kind, and sees that nothing is lost.
//!
//! After every change it takes a snapshot, which the page keeps for a reload or Back. Undo, Redo,
//! **Reset**, **Use my board** and the links in the prose all make the figure afresh from a
//! snapshot, so a figure knows nothing of them.

mod following;
mod sharing;
mod state;
mod view;

#[cfg(not(target_arch = "wasm32"))]
pub(crate) use state::Action;
pub use state::Keeper;
pub(crate) use state::{Create, Traits};
