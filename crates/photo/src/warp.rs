//! Straightens the part of an image inside four corners.

use sliding_core::Shape;

/// The pixels along one square of a straightened image.
pub const SIDE: usize = 20;

/// The pixels kept round the grid, so that a square at its edge can be shifted too.
pub const MARGIN: usize = 4;

/// Averaging more of the image than this, across one new pixel, gains nothing.
const MOST_SAMPLES: f32 = 8.0;

pub type Colour = [f32; 3];

/// The puzzle's corners in an image's pixels, clockwise from the top left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Corners(pub [[f32; 2]; 4]);

impl Corners {
    /// The image's own corners.
    pub fn of_image(width: usize, height: usize) -> Self {
        let (right, bottom) = (width as f32, height as f32);
        Self([[0.0, 0.0], [right, 0.0], [right, bottom], [0.0, bottom]])
    }

    /// Whether they go clockwise round a shape with no dent in it.
    pub fn is_convex(&self) -> bool {
        (0..4).all(|at| {
            let [a, b, c] = [0, 1, 2].map(|step| self.0[(at + step) % 4]);
            (b[0] - a[0]) * (c[1] - b[1]) > (b[1] - a[1]) * (c[0] - b[0])
        })
    }

    /// The perspective that takes the unit square to these corners.
    pub fn projection(&self) -> impl Fn(f32, f32) -> [f32; 2] + use<> {
        let [a, b, c, d] = self.0;
        let right = [b[0] - c[0], b[1] - c[1]];
        let below = [d[0] - c[0], d[1] - c[1]];
        let skew = [0, 1].map(|axis| a[axis] - b[axis] + c[axis] - d[axis]);
        let cross = |p: [f32; 2], q: [f32; 2]| p[0] * q[1] - p[1] * q[0];
        let g = cross(skew, below) / cross(right, below);
        let h = cross(right, skew) / cross(right, below);
        move |u, v| {
            [0, 1].map(|axis| {
                let across = b[axis] * (1.0 + g) - a[axis];
                let down = d[axis] * (1.0 + h) - a[axis];
                (a[axis] + across * u + down * v) / (1.0 + g * u + h * v)
            })
        }
    }

    /// The lengths of the top and the left edge.
    pub fn extent(&self) -> [f32; 2] {
        let [a, b, _, d] = self.0;
        [b, d].map(|end| (end[0] - a[0]).hypot(end[1] - a[1]))
    }
}

/// An image, and where the puzzle is in it.
#[derive(Clone, Copy)]
pub struct Photo<'a> {
    /// The pixels in a row.
    pub width: usize,
    /// Row by row.
    pub pixels: &'a [[u8; 3]],
    /// The puzzle's corners.
    pub corners: Corners,
}

impl Photo<'_> {
    /// The part inside the corners as a square image, row by row, for a person to look at.
    pub fn straightened(&self, side: usize) -> impl Iterator<Item = [u8; 3]> {
        let project = self.corners.projection();
        let share = move |pixel: usize| (pixel as f32 + 0.5) / side as f32;
        (0..side * side).map(move |at| self.pixel(project(share(at % side), share(at / side))))
    }

    /// Past the image's edge, the edge repeats.
    fn pixel(&self, [x, y]: [f32; 2]) -> [u8; 3] {
        let height = self.pixels.len() / self.width;
        let column = (x as usize).min(self.width - 1);
        let row = (y as usize).min(height - 1);
        self.pixels[row * self.width + column]
    }
}

/// A straightened image, with its margin.
#[derive(Clone)]
pub struct Grid {
    pub shape: Shape,
    pub width: usize,
    pub pixels: Vec<Colour>,
}

impl Grid {
    pub fn new(photo: &Photo, shape: Shape) -> Self {
        let size = [shape.columns(), shape.rows()].map(|squares| squares * SIDE);
        let [width, height] = size.map(|pixels| pixels + 2 * MARGIN);
        let extent = photo.corners.extent();
        let scale = (extent[0] / size[0] as f32).max(extent[1] / size[1] as f32);
        let samples = scale.ceil().clamp(2.0, MOST_SAMPLES) as usize;
        let project = photo.corners.projection();
        let share = |pixel: usize, sample: usize, axis: usize| {
            let within = (sample as f32 + 0.5) / samples as f32;
            (pixel as f32 + within - MARGIN as f32) / size[axis] as f32
        };
        let colour = |at: usize| {
            let mut sum = [0.0; 3];
            for sample in 0..samples * samples {
                let u = share(at % width, sample % samples, 0);
                let v = share(at / width, sample / samples, 1);
                for (sum, value) in sum.iter_mut().zip(photo.pixel(project(u, v))) {
                    *sum += f32::from(value);
                }
            }
            sum.map(|sum| sum / (samples * samples) as f32)
        };
        Self {
            shape,
            width,
            pixels: (0..width * height).map(colour).collect(),
        }
    }

    /// The top left pixel of a square.
    pub fn origin(&self, cell: usize) -> [usize; 2] {
        let (row, column) = self.shape.place(cell);
        [MARGIN + column * SIDE, MARGIN + row * SIDE]
    }

    /// The pixels of a square block, row by row.
    pub fn block(&self, [x, y]: [usize; 2], side: usize) -> impl Iterator<Item = &Colour> + Clone {
        (y..y + side).flat_map(move |row| &self.pixels[row * self.width + x..][..side])
    }

    /// Where a pixel is, from 0 to 1 across the grid and down it.
    pub fn share(&self, [x, y]: [usize; 2]) -> [f32; 2] {
        let along =
            |pixel: usize, squares| (pixel as f32 - MARGIN as f32) / (squares * SIDE) as f32;
        [along(x, self.shape.columns()), along(y, self.shape.rows())]
    }
}

pub fn mean<'a>(pixels: impl Iterator<Item = &'a Colour>) -> Colour {
    let mut sum = [0.0; 3];
    let mut count = 0.0;
    for pixel in pixels {
        count += 1.0;
        sum = [0, 1, 2].map(|channel| sum[channel] + pixel[channel]);
    }
    sum.map(|sum| sum / count)
}
