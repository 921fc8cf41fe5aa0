//! Four corners, and the perspective that they stand for.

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

    /// The mean length of the top and bottom edges, and that of the other two.
    pub fn extent(&self) -> [f32; 2] {
        let [a, b, c, d] = self.0;
        [[a, b, d, c], [a, d, b, c]].map(|[p, q, r, s]| (distance(p, q) + distance(r, s)) / 2.0)
    }

    /// The same four, starting so many corners further on.
    #[must_use]
    pub fn turned(mut self, quarters: usize) -> Self {
        self.0.rotate_left(quarters % 4);
        self
    }

    /// How far the furthest is from its counterpart, as a share of the shorter side.
    pub(crate) fn distance_to(&self, other: &Self) -> f32 {
        let [across, down] = self.extent();
        let distances = (0..4).map(|at| distance(self.0[at], other.0[at]));
        distances.fold(0.0, f32::max) / across.min(down)
    }
}

pub fn distance(from: [f32; 2], to: [f32; 2]) -> f32 {
    (to[0] - from[0]).hypot(to[1] - from[1])
}
