//! One match of two straightened images: each square's piece, and how well the whole agrees.

use crate::assign;
use crate::grid::Grid;
use crate::ranking::{median, quantile};
use crate::refit::Pair;
use crate::score::{self, Patch, SquareFits};

/// About what two patterns with nothing in common cost.
const UNRELATED: f32 = 1.2;

pub struct Round {
    pub pieces: Vec<Patch>,
    pub fits: Vec<SquareFits>,
    /// As [`assign`] has them, with a last row and column for the gap.
    pub costs: Vec<Vec<f32>>,
    pub homes: Vec<usize>,
}

impl Round {
    /// `reach` is how far a square may be shifted, in pixels.
    pub fn new(
        [finished, scrambled]: [&Grid; 2],
        gap_home: Option<usize>,
        reach: isize,
    ) -> Option<Self> {
        let pieces = score::patches(finished);
        let fits = score::fits(scrambled, &pieces, reach);
        let costs = assign::costs(&fits, gap_home);
        let homes = assign::homes(&costs)?;
        Some(Self {
            pieces,
            fits,
            costs,
            homes,
        })
    }

    pub fn gap_home(&self) -> usize {
        self.homes[self.pieces.len()]
    }

    /// The gap's square.
    pub fn gap(&self) -> usize {
        self.square_of(self.pieces.len())
    }

    pub fn square_of(&self, home: usize) -> usize {
        self.homes.iter().position(|&it| it == home).unwrap_or(0)
    }

    pub fn pairs(&self) -> Vec<Pair> {
        let pair = |(square, &home): (usize, &usize)| Pair {
            square,
            home,
            fit: self.fits[square].pieces[home],
            texture: self.pieces[home].texture(),
        };
        let squares = self.homes[..self.pieces.len()].iter().enumerate();
        let with_pieces = squares.filter(|&(_, &home)| home < self.pieces.len());
        with_pieces.map(pair).collect()
    }

    pub fn usual_cost(&self) -> f32 {
        median(self.pairs().iter().map(|pair| pair.fit.cost))
    }

    /// How much better the squares fit their pieces than others, as a logarithm. Two bare walls
    /// fit well, but agree no more than that.
    pub fn agreement(&self) -> f32 {
        let (count, gap) = (self.pieces.len(), self.gap());
        let [mut own, mut others] = [0.0; 2];
        for (square, costs) in self.costs[..count].iter().enumerate() {
            let cost = costs[self.homes[square]];
            // A real gap has walls and shadows, but a toy with no gap is only part of one.
            own += if square == gap {
                1.5 * cost * cost
            } else {
                cost
            };
            others += quantile(costs[..count].iter().copied(), 0.3).min(UNRELATED);
        }
        let floor = 0.05 * count as f32;
        // A few squares can agree by chance.
        ((others + floor) / (own + floor)).ln() * (count as f32 / 12.0).sqrt().min(1.0)
    }
}
