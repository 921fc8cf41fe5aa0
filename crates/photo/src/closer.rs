//! A second look at the pieces that might be taken for each other: in colour, at full resolution,
//! and out to their edges.

use crate::grid::{Grid, margin};
use crate::image::{Colour, less, mean, squared};
use crate::ranking::median;
use crate::refit::Pair;
use crate::score::FINE;

/// The square of the least difference that counts, in levels.
const NOISE: f32 = 0.1;

/// The blocks along a square, in which a faint slope shows through the noise.
const BLOCKS: usize = 8;

pub struct Closer<'a> {
    grids: [&'a Grid; 2],
    /// For each distance from a square's edge, how far a pixel there is believed. Grout, a bevel or
    /// a neighbour shows as a ring that never fits.
    weights: Vec<f32>,
    /// The square of the usual error in a piece's mean colour.
    pub tint: f32,
}

/// What is left of a square once a piece is taken from it.
struct Residue {
    mean: Colour,
    fine: f32,
    coarse: f32,
}

impl<'a> Closer<'a> {
    /// Learns from the pairs of a square and its piece, most of which are right, what noise is.
    pub fn new(grids: [&'a Grid; 2], pairs: &[Pair]) -> Self {
        let side = grids[0].side;
        let mut closer = Self {
            grids,
            weights: Vec::from_iter((0..side / 2).map(|ring| f32::from(ring > side / 8))),
            tint: 0.0,
        };
        let mut rings = vec![Vec::new(); side / 2];
        let mut tints = Vec::new();
        for &Pair {
            square, home, fit, ..
        } in pairs
        {
            let shift = closer.best_shift(square, home, fit.shift);
            let tint = closer.residue(square, home, shift).mean;
            let mut sums = vec![0.0; side / 2];
            closer.each_difference(square, home, shift, |_, ring, difference| {
                sums[ring] += squared(less(difference, tint)) / (4 * (side - 2 * ring - 1)) as f32;
            });
            rings
                .iter_mut()
                .zip(sums)
                .for_each(|(ring, sum)| ring.push(sum));
            tints.push(squared(tint));
        }
        let noise: Vec<f32> = rings.into_iter().map(|ring| median(ring) + NOISE).collect();
        let usual = median(noise.clone());
        closer.weights = noise
            .iter()
            .map(|noise| (usual / noise).min(1.0).powi(2))
            .collect();
        // The outermost pixels take in a little of the next piece.
        closer.weights[0] = 0.0;
        closer.tint = median(tints) + NOISE;
        closer
    }

    /// In logarithms, so that a margin says how many times better a piece fits.
    pub fn cost(&self, square: usize, home: usize, shift: [f32; 2]) -> f32 {
        let residue = self.residue(square, home, self.best_shift(square, home, shift));
        let pattern = (residue.fine + NOISE).ln() + (residue.coarse + NOISE).ln();
        0.5 * pattern + 0.5 * (squared(residue.mean) + 4.0 * self.tint).ln()
    }

    /// Steps downhill from the first look's shift, or from none.
    fn best_shift(&self, square: usize, home: usize, first: [f32; 2]) -> [isize; 2] {
        let side = self.grids[0].side;
        let most = margin(side) as isize;
        let first = first.map(|it| (it * side as f32 / FINE as f32).round() as isize);
        let cost = |shift: [isize; 2]| {
            let stray = (shift[0].pow(2) + shift[1].pow(2)) as f32 / (most * most) as f32;
            (
                self.residue(square, home, shift).fine * (1.0 + stray),
                shift,
            )
        };
        let lower = |a: (f32, _), b: (f32, _)| if b.0 < a.0 { b } else { a };
        let mut best = lower(cost([0, 0]), cost(first.map(|it| it.clamp(-most, most))));
        loop {
            let here @ [x, y] = best.1;
            let near = [[x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]].into_iter();
            best = near
                .filter(|it| it[0].abs().max(it[1].abs()) <= most)
                .map(cost)
                .fold(best, lower);
            if best.1 == here {
                return here;
            }
        }
    }

    fn residue(&self, square: usize, home: usize, shift: [isize; 2]) -> Residue {
        let mut blocks = [([0.0; 3], 0.0); BLOCKS * BLOCKS];
        let mut squares = 0.0;
        self.each_difference(square, home, shift, |block, ring, difference| {
            let (sum, weights) = &mut blocks[block];
            *sum = [0, 1, 2].map(|at| sum[at] + self.weights[ring] * difference[at]);
            *weights += self.weights[ring];
            squares += self.weights[ring] * squared(difference);
        });
        let weight = blocks.iter().map(|block| block.1).sum::<f32>() / blocks.len() as f32;
        let mean = mean(blocks.iter().map(|block| block.0)).map(|sum| sum / weight);
        let coarse: f32 = blocks
            .iter()
            .map(|&(sum, weight)| squared(sum) / weight.max(1e-6))
            .sum();
        let variance = |total: f32| (total / weight / blocks.len() as f32 - squared(mean)).max(0.0);
        Residue {
            mean,
            fine: variance(squares),
            coarse: variance(coarse),
        }
    }

    /// Visits each pixel with its block, its distance from the edge, and its difference.
    fn each_difference(
        &self,
        square: usize,
        home: usize,
        shift: [isize; 2],
        mut visit: impl FnMut(usize, usize, Colour),
    ) {
        let [finished, scrambled] = self.grids;
        let side = finished.side;
        let origin = scrambled.origin(square);
        let start = [0, 1].map(|axis| origin[axis].saturating_add_signed(shift[axis]));
        let rows = scrambled
            .rows(start, side)
            .zip(finished.rows(finished.origin(home), side));
        let places: Vec<_> = (0..side)
            .map(|at| (at * BLOCKS / side, at.min(side - 1 - at)))
            .collect();
        for ((seen, wanted), down) in rows.zip(&places) {
            for ((&seen, &wanted), across) in seen.iter().zip(wanted).zip(&places) {
                visit(
                    down.0 * BLOCKS + across.0,
                    down.1.min(across.1),
                    less(seen, wanted),
                );
            }
        }
    }
}
