//! The sizes that a figure can draw, and how they are written.

use sliding_core::Shape;

/// The most rows, and the most columns, that a figure draws.
pub const MAX_DRAWN_SIDE: usize = 12;

/// Whether a board of this shape is drawn, or only has its sums given.
pub fn is_drawn(shape: Shape) -> bool {
    shape.rows().max(shape.columns()) <= MAX_DRAWN_SIDE
}

/// Reads `3x4` or `3×4` as 3 rows and 4 columns, from 2 to 12 of each.
pub fn parse(text: &str) -> Option<Shape> {
    let shape: Shape = text.parse().ok()?;
    (is_drawn(shape) && !shape.is_line()).then_some(shape)
}

/// The shapes in a list such as `3x3 4x4`.
pub fn parse_all(texts: &str) -> Vec<Shape> {
    texts.split(' ').filter_map(parse).collect()
}

/// `3×4`, for a reader.
pub fn label(shape: Shape) -> String {
    format!("{}×{}", shape.rows(), shape.columns())
}
