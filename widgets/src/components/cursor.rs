//! Choosing a square, by tap or by keyboard.

use sliding_core::Shape;

use crate::runtime::prelude::*;

#[derive(Clone, Copy, Default)]
pub struct Cursor {
    pub cell: usize,
}

impl Cursor {
    /// Arrows move it. Gives the cell that a tap, Enter or Space chose.
    pub fn on_event(&mut self, event: &Event, shape: Shape) -> Option<usize> {
        match *event {
            Event::Square(_, cell) if cell < shape.squares() => {
                self.cell = cell;
                Some(cell)
            }
            Event::Key(_, Key::Enter | Key::Space) => Some(self.cell),
            Event::Key(_, Key::Arrow(direction)) => {
                self.cell = shape.step(self.cell, direction).unwrap_or(self.cell);
                None
            }
            _ => None,
        }
    }
}
