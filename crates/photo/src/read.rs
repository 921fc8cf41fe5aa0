//! Matches, corrects the corners and lighting from the match, and matches again.

use sliding_core::{Board, GAP, Goal, Puzzle, Shape};

use crate::assign;
use crate::refit::{self, Lighting, Pair, Side};
use crate::score::{self, Patch, SquareFits};
use crate::warp::{Grid, Photo};

/// How far each round shifts a square, in pixels of twenty to the square.
const REACHES: [isize; 5] = [5, 4, 3, 2, 2];

/// An image with fewer pixels than this along a square cannot be read.
const FEWEST_PIXELS: f32 = 8.0;

/// A median correlation below this, or a median cost above the next, is no match at all.
const LEAST_CORRELATION: f32 = 0.5;
const MOST_USUAL_COST: f32 = 0.4;

/// A square is doubtful if it costs more than this, and several times what most do.
const POOR_COST: f32 = 0.4;

/// It is doubtful too if another reading costs less than this much more, plus what most squares do.
const LEAST_MARGIN: f32 = 0.02;

/// Two pieces whose difference costs less than this look the same.
const TWIN_COST: f32 = 0.02;

/// A square of the finished picture that costs less than this as the gap may be an empty one.
const HOLE_COST: f32 = 0.2;

/// The board that two images show, and what is in doubt.
#[derive(Clone, Debug, PartialEq)]
pub struct Match {
    /// Pieces are numbered by their homes, skipping the gap's.
    pub puzzle: Puzzle,
    /// The doubtful squares, from 0 in reading order. Any that holds a twin is one.
    pub unsure: Vec<usize>,
    /// Each set of pieces that look the same.
    pub twins: Vec<Vec<u32>>,
}

/// Why two images give no board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    /// The gap's home is not on the board.
    NoSuchSquare,
    /// The corners are out of order, or make a dent.
    Corners,
    /// An image has too few pixels along a square.
    TooSmall,
    /// They are of different pictures, or one is spoiled by glare, blur or wrong corners.
    NoMatch,
}

/// Finds the board. With no `gap_home`, the missing piece is the one that no square shows.
///
/// # Errors
///
/// A [`Refusal`] for input that cannot be read, or that does not match.
pub fn read(
    finished: Photo,
    scrambled: Photo,
    shape: Shape,
    gap_home: Option<usize>,
) -> Result<Match, Refusal> {
    if gap_home.is_some_and(|home| home >= shape.squares()) {
        return Err(Refusal::NoSuchSquare);
    }
    let mut photos = [finished, scrambled];
    photos.iter().try_for_each(|photo| check(photo, shape))?;

    // A screenshot needs no correction, and on a smooth picture one can lead it astray.
    let [finished, scrambled] = photos.map(|photo| Grid::new(&photo, shape));
    let uncorrected = Round::new(&finished, &scrambled, gap_home, 1)?;

    let mut lighting = None;
    let mut last = None;
    for reach in REACHES {
        let [finished, scrambled] = photos.map(|photo| Grid::new(&photo, shape));
        let light = lighting.unwrap_or_else(|| Lighting::overall(&finished, &scrambled));
        let round = Round::new(
            &light.corrected(Side::Finished, &finished),
            &light.corrected(Side::Scrambled, &scrambled),
            gap_home,
            reach,
        )?;
        let pairs = round.pairs();
        lighting = Some(Lighting::fitted(&finished, &scrambled, &pairs));
        let corners = photos.map(|photo| photo.corners);
        [photos[0].corners, photos[1].corners] = refit::corners(corners, &scrambled, &pairs);
        last = Some(round);
    }
    let corrected = last.filter(|round| round.cost() < uncorrected.cost());
    let best = corrected.unwrap_or(uncorrected);
    best.result(shape, gap_home.is_some())
        .ok_or(Refusal::NoMatch)
}

fn check(photo: &Photo, shape: Shape) -> Result<(), Refusal> {
    let [across, down] = photo.corners.extent();
    let side = (across / shape.columns() as f32).min(down / shape.rows() as f32);
    if !photo.corners.is_convex() {
        Err(Refusal::Corners)
    } else if photo.pixels.is_empty() || side < FEWEST_PIXELS {
        Err(Refusal::TooSmall)
    } else {
        Ok(())
    }
}

struct Round {
    pieces: Vec<Patch>,
    gap_home: usize,
    fits: Vec<SquareFits>,
    /// As [`assign`] has them, with a last row and column for the gap.
    costs: Vec<Vec<f32>>,
    homes: Vec<usize>,
}

impl Round {
    fn new(
        finished: &Grid,
        scrambled: &Grid,
        gap_home: Option<usize>,
        reach: isize,
    ) -> Result<Self, Refusal> {
        let cells = 0..finished.shape.squares();
        let pieces: Vec<Patch> = cells
            .map(|cell| Patch::new(finished, cell, [0, 0]))
            .collect();
        let fits = score::fits(scrambled, &pieces, reach);
        let has_twin = |home: usize| {
            let alike = pieces
                .iter()
                .filter(|it| it.cost(&pieces[home]) < TWIN_COST);
            alike.count() > 1
        };
        let costs = assign::costs(&fits, gap_home, &has_twin);
        let homes = assign::homes(&costs).ok_or(Refusal::NoMatch)?;
        Ok(Self {
            gap_home: homes[pieces.len()],
            pieces,
            fits,
            costs,
            homes,
        })
    }

    fn pairs(&self) -> Vec<Pair> {
        let pair = |(square, &home): (usize, &usize)| Pair {
            square,
            home,
            fit: self.fits[square].pieces[home],
            variance: self.pieces[home].variance,
        };
        let squares = self.homes.iter().enumerate();
        let with_pieces = squares.filter(|&(_, &home)| self.tile(home) != GAP);
        with_pieces.map(pair).collect()
    }

    fn cost(&self) -> f32 {
        self.pairs().iter().map(|pair| pair.fit.cost).sum()
    }

    fn tile(&self, home: usize) -> u32 {
        match home {
            _ if home == self.gap_home || home == self.pieces.len() => GAP,
            _ => (home + usize::from(home < self.gap_home)) as u32,
        }
    }

    fn result(&self, shape: Shape, is_gap_given: bool) -> Option<Match> {
        let pairs = self.pairs();
        let usual_cost = median(pairs.iter().map(|pair| pair.fit.cost));
        let correlation = median(pairs.iter().map(|pair| pair.fit.correlation));
        if correlation < LEAST_CORRELATION || usual_cost > MOST_USUAL_COST {
            return None;
        }
        let margins = assign::margins(&self.costs, &self.homes);
        let is_poor = |square| {
            let is_its_fit = |pair: &&Pair| pair.square == square;
            let cost = pairs
                .iter()
                .find(is_its_fit)
                .map_or(0.0, |pair| pair.fit.cost);
            cost > POOR_COST.max(3.0 * usual_cost)
        };
        let twins = self.twins();
        let least_margin = LEAST_MARGIN + usual_cost;
        let is_gap_unsure = !is_gap_given && self.is_gap_unsure(&margins, least_margin);
        let is_unsure = |&square: &usize| {
            let tile = self.tile(self.homes[square]);
            let is_twin = twins.iter().any(|set| set.contains(&tile));
            let is_close = margins[square] < least_margin;
            is_twin || is_close || is_poor(square) || (tile == GAP && is_gap_unsure)
        };
        Some(Match {
            puzzle: self.puzzle(shape)?,
            unsure: (0..shape.squares()).filter(is_unsure).collect(),
            twins,
        })
    }

    /// Whether the missing piece may be another.
    fn is_gap_unsure(&self, margins: &[f32], least_margin: f32) -> bool {
        let last = self.pieces.len() - 1;
        if self.gap_home == last {
            // That this is usual is no evidence.
            margins[last + 1] - assign::UNUSUAL_HOME < least_margin
        } else {
            // If the finished picture has a hole there, what was taken for the gap may be a thumb.
            margins[last + 1] < least_margin || self.pieces[last].cost_as_gap() < HOLE_COST
        }
    }

    fn puzzle(&self, shape: Shape) -> Option<Puzzle> {
        let homes = &self.homes[..shape.squares()];
        let board = homes.iter().map(|&home| self.tile(home)).collect();
        let goal = (0..shape.squares()).map(|home| self.tile(home)).collect();
        let goal = if self.gap_home + 1 == shape.squares() {
            Goal::Standard
        } else {
            Goal::Custom(Board::new(shape, goal).ok()?)
        };
        Puzzle::new(Board::new(shape, board).ok()?, goal).ok()
    }

    fn twins(&self) -> Vec<Vec<u32>> {
        let mut sets: Vec<Vec<usize>> = Vec::new();
        for home in (0..self.pieces.len()).filter(|&home| home != self.gap_home) {
            let is_twin = |&other: &usize| self.pieces[other].cost(&self.pieces[home]) < TWIN_COST;
            match sets.iter_mut().find(|set| set.iter().all(is_twin)) {
                Some(set) => set.push(home),
                None => sets.push(vec![home]),
            }
        }
        let tiles = |set: &Vec<usize>| set.iter().map(|&home| self.tile(home)).collect();
        sets.iter().filter(|set| set.len() > 1).map(tiles).collect()
    }
}

fn median(values: impl Iterator<Item = f32>) -> f32 {
    let mut values: Vec<f32> = values.collect();
    values.sort_by(f32::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or(0.0)
}
