//! Getting a board from the reader: by keys, by pad or as text, with a goal.
//!
//! `typing` reads keys as tiles, `squares` lays them on one board, a `draft` is a board and its
//! `goal`, and the editor's `state` adds the pad and the text box.

mod action;
mod draft;
mod goal;
mod pad;
mod squares;
mod state;
mod typing;
mod view;

pub use action::{Action, Side};
pub use state::Editor;
