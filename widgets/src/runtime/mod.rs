//! What a figure is: a state with a view, whose `update` takes an action or an event.

mod action;
mod event;
mod figure;
mod update;

pub(crate) use action::{Action, Control, NoAction, actions};
pub use event::{Event, Grid, Key};
pub(crate) use figure::{AnyFigure, Facts, Figure, Input, Toolbar};
pub use figure::{BoardUse, RenderMode};
pub use update::Effect;
pub(crate) use update::{Change, Update};
