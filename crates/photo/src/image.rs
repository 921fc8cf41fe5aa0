//! An image, and its mean colour round any point.

use crate::corners::Corners;

/// Each new pixel takes in a little of its neighbours, so that focus and half a pixel matter less.
const BLUR: f32 = 1.5;

pub type Colour = [f32; 3];

/// An image, and where the puzzle is in it.
#[derive(Clone, Copy)]
pub struct Photo<'a> {
    /// The pixels in a row.
    pub width: usize,
    /// Row by row, and at most 16 million, so that their sums fit in 32 bits.
    pub pixels: &'a [[u8; 3]],
    /// The puzzle's corners, or None to find them.
    pub corners: Option<Corners>,
}

impl Photo<'_> {
    /// The part inside the corners as a square image, row by row, for a person to look at.
    pub fn straightened(&self, side: usize) -> Vec<[u8; 3]> {
        let image = Image::new(self);
        let pixels = image.warped(self.corners.unwrap_or(image.whole), [side; 2], 0);
        let bytes = |colour: &Colour| colour.map(|value| value.round() as u8);
        pixels.iter().map(bytes).collect()
    }
}

/// A summed-area table, so that a box of any size costs the same.
pub struct Image {
    /// The image's own corners.
    pub whole: Corners,
    size: [usize; 2],
    sums: Vec<[u32; 3]>,
}

impl Image {
    pub fn new(photo: &Photo) -> Self {
        let height = photo.pixels.len() / photo.width;
        let stride = photo.width + 1;
        let mut sums = vec![[0; 3]; stride * (height + 1)];
        for (row, pixels) in photo.pixels.chunks_exact(photo.width).enumerate() {
            let mut so_far = [0; 3];
            for (at, pixel) in (row * stride + 1..).zip(pixels) {
                for channel in 0..3 {
                    so_far[channel] += u32::from(pixel[channel]);
                    sums[at + stride][channel] = sums[at][channel] + so_far[channel];
                }
            }
        }
        Self {
            whole: Corners::of_image(photo.width, height),
            size: [photo.width, height],
            sums,
        }
    }

    /// The part inside the corners as an image of this size, with a margin round that.
    pub fn warped(&self, corners: Corners, size: [usize; 2], margin: usize) -> Vec<Colour> {
        let [width, height] = size.map(|pixels| pixels + 2 * margin);
        let extent = corners.extent();
        let step = (extent[0] / size[0] as f32 * extent[1] / size[1] as f32).sqrt();
        let project = corners.projection();
        let share = |at: usize, axis: usize| (at as f32 + 0.5 - margin as f32) / size[axis] as f32;
        let colour = |at| {
            self.around(
                project(share(at % width, 0), share(at / width, 1)),
                BLUR * step,
            )
        };
        (0..width * height).map(colour).collect()
    }

    /// The mean of a box with this side. Past the image's edge, the edge repeats.
    fn around(&self, centre: [f32; 2], side: f32) -> Colour {
        let [across, down] = [0, 1].map(|axis| {
            let most = self.size[axis] as f32;
            let half = side.clamp(1.0, most) / 2.0;
            let middle = centre[axis].clamp(half, most - half);
            // Each end of the box falls between two of the table's entries.
            let [start, end] = [middle - half, middle + half].map(|at| {
                let before = (at as usize).min(self.size[axis] - 1);
                let past = f64::from(at) - before as f64;
                let weights = [1.0 - past, past].map(|it| it / f64::from(2.0 * half));
                [(before, weights[0]), (before + 1, weights[1])]
            });
            let [first, second] = start.map(|(at, weight)| (at, -weight));
            [first, second, end[0], end[1]]
        });
        let mut total = [0.0; 3];
        for (row, row_weight) in down {
            for (column, weight) in across {
                let sums = self.sums[row * (self.size[0] + 1) + column];
                for (total, sum) in total.iter_mut().zip(sums) {
                    *total += row_weight * weight * f64::from(sum);
                }
            }
        }
        total.map(|value| value as f32)
    }
}

pub fn mean(pixels: impl Iterator<Item = Colour>) -> Colour {
    let add = |([a, b, c], count): (Colour, f32), [red, green, blue]: Colour| {
        ([a + red, b + green, c + blue], count + 1.0)
    };
    let (sum, count) = pixels.fold(([0.0; 3], 0.0), add);
    sum.map(|sum| sum / count)
}

pub fn brightness([red, green, blue]: Colour) -> f32 {
    0.3 * red + 0.59 * green + 0.11 * blue
}

pub fn less(first: Colour, second: Colour) -> Colour {
    [
        first[0] - second[0],
        first[1] - second[1],
        first[2] - second[2],
    ]
}

/// The mean square of its channels.
pub fn squared([red, green, blue]: Colour) -> f32 {
    (red * red + green * green + blue * blue) / 3.0
}

/// Whether a file that starts so is a HEIC photo, as many phones take and few programs open.
pub fn is_heic(file: &[u8]) -> bool {
    matches!(file.get(4..11), Some(b"ftyphei" | b"ftyphev" | b"ftypmif"))
}
