//! Corrects the corners, from the squares that have been matched.

use crate::corners::Corners;
use crate::grid::Grid;
use crate::least_squares::LeastSquares;
use crate::score::Fit;

/// A square, and the piece that it has been given. The gap is never one.
pub struct Pair {
    pub square: usize,
    pub home: usize,
    pub fit: Fit,
    /// The piece's.
    pub texture: f32,
}

impl Pair {
    /// A poor fit may be a wrong one, and so may a good fit of a flat piece.
    pub fn trust(&self) -> f32 {
        self.texture / (1.0 + (self.fit.cost / 0.25).powi(2))
    }
}

/// How far each corner lies from its outline, in shares of that: across and then down, for the
/// finished picture's four and then the puzzle's.
#[derive(Clone, Copy, Default)]
pub struct Correction([[f32; 8]; 2]);

impl Correction {
    /// A square's shift is the error of the puzzle's corners where it lies, less the error of the
    /// picture's at its home. A corner that the shifts say nothing of stays on its outline.
    pub fn refitted(&self, scrambled: &Grid, pairs: &[Pair]) -> Self {
        let (shape, side) = (scrambled.shape, scrambled.side);
        let pixels = [shape.columns(), shape.rows()].map(|squares| (squares * side) as f32);
        let pull_of_corners = |cell| {
            let [u, v] = scrambled.share(scrambled.origin(cell).map(|start| start + side / 2));
            [(1.0 - u) * (1.0 - v), u * (1.0 - v), u * v, (1.0 - u) * v]
        };
        Self([0, 1].map(|axis| {
            let mut fit = LeastSquares::new(0.03);
            for pair in pairs {
                let pulls = [
                    pull_of_corners(pair.home).map(|it| -it),
                    pull_of_corners(pair.square),
                ];
                let terms: [f32; 8] = std::array::from_fn(|at| pulls[at / 4][at % 4]);
                let so_far: f32 = terms.iter().zip(self.0[axis]).map(|(a, b)| a * b).sum();
                fit.add(
                    terms,
                    so_far + pair.fit.shift[axis] / pixels[axis],
                    pair.trust(),
                );
            }
            fit.solve()
        }))
    }

    pub fn apply(&self, outlines: [Corners; 2]) -> [Corners; 2] {
        [0, 1].map(|image| {
            let project = outlines[image].projection();
            let moved = Corners(std::array::from_fn(|corner| {
                let [u, v] = Corners::of_image(1, 1).0[corner];
                let [across, down] = self.0.map(|errors| errors[4 * image + corner]);
                project(u + across, v + down)
            }));
            let is_moved = moved.is_convex() && moved.distance_to(&outlines[image]) > 1e-4;
            if is_moved { moved } else { outlines[image] }
        })
    }
}
