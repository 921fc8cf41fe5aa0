//! What nearly every figure and component is written with.

pub use maud::{Markup, html};
pub use sliding_words::{Message, msg};

pub(crate) use super::action::{Action as _, NoAction, actions};
pub use super::event::{Event, Grid, Key};
pub use super::figure::{BoardUse, RenderMode};
pub(crate) use super::figure::{Facts, Figure, Input, Toolbar};
pub use super::update::Effect;
pub(crate) use super::update::{Change, Update};
pub use crate::formats::{FLAT, Setup, SetupError, State, Value};
pub(crate) use crate::formats::{fields, state, variants};
