//! A straightened image, cut into squares.

use sliding_core::Shape;

use crate::corners::Corners;
use crate::image::{Colour, Image, mean};

#[derive(Clone)]
pub struct Grid {
    pub shape: Shape,
    /// The pixels along one square.
    pub side: usize,
    pub width: usize,
    pub pixels: Vec<Colour>,
}

impl Grid {
    pub fn new(image: &Image, corners: Corners, shape: Shape, side: usize) -> Self {
        let size = [shape.columns(), shape.rows()].map(|squares| squares * side);
        Self {
            shape,
            side,
            width: size[0] + 2 * margin(side),
            pixels: image.warped(corners, size, margin(side)),
        }
    }

    pub fn map(&self, change: impl Fn(Colour) -> Colour) -> Self {
        Self {
            pixels: self.pixels.iter().copied().map(change).collect(),
            ..*self
        }
    }

    /// The top left pixel of a square.
    pub fn origin(&self, cell: usize) -> [usize; 2] {
        let (row, column) = self.shape.place(cell);
        [column, row].map(|squares| margin(self.side) + squares * self.side)
    }

    /// The pixels left out along each edge of a square, where there may be grout or a bevel.
    fn border(&self) -> usize {
        (self.side + 2) / 7
    }

    /// The top left pixel of a square's middle, shifted, and that middle's side.
    pub fn window(&self, cell: usize, shift: [isize; 2]) -> ([usize; 2], usize) {
        let origin = self.origin(cell).map(|start| start + self.border());
        let start = [0, 1].map(|axis| origin[axis].saturating_add_signed(shift[axis]));
        (start, self.side - 2 * self.border())
    }

    /// The rows of a square block.
    pub fn rows(&self, [x, y]: [usize; 2], side: usize) -> impl Iterator<Item = &[Colour]> {
        (y..y + side).map(move |row| &self.pixels[row * self.width + x..][..side])
    }

    /// The mean colour of a square block.
    pub fn mean(&self, start: [usize; 2], side: usize) -> Colour {
        mean(self.rows(start, side).flatten().copied())
    }

    /// Where a pixel is, from 0 to 1 across the grid and down it.
    pub fn share(&self, [x, y]: [usize; 2]) -> [f32; 2] {
        let margin = margin(self.side) as f32;
        let along = |pixel: usize, squares| (pixel as f32 - margin) / (squares * self.side) as f32;
        [along(x, self.shape.columns()), along(y, self.shape.rows())]
    }
}

/// The pixels kept round a grid, so that a square at its edge can be shifted too.
pub fn margin(side: usize) -> usize {
    side / 5
}
