//! A photo that the reader chose, with the corners of the puzzle in it. The loader has its pixels.

use sliding_words::join;

use super::query::Query;

/// A corner's place is in thousandths of the photo, across and down.
pub const SCALE: u32 = 1000;

#[derive(Clone, Debug, PartialEq)]
pub struct Shot {
    pub id: usize,
    pub width: usize,
    pub height: usize,
    /// Clockwise from the top left.
    pub corners: [[u32; 2]; 4],
}

impl Shot {
    /// As the loader describes a new photo, it has its own corners.
    pub fn parse(text: &str) -> Option<Self> {
        let fields = Query::parse(text);
        let corners = match fields.numbers("corners")[..] {
            [a, b, c, d, e, f, g, h] => [[a, b], [c, d], [e, f], [g, h]],
            _ => [[0, 0], [SCALE, 0], [SCALE, SCALE], [0, SCALE]],
        };
        Some(Self {
            id: fields.number("id")?,
            width: fields.number("width").filter(|&width| width > 0)?,
            height: fields.number("height").filter(|&height| height > 0)?,
            corners: corners.map(|corner| corner.map(|along| along.min(SCALE))),
        })
    }

    pub fn encode(&self) -> String {
        let Self {
            id,
            width,
            height,
            corners,
        } = self;
        let corners = join(corners.as_flattened(), ",");
        format!("id={id}&width={width}&height={height}&corners={corners}")
    }

    /// What the loader calls the part inside the corners, once it is straightened.
    pub fn cut_name(&self) -> String {
        format!("{}-{}", self.id, join(self.corners.as_flattened(), "-"))
    }

    /// The corners in the photo's pixels.
    pub fn pixel_corners(&self) -> sliding_photo::Corners {
        let size = [self.width, self.height];
        let in_pixels = |corner: [u32; 2]| {
            [0, 1].map(|axis| corner[axis] as f32 * size[axis] as f32 / SCALE as f32)
        };
        sliding_photo::Corners(self.corners.map(in_pixels))
    }
}
