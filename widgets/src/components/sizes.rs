//! Choosing a size: a button for each usual square, and two menus for any other.

use std::ops::RangeInclusive;

use sliding_core::Shape;

use super::controls::Choice;
use crate::formats::size::MAX_DRAWN_SIDE;
use crate::runtime::prelude::*;

const USUAL_SIDES: RangeInclusive<usize> = 3..=5;
const ALL_SIDES: RangeInclusive<usize> = 2..=MAX_DRAWN_SIDE;

actions! {
    pub enum Action {
        Square(side: usize) = "size",
        Rows(rows: usize) = "rows",
        Columns(columns: usize) = "columns",
    }
}

impl Action {
    /// The shape that this chooses in place of the present one, if it chooses one.
    pub fn shape(&self, present: Shape) -> Option<Shape> {
        let (rows, columns) = match *self {
            Self::Square(side) if ALL_SIDES.contains(&side) => (side, side),
            Self::Rows(rows) if ALL_SIDES.contains(&rows) => (rows, present.columns()),
            Self::Columns(columns) if ALL_SIDES.contains(&columns) => (present.rows(), columns),
            _ => return None,
        };
        Shape::new(rows.min(MAX_DRAWN_SIDE), columns.min(MAX_DRAWN_SIDE)).ok()
    }

    /// Whether it comes from a button. A menu must keep the keyboard, to be stepped through.
    pub fn is_from_button(&self) -> bool {
        matches!(self, Self::Square(_))
    }
}

/// A button for each usual square.
pub fn buttons(mode: RenderMode, shape: Shape) -> Markup {
    html! {
        div.sliding-segments {
            @for side in USUAL_SIDES {
                (mode.button(Action::Square(side), Message::of(format!("{side}×{side}")))
                    .pressed(shape.rows() == side && shape.columns() == side))
            }
        }
    }
}

/// A menu for the rows and another for the columns.
pub fn menus(mode: RenderMode, shape: Shape) -> Markup {
    html! {
        (menu(mode, shape.rows(), Action::Rows, msg::rows_menu(), msg::row_count))
        (menu(mode, shape.columns(), Action::Columns, msg::columns_menu(), msg::column_count))
    }
}

fn menu(
    mode: RenderMode,
    present: usize,
    action: fn(usize) -> Action,
    name: Message,
    label: fn(usize) -> Message,
) -> Markup {
    let choice = |side| Choice::new(action(side), label(side));
    let mut choices: Vec<Choice> = ALL_SIDES.map(choice).collect();
    // A pasted board can have a side that the menu would not offer.
    if !ALL_SIDES.contains(&present) {
        choices.push(choice(present));
    }
    mode.select(action(present).control(), name, &choices)
}
