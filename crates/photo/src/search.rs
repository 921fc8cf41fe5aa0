//! Tries many placings of the puzzle in both images, and spends more on those that match better.

use sliding_core::Shape;

use crate::corners::Corners;
use crate::grid::Grid;
use crate::image::Image;
use crate::lighting::{self, Lighting, Side};
use crate::outline::{CLEAR, Outline, outlines};
use crate::ranking::best_of;
use crate::refit::Correction;
use crate::round::Round;
use crate::score::FINE;
use crate::seams::Seams;

/// The outlines taken from each image.
const OUTLINES: usize = 16;

/// These are tried even where the seams suggest another size.
const USUAL_SIDES: [usize; 3] = [3, 4, 5];

/// What a perfect outline adds to a placing's agreement.
const CLARITY: f32 = 0.6;

/// For each stage: the squares that it matches in all, its pixels to a square, and its reach.
const STAGES: [(usize, usize, isize); 7] = [
    (700, 10, 2),
    (350, 10, 2),
    (170, 10, 2),
    (100, 10, 2),
    (50, FINE, 4),
    (30, FINE, 4),
    (1, FINE, 4),
];

/// A guess at where the puzzle is.
#[derive(Clone, Copy)]
pub struct Placing {
    /// In the finished picture, and in the image of the puzzle.
    outlines: [Corners; 2],
    pub shape: Shape,
    correction: Correction,
    lighting: Option<Lighting>,
    /// What its outlines and seams say for it.
    prior: f32,
    score: f32,
}

impl Placing {
    pub fn corners(&self) -> [Corners; 2] {
        self.correction.apply(self.outlines)
    }
}

pub struct Search<'a> {
    pub images: &'a [Image; 2],
    pub corners: [Option<Corners>; 2],
    pub shape: Option<Shape>,
    pub gap_home: Option<usize>,
}

impl Search<'_> {
    /// The best placing, and its match. `progress` gets the share done.
    pub fn run(&self, progress: &mut dyn FnMut(f32)) -> Option<(Placing, Round)> {
        let mut placings = self.glance(progress);
        let as_given = [0, 1].map(|at| self.corners[at].unwrap_or(self.images[at].whole));
        let plain = placings.iter().filter(|it| it.outlines == as_given);
        let plain = best_of(plain, |it| it.score).copied();
        let mut finals = Vec::new();
        for (stage, (squares, side, reach)) in STAGES.into_iter().enumerate() {
            progress(0.4 + 0.5 * stage as f32 / STAGES.len() as f32);
            placings = leaders(placings, squares);
            for placing in &mut placings {
                let (round, refitted) = self.try_out(placing, side, reach)?;
                finals.extend((side == FINE).then_some((*placing, round)));
                *placing = refitted;
            }
        }
        // A screenshot needs no correction, and on a smooth picture one can lead it astray.
        let best = best_of(&finals, |it| it.0.score).map(|it| it.0);
        for mut placing in plain.into_iter().chain(best) {
            placing.lighting = Some(Lighting::default());
            let (round, _) = self.try_out(&mut placing, FINE, 2)?;
            finals.push((placing, round));
        }
        best_of(finals, |it| it.0.score)
    }

    fn outlines(&self, at: usize) -> Vec<Outline> {
        let image = &self.images[at];
        let mut found = match self.corners[at] {
            Some(_) => Vec::new(),
            None => outlines(image, OUTLINES),
        };
        // The whole image is as likely as its best outline, unless that is a clear one.
        found.push(Outline {
            corners: self.corners[at].unwrap_or(image.whole),
            clarity: found.first().map_or(0.0, |it| it.clarity.min(CLEAR)),
        });
        found
    }

    /// Each outline of the toy, each way up, in each size that it may have, and what is for it.
    fn toys(&self) -> Vec<(Corners, Shape, f32)> {
        let mut toys = Vec::new();
        for Outline { corners, clarity } in self.outlines(1) {
            let mut seams = Seams::new(&self.images[1], corners);
            for quarters in 0..4 {
                let corners = corners.turned(quarters);
                let seen = seams.shape(corners.extent());
                let usual = USUAL_SIDES.iter().flat_map(|&side| Shape::new(side, side));
                let shapes = match self.shape {
                    Some(shape) => vec![shape],
                    None => usual.filter(|&it| Some(it) != seen).chain(seen).collect(),
                };
                for shape in shapes {
                    // Small pieces find something like them anywhere.
                    let fineness = (shape.squares().max(20) as f32 / 20.0).ln();
                    let for_it = CLARITY * clarity + 1.5 * seams.clarity(shape).clamp(0.0, 0.25);
                    // Of two ways up that match alike, the photo's own is taken.
                    let against = 0.4 * fineness + if quarters == 0 { 0.0 } else { 0.01 };
                    toys.push((corners, shape, for_it - against));
                }
                seams.turn();
            }
        }
        toys.retain(|it| self.gap_home < Some(it.1.squares()));
        toys.sort_by_key(|it| (it.1.rows(), it.1.columns()));
        toys
    }

    /// Every outline of the picture against every one of the toy, in a few grey pixels.
    fn glance(&self, progress: &mut dyn FnMut(f32)) -> Vec<Placing> {
        let small = |at: usize, corners, shape| {
            let grid = Grid::new(&self.images[at], corners, shape, 8);
            lighting::levelled(&lighting::grey(&grid))
        };
        let pictures = self.outlines(0);
        progress(0.1);
        let toys = self.toys();
        let mut placings = Vec::new();
        let all = (toys.len() * pictures.len()) as f32;
        for toys in toys.chunk_by(|a, b| a.1 == b.1) {
            let shape = toys[0].1;
            let grids = Vec::from_iter(pictures.iter().map(|it| small(0, it.corners, shape)));
            for &(corners, _, prior) in toys {
                progress(0.15 + 0.25 * placings.len() as f32 / all);
                let toy = small(1, corners, shape);
                for (picture, grid) in pictures.iter().zip(&grids) {
                    let prior = prior + CLARITY * picture.clarity;
                    let round = Round::new([grid, &toy], self.gap_home, 0);
                    placings.extend(round.map(|round| Placing {
                        outlines: [picture.corners, corners],
                        shape,
                        correction: Correction::default(),
                        lighting: None,
                        prior,
                        score: 0.5 * prior + round.agreement(),
                    }));
                }
            }
        }
        placings
    }

    /// Both images, straightened: before their light is corrected, and after.
    pub fn grids(&self, placing: &Placing, side: usize) -> [[Grid; 2]; 2] {
        let corners = placing.corners();
        let grid = |at: usize| Grid::new(&self.images[at], corners[at], placing.shape, side);
        let [finished, scrambled] = lighting::comparable([0, 1].map(grid));
        let light = placing
            .lighting
            .unwrap_or_else(|| Lighting::overall(&finished, &scrambled));
        let lit = [
            light.corrected(Side::Finished, &finished),
            light.corrected(Side::Scrambled, &scrambled),
        ];
        [[finished, scrambled], lit]
    }

    /// Scores a placing. Gives its match, and the better corners and lighting that follow from that.
    fn try_out(
        &self,
        placing: &mut Placing,
        side: usize,
        reach: isize,
    ) -> Option<(Round, Placing)> {
        let [[finished, scrambled], lit] = &self.grids(placing, side);
        let round = Round::new(lit.each_ref(), self.gap_home, reach)?;
        let pairs = round.pairs();
        // Part of a toy that is nearly solved can agree even better than the whole of it.
        let agreement = round.agreement();
        placing.score = placing.prior + agreement - 0.6 * (agreement - 1.6).max(0.0);
        let refitted = Placing {
            lighting: Some(Lighting::fitted(finished, scrambled, &pairs)),
            correction: placing.correction.refitted(scrambled, &pairs),
            ..*placing
        };
        Some((round, refitted))
    }
}

/// The best, up to so many squares in all, without any that has come to where a better one is.
fn leaders(mut placings: Vec<Placing>, squares: usize) -> Vec<Placing> {
    placings.sort_by(|a, b| b.score.total_cmp(&a.score));
    let mut kept: Vec<Placing> = Vec::new();
    let mut taken = 0;
    for placing in placings {
        let is_same = |other: &Placing| {
            let mut pairs = other.corners().into_iter().zip(placing.corners());
            other.shape == placing.shape && pairs.all(|(a, b)| a.distance_to(&b) < 0.02)
        };
        if taken < squares && !kept.iter().any(is_same) {
            taken += placing.shape.squares();
            kept.push(placing);
        }
    }
    kept
}
