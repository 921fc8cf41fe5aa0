//! Brings two images to the same light.

use crate::grid::Grid;
use crate::image::{Colour, brightness};
use crate::least_squares::LeastSquares;
use crate::refit::Pair;

/// Added before a logarithm, so that noise in a dark colour is not taken for a great change.
const DARKNESS: f32 = 40.0;

/// An image with less than this share of the other's colour is a greyscale one.
const GREY: f32 = 0.25;

/// How the light differs between the two images. In logarithms, a colour of the puzzle is that of
/// the picture, plus a tint, a change of contrast, and each image's own slope and curve of light.
#[derive(Clone, Copy, Default)]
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
        let [wanted, seen] = [finished, scrambled].map(middling);
        Self(std::array::from_fn(|at| {
            if at < 3 { wanted[at] - seen[at] } else { 0.0 }
        }))
    }

    pub fn fitted(finished: &Grid, scrambled: &Grid, pairs: &[Pair]) -> Self {
        // Stiff, because a toy that is nearly solved fits under any light that both images share.
        let mut fit = LeastSquares::new(0.1);
        for pair in pairs {
            let seen = quarters(
                scrambled,
                pair.square,
                pair.fit.shift.map(|it| it.round() as isize),
            );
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

/// Without the extremes, so that one dark gap or missing piece counts for little.
fn middling(grid: &Grid) -> Colour {
    [0, 1, 2].map(|channel| {
        let mut values: Vec<f32> = colours(grid).map(|colour| log(colour[channel])).collect();
        values.sort_by(f32::total_cmp);
        let kept = &values[values.len() / 5..values.len() * 4 / 5];
        kept.iter().sum::<f32>() / kept.len() as f32
    })
}

/// With a middling colour of mid-grey, whatever the light.
pub fn levelled(grid: &Grid) -> Grid {
    let gains = middling(grid).map(|level| (log(100.0) - level).exp());
    grid.map(|pixel| [0, 1, 2].map(|at| (pixel[at] + DARKNESS) * gains[at] - DARKNESS))
}

pub fn grey(grid: &Grid) -> Grid {
    grid.map(|pixel| [brightness(pixel); 3])
}

/// Both in grey, if only one has colours. A tinted light gives none.
pub fn comparable(grids: [Grid; 2]) -> [Grid; 2] {
    let [first, second] = grids.each_ref().map(|grid| {
        let colour = |[red, green, blue]: Colour| (red - green).hypot(green - blue);
        colours(&levelled(grid)).map(colour).sum::<f32>()
    });
    if first.min(second) < GREY * first.max(second) {
        return grids.each_ref().map(grey);
    }
    grids
}

/// What each of the lighting's weights multiplies.
fn terms(side: Side, [u, v]: [f32; 2], channel: usize, value: f32) -> [f32; 10] {
    let (x, y) = (u - 0.5, v - 0.5);
    let light = [x, y, x * x + y * y - 1.0 / 6.0];
    // Each takes half the change of contrast. Fitted to one alone, it would come out too flat.
    let contrast = (log(value) - log(128.0)) / 2.0;
    let mut terms = [0.0; 10];
    if side == Side::Finished {
        terms[3] = -contrast;
        terms[7..].copy_from_slice(&light);
    } else {
        terms[channel] = 1.0;
        terms[3] = contrast;
        terms[4..7].copy_from_slice(&light);
    }
    terms
}

fn log(value: f32) -> f32 {
    (value + DARKNESS).ln()
}

/// The mean colours of every square's quarters.
fn colours(grid: &Grid) -> impl Iterator<Item = Colour> {
    let quarters = (0..grid.shape.squares()).flat_map(|cell| quarters(grid, cell, [0, 0]));
    quarters.map(|(_, colour)| colour)
}

/// The place and mean colour of each quarter of a square's middle.
fn quarters(
    grid: &Grid,
    cell: usize,
    shift: [isize; 2],
) -> impl Iterator<Item = ([f32; 2], Colour)> {
    let ([left, top], side) = grid.window(cell, shift);
    let half = side / 2;
    (0..4).map(move |quarter| {
        let start = [left + quarter % 2 * half, top + quarter / 2 * half];
        let place = grid.share(start.map(|start| start + half / 2));
        (place, grid.mean(start, half))
    })
}
