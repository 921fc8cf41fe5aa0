//! What a figure is: a state with a view, whose `update` takes an action or an event.

mod action;
mod event;
mod figure;
pub(crate) mod prelude;
mod update;

pub(crate) use action::{Action, Control};
pub use event::{Event, Grid, Key};
pub(crate) use figure::AnyFigure;
pub use figure::{BoardUse, RenderMode};
pub use update::Effect;
