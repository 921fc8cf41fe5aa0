//! Corrects the corners and the lighting, from the squares that have been matched.

use crate::least_squares::LeastSquares;
use crate::score::{Fit, WINDOW, window};
use crate::warp::{Colour, Corners, Grid, SIDE, mean};

/// A piece that varies by less than this says little about which it is, or where it lies.
const TEXTURE: f32 = 100.0;

/// Added before a logarithm, so that noise in a dark colour is not taken for a great change.
const DARKNESS: f32 = 5.0;

/// A square, and the piece that it has been given. The gap is never one.
pub struct Pair {
    pub square: usize,
    pub home: usize,
    pub fit: Fit,
    /// The piece's.
    pub variance: f32,
}

impl Pair {
    /// A poor fit may be a wrong one, and so may a good fit of a flat piece.
    fn trust(&self) -> f32 {
        let texture = self.variance / (self.variance + TEXTURE);
        texture / (1.0 + (self.fit.cost / 0.25).powi(2))
    }
}

/// New corners for the finished picture and the puzzle. A square's shift is the error of the
/// puzzle's corners where it lies, less the error of the picture's at its home.
pub fn corners(old: [Corners; 2], scrambled: &Grid, pairs: &[Pair]) -> [Corners; 2] {
    let shape = scrambled.shape;
    let pixels = [shape.columns(), shape.rows()].map(|squares| (squares * SIDE) as f32);
    let pull_of_corners = |cell| {
        let [u, v] = scrambled.share(scrambled.origin(cell).map(|start| start + SIDE / 2));
        [(1.0 - u) * (1.0 - v), u * (1.0 - v), u * v, (1.0 - u) * v]
    };
    let errors = [0, 1].map(|axis| {
        let mut fit = LeastSquares::<8>::new(0.02);
        for pair in pairs {
            let [at_home, at_square] = [pair.home, pair.square].map(pull_of_corners);
            let terms = std::array::from_fn(|at| {
                if at < 4 {
                    -at_home[at]
                } else {
                    at_square[at - 4]
                }
            });
            fit.add(
                terms,
                pair.fit.shift[axis] as f32 / pixels[axis],
                pair.trust(),
            );
        }
        fit.solve()
    });
    [0, 1].map(|image| {
        let project = old[image].projection();
        let moved = Corners(std::array::from_fn(|corner| {
            let [u, v] = Corners::of_image(1, 1).0[corner];
            project(
                u + errors[0][4 * image + corner],
                v + errors[1][4 * image + corner],
            )
        }));
        if moved.is_convex() { moved } else { old[image] }
    })
}

/// How the light differs between the two images. In logarithms, a colour of the puzzle is that of
/// the picture, plus a tint, a change of contrast, and each image's own slope and curve of light.
#[derive(Clone, Copy)]
pub struct Lighting([f32; 10]);

/// Which of the two images a colour is from.
#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Finished,
    Scrambled,
}

impl Lighting {
    /// Before anything is matched: the two images have the same pieces, and so the same colours.
    pub fn overall(finished: &Grid, scrambled: &Grid) -> Self {
        // Without the extremes, so that one dark gap or missing piece counts for little.
        let middling = |grid: &Grid, channel: usize| {
            let quarters = (0..grid.shape.squares()).flat_map(|cell| quarters(grid, cell, [0, 0]));
            let mut values: Vec<f32> = quarters.map(|(_, colour)| log(colour[channel])).collect();
            values.sort_by(f32::total_cmp);
            let kept = &values[values.len() / 5..values.len() * 4 / 5];
            kept.iter().sum::<f32>() / kept.len() as f32
        };
        let mut weights = [0.0; 10];
        for (channel, tint) in weights[..3].iter_mut().enumerate() {
            *tint = middling(finished, channel) - middling(scrambled, channel);
        }
        Self(weights)
    }

    pub fn fitted(finished: &Grid, scrambled: &Grid, pairs: &[Pair]) -> Self {
        let mut fit = LeastSquares::new(0.003);
        for pair in pairs {
            let seen = quarters(scrambled, pair.square, pair.fit.shift);
            for ((place, seen), (home, wanted)) in seen.zip(quarters(finished, pair.home, [0, 0])) {
                for channel in 0..3 {
                    let added = terms(Side::Scrambled, place, channel, seen[channel]);
                    let taken = terms(Side::Finished, home, channel, wanted[channel]);
                    let difference = std::array::from_fn(|at| added[at] - taken[at]);
                    let change = log(wanted[channel]) - log(seen[channel]);
                    fit.add(difference, change, pair.trust());
                }
            }
        }
        Self(fit.solve())
    }

    pub fn corrected(&self, side: Side, grid: &Grid) -> Grid {
        let mut lit = grid.clone();
        for (at, pixel) in lit.pixels.iter_mut().enumerate() {
            let place = grid.share([at % grid.width, at / grid.width]);
            for (channel, value) in pixel.iter_mut().enumerate() {
                let terms = terms(side, place, channel, *value);
                let change: f32 = terms.iter().zip(self.0).map(|(a, b)| a * b).sum();
                *value = (*value + DARKNESS) * change.exp() - DARKNESS;
            }
        }
        lit
    }
}

/// What each of the lighting's weights multiplies.
fn terms(side: Side, [u, v]: [f32; 2], channel: usize, value: f32) -> [f32; 10] {
    let (x, y) = (u - 0.5, v - 0.5);
    let light = [x, y, x * x + y * y - 1.0 / 6.0];
    let mut terms = [0.0; 10];
    if side == Side::Finished {
        terms[7..].copy_from_slice(&light);
    } else {
        terms[channel] = 1.0;
        terms[3] = log(value) - log(128.0);
        terms[4..7].copy_from_slice(&light);
    }
    terms
}

fn log(value: f32) -> f32 {
    (value + DARKNESS).ln()
}

/// The place and mean colour of each quarter of a square's middle.
fn quarters(
    grid: &Grid,
    cell: usize,
    shift: [isize; 2],
) -> impl Iterator<Item = ([f32; 2], Colour)> {
    const HALF: usize = WINDOW / 2;
    let [left, top] = window(grid, cell, shift);
    (0..4).map(move |quarter| {
        let start = [left + quarter % 2 * HALF, top + quarter / 2 * HALF];
        let place = grid.share(start.map(|start| start + HALF / 2));
        (place, mean(grid.block(start, HALF)))
    })
}
