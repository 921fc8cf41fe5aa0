//! How well a square of the scrambled puzzle fits a piece of the finished picture.

use crate::grid::Grid;
use crate::image::{Colour, brightness, less, squared};

/// The pixels along a square for a proper match. With fewer, patterns are in grey, for speed.
pub const FINE: usize = 20;

/// A variance as small as this is noise. It lets two flat patches count as alike.
const NOISE: f32 = 12.0;

/// Mean colours twice this far apart, of 255, cost as much as patterns with nothing in common.
const COLOUR_SCALE: f32 = 60.0;

/// A square that varies by this much, of 255, costs half as much as it can as the gap.
const GAP_SCALE: f32 = 15.0;

/// The cost of a shift by a whole square. A plain piece would otherwise wander.
const STRAY: f32 = 1.0;

/// Squares whose difference costs this much are plainly not the same.
const UNLIKE: f32 = 0.3;

/// A piece that varies by less than this says little about which it is, or where it lies.
const TEXTURE: f32 = 100.0;

/// The middle of a square: its mean colour, and its pattern.
pub struct Patch {
    values: Vec<f32>,
    mean: Colour,
    variance: f32,
}

impl Patch {
    pub fn new(grid: &Grid, cell: usize, shift: [isize; 2]) -> Self {
        let (start, side) = grid.window(cell, shift);
        let mean = grid.mean(start, side);
        let mut values = Vec::with_capacity(3 * side * side);
        for row in grid.rows(start, side) {
            let centred = row.iter().map(|&pixel| less(pixel, mean));
            if grid.side < FINE {
                values.extend(centred.map(brightness));
            } else {
                centred.for_each(|colour| values.extend(colour));
            }
        }
        Self {
            variance: mean_product(&values, &values),
            values,
            mean,
        }
    }

    fn correlation(&self, other: &Self) -> f32 {
        let covariance = mean_product(&self.values, &other.values);
        (covariance + NOISE) / ((self.variance + NOISE) * (other.variance + NOISE)).sqrt()
    }

    /// From 0 for a plain piece to 1.
    pub fn texture(&self) -> f32 {
        self.variance / (self.variance + TEXTURE)
    }

    fn colour_distance(&self, other: &Self) -> f32 {
        squared(less(self.mean, other.mean)).sqrt()
    }

    /// Whether their colours differ by less than so many levels, and their patterns by a third.
    pub fn is_within(&self, levels: f32, other: &Self) -> bool {
        let variances = self.variance + other.variance;
        let pattern = variances - 2.0 * mean_product(&self.values, &other.values);
        let allowed = (levels / 3.0).powi(2) * (1.0 + variances / 500.0);
        pattern < allowed && self.colour_distance(other) < levels
    }

    pub fn cost(&self, other: &Self) -> f32 {
        // Glare can change a colour by any amount, so it levels off, and gives way to a pattern.
        let colour = self.colour_distance(other);
        let weight = 1.0 - 0.6 * self.texture().min(other.texture());
        let colour = weight * colour / (COLOUR_SCALE + 0.5 * colour);
        // The correlation alone cannot tell a faint pattern from a strong one.
        let [mine, theirs] = [self, other].map(|patch| (patch.variance + NOISE).sqrt());
        let contrast = (mine - theirs).powi(2) / (mine * mine + theirs * theirs);
        1.0 - self.correlation(other) + contrast + colour
    }

    /// The cost of taking it for the gap, which is flat.
    fn cost_as_gap(&self) -> f32 {
        let deviation = self.variance.sqrt();
        1.5 * deviation / (deviation + GAP_SCALE)
    }
}

/// In lanes, because the compiler may not reorder one long sum of floats. A window's side is even,
/// so none is left over.
fn mean_product(first: &[f32], second: &[f32]) -> f32 {
    const LANES: usize = 4;
    let mut sums = [0.0; LANES];
    for (a, b) in first
        .as_chunks::<LANES>()
        .0
        .iter()
        .zip(second.as_chunks::<LANES>().0)
    {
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
    /// In pixels.
    pub shift: [f32; 2],
}

pub struct SquareFits {
    /// In the order of their homes.
    pub pieces: Vec<Fit>,
    pub cost_as_gap: f32,
}

/// How each square fits each piece, and the gap.
pub fn fits(scrambled: &Grid, pieces: &[Patch], reach: isize) -> Vec<SquareFits> {
    let shifts = (-reach..=reach).flat_map(|y| (-reach..=reach).map(move |x| [x, y]));
    let shifts: Vec<[isize; 2]> = shifts.collect();
    let squares = patches(scrambled);
    let area = scrambled.side.pow(2) as f32;
    let mut costs = vec![0.0; shifts.len()];
    let of_square = |square: usize| {
        let shifted = |&shift: &[isize; 2]| Patch::new(scrambled, square, shift);
        let patches: Vec<Patch> = shifts.iter().map(shifted).collect();
        let best = |piece: &Patch| {
            let mut at = shifts.len() / 2;
            for ((cost, patch), [x, y]) in costs.iter_mut().zip(&patches).zip(&shifts) {
                *cost = patch.cost(piece) + STRAY * (x * x + y * y) as f32 / area;
            }
            for other in 0..costs.len() {
                at = if costs[other] < costs[at] { other } else { at };
            }
            let shift = |axis: usize, step: usize| {
                let is_inside = shifts[at][axis].abs() < reach;
                let near = is_inside.then(|| [at - step, at, at + step].map(|at| costs[at]));
                shifts[at][axis] as f32 + near.map_or(0.0, lowest)
            };
            Fit {
                cost: costs[at],
                shift: [shift(0, 1), shift(1, 2 * reach as usize + 1)],
            }
        };
        // The gap's walls may reach into its middle, and a piece may have a plain part.
        let flattest = patches
            .iter()
            .map(Patch::cost_as_gap)
            .fold(f32::INFINITY, f32::min);
        // A plain piece can pass for the gap. But no two squares are empty.
        let others = (0..squares.len()).filter(|&other| other != square);
        let unlike = others
            .map(|other| squares[other].cost(&squares[square]))
            .fold(UNLIKE, f32::min);
        SquareFits {
            pieces: pieces.iter().map(best).collect(),
            cost_as_gap: (flattest + squares[square].cost_as_gap()) / 2.0 + UNLIKE - unlike,
        }
    };
    (0..pieces.len()).map(of_square).collect()
}

/// Where the parabola through three values is lowest, from the middle one.
fn lowest([before, here, after]: [f32; 3]) -> f32 {
    (before - after) / (2.0 * (before - 2.0 * here + after)).max(1e-6)
}

/// Each square's, unshifted.
pub fn patches(grid: &Grid) -> Vec<Patch> {
    let cells = 0..grid.shape.squares();
    cells.map(|cell| Patch::new(grid, cell, [0, 0])).collect()
}
