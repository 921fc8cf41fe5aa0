//! How well a square of the scrambled puzzle fits a piece of the finished picture.

use crate::warp::{Colour, Grid, SIDE, mean};

/// The pixels left out along each edge of a square, where there may be grout or a bevel.
pub const BORDER: usize = 3;

pub const WINDOW: usize = SIDE - 2 * BORDER;

/// A variance as small as this is noise. It lets two flat patches count as alike.
const NOISE: f32 = 12.0;

/// Mean colours this far apart, of 255, cost as much as patterns with nothing in common.
const COLOUR_SCALE: f32 = 60.0;

/// A square that varies by this much, of 255, costs half as much as it can as the gap.
const GAP_SCALE: f32 = 15.0;

/// The middle of a square, less its mean colour.
pub struct Patch {
    values: Vec<f32>,
    mean: Colour,
    pub variance: f32,
}

impl Patch {
    pub fn new(grid: &Grid, cell: usize, shift: [isize; 2]) -> Self {
        let pixels = grid.block(window(grid, cell, shift), WINDOW);
        let mean = mean(pixels.clone());
        let centred = |pixel: &Colour| [0, 1, 2].map(|channel| pixel[channel] - mean[channel]);
        let values: Vec<f32> = pixels.flat_map(centred).collect();
        Self {
            variance: mean_product(&values, &values),
            values,
            mean,
        }
    }

    pub fn correlation(&self, other: &Self) -> f32 {
        let covariance = mean_product(&self.values, &other.values);
        (covariance + NOISE) / ((self.variance + NOISE) * (other.variance + NOISE)).sqrt()
    }

    pub fn cost(&self, other: &Self) -> f32 {
        let squares = self
            .mean
            .iter()
            .zip(other.mean)
            .map(|(a, b)| (a - b) * (a - b));
        let colour_distance = (squares.sum::<f32>() / 3.0).sqrt();
        // The correlation alone cannot tell a faint pattern from a strong one.
        let [mine, theirs] = [self, other].map(|patch| (patch.variance + NOISE).sqrt());
        let contrast = (mine - theirs).powi(2) / (mine * mine + theirs * theirs);
        1.0 - self.correlation(other) + contrast + colour_distance / COLOUR_SCALE
    }

    /// The cost of taking it for the gap, which is flat.
    pub fn cost_as_gap(&self) -> f32 {
        let deviation = self.variance.sqrt();
        deviation / (deviation + GAP_SCALE)
    }
}

/// The top left pixel of a square's middle, shifted.
pub fn window(grid: &Grid, cell: usize, shift: [isize; 2]) -> [usize; 2] {
    let origin = grid.origin(cell);
    [0, 1].map(|axis| (origin[axis] + BORDER).saturating_add_signed(shift[axis]))
}

/// In lanes, because the compiler may not reorder one long sum of floats.
fn mean_product(first: &[f32], second: &[f32]) -> f32 {
    const LANES: usize = 12;
    let mut sums = [0.0; LANES];
    for (a, b) in first.chunks_exact(LANES).zip(second.chunks_exact(LANES)) {
        for lane in 0..LANES {
            sums[lane] += a[lane] * b[lane];
        }
    }
    sums.iter().sum::<f32>() / first.len() as f32
}

/// A square against a piece, at the shift that suits them best.
#[derive(Clone, Copy)]
pub struct Fit {
    pub cost: f32,
    pub correlation: f32,
    pub shift: [isize; 2],
}

pub struct SquareFits {
    /// In the order of their homes.
    pub pieces: Vec<Fit>,
    pub cost_as_gap: f32,
}

/// How each square fits each piece, and the gap.
pub fn fits(scrambled: &Grid, pieces: &[Patch], reach: isize) -> Vec<SquareFits> {
    let shifts = || (-reach..=reach).flat_map(|y| (-reach..=reach).map(move |x| [x, y]));
    let of_square = |square| {
        let patches: Vec<_> = shifts()
            .map(|shift| (shift, Patch::new(scrambled, square, shift)))
            .collect();
        let best = |piece: &Patch| {
            let costs = patches
                .iter()
                .map(|(shift, patch)| (patch.cost(piece), *shift, patch));
            let (cost, shift, patch) = costs.min_by(|a, b| a.0.total_cmp(&b.0))?;
            Some(Fit {
                cost,
                correlation: patch.correlation(piece),
                shift,
            })
        };
        let as_gap = patches.iter().map(|(_, patch)| patch.cost_as_gap());
        SquareFits {
            pieces: pieces.iter().filter_map(best).collect(),
            cost_as_gap: as_gap.fold(f32::INFINITY, f32::min),
        }
    };
    (0..pieces.len()).map(of_square).collect()
}
