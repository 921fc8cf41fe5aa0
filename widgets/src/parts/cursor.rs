//! Choosing a square, by tap or by keyboard.

use sliding_core::Shape;

use crate::{Event, Key};

#[derive(Clone, Copy, Default)]
pub struct Cursor(pub usize);

impl Cursor {
    /// Arrows move it. Gives the cell that a tap, Enter or Space chose.
    pub fn take(&mut self, event: Event, shape: Shape) -> Option<usize> {
        match event {
            Event::Square(_, cell) if cell < shape.squares() => self.0 = cell,
            Event::Key(_, Key::Enter | Key::Space) => {}
            Event::Key(_, Key::Arrow(way)) => {
                self.0 = shape.step(self.0, way).unwrap_or(self.0);
                return None;
            }
            _ => return None,
        }
        Some(self.0)
    }
}
