//! A photo that the reader chose, with the corners of the puzzle in it. The loader has its pixels.

use sliding_words::join;

use super::codec::{Value, fields};

/// A corner's place is in thousandths of the photo, across and down.
pub const SCALE: u32 = 1000;

/// The pixels along each side of a straightened photo.
pub const CUT_SIDE: usize = 600;

fields! {
    /// A photo.
    #[derive(Clone, Debug, PartialEq)]
    pub struct Shot {
        /// What the loader calls it.
        pub id: usize = "id",
        pub(crate) width: usize = "width",
        pub(crate) height: usize = "height",
        /// Clockwise from the top left.
        pub(crate) corners: [[u32; 2]; 4] = "corners",
    }
}

impl Value for [[u32; 2]; 4] {
    fn parse(text: &str) -> Option<Self> {
        let numbers: Vec<u32> = Vec::parse(text)?;
        numbers.as_chunks().0.try_into().ok()
    }

    fn print(&self) -> String {
        join(self.as_flattened(), ",")
    }
}

impl Shot {
    /// What the loader calls the part inside the corners, once it is straightened.
    pub(crate) fn cut_name(&self) -> String {
        format!("{}-{}", self.id, join(self.corners.as_flattened(), "-"))
    }

    /// The corners in the photo's pixels.
    pub(crate) fn pixel_corners(&self) -> sliding_photo::Corners {
        let size = [self.width, self.height];
        let in_pixels = |corner: [u32; 2]| {
            [0, 1].map(|axis| corner[axis] as f32 * size[axis] as f32 / SCALE as f32)
        };
        sliding_photo::Corners(self.corners.map(in_pixels))
    }
}
