//! What a figure is: a state with a view, that takes actions and events and returns effects.

mod action;
mod effect;
mod event;
mod figure;

pub(crate) use action::actions;
pub use action::{Action, Control, NoAction, Value};
pub use effect::Effect;
pub use event::{Event, Grid, Key};
pub use figure::{AnyFigure, BoardUse, Figure, RenderMode, Toolbar};
