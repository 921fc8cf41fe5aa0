//! Makes a rectangle of cells from a candidate's rows.

mod blank;
mod cells;
mod headings;
mod layout;
mod separators;
mod shape;

pub(super) use cells::is_square;
pub(super) use layout::{Breaks, Layout};
pub(super) use shape::{Grid, Sizes, fit};
