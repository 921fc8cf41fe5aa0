//! Simulated screenshots and photos of a picture puzzle, for the tests and the benchmark.

mod camera;
mod pictures;

use std::f32::consts::PI;

use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use sliding_core::{GAP, Shape};
use sliding_photo::{Match, Refusal};

use self::camera::{Scene, Shot};
pub use self::pictures::{Colour, Picture};

/// The dark line along each edge of a tile, as a share of its side.
const GROUT: f32 = 0.03;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Camera {
    Screenshot,
    Photo,
}

pub struct Trial {
    pub finished: Shot,
    pub scrambled: Shot,
    pub shape: Shape,
    pub gap_home: usize,
    /// For each square, the home of the piece on it. Half of these cannot be solved.
    pub homes: Vec<usize>,
}

impl Trial {
    /// The finished image is the uncut artwork, or the solved puzzle, by the toss of a coin.
    pub fn new(picture: &Picture, shape: Shape, camera: Camera, rng: &mut StdRng) -> Self {
        let mut homes: Vec<usize> = (0..shape.squares()).collect();
        homes.shuffle(rng);
        Self::with_homes(homes, picture, shape, camera, rng)
    }

    /// Solved but for two neighbours, as a stuck toy usually is.
    pub fn stuck(picture: &Picture, shape: Shape, camera: Camera, rng: &mut StdRng) -> Self {
        let mut homes: Vec<usize> = (0..shape.squares()).collect();
        let first = rng.random_range(0..shape.squares() - 2);
        homes.swap(first, first + 1);
        Self::with_homes(homes, picture, shape, camera, rng)
    }

    fn with_homes(
        homes: Vec<usize>,
        picture: &Picture,
        shape: Shape,
        camera: Camera,
        rng: &mut StdRng,
    ) -> Self {
        let solved: Vec<usize> = (0..shape.squares()).collect();
        let gap_home = if rng.random_bool(0.7) {
            shape.squares() - 1
        } else {
            rng.random_range(0..shape.squares())
        };
        let floor = [rng.random_range(15.0..235.0); 3];
        let toy = |homes: &[usize], u, v| {
            tile_colour(picture, shape, homes, gap_home, [u, v]).unwrap_or(floor)
        };
        let is_artwork = rng.random();
        let mut shoot = |scene: Scene, most_turn| match camera {
            Camera::Screenshot => Shot::screenshot(scene),
            Camera::Photo => Shot::snapshot(scene, most_turn, rng),
        };
        // The finished one says which way is up.
        let finished = if is_artwork {
            Shot::screenshot(&|u, v| picture.at(u, v))
        } else {
            shoot(&|u, v| toy(&solved, u, v), 0.4)
        };
        Self {
            finished,
            scrambled: shoot(&|u, v| toy(&homes, u, v), PI),
            shape,
            gap_home,
            homes,
        }
    }

    /// The matcher is told no corners, no size and no gap.
    pub fn read(&self) -> Result<Match, Refusal> {
        let photos = [&self.finished, &self.scrambled].map(|shot| shot.photo(None));
        sliding_photo::read(photos, None, None, &mut |_| {})
    }

    /// It is told the size, and the corners by hand, from this one of the toy's.
    pub fn read_by_hand(&self, first: usize) -> Result<Match, Refusal> {
        let finished = self.finished.photo(Some(self.finished.corners));
        let toy = self
            .scrambled
            .photo(Some(self.scrambled.corners.turned(first)));
        sliding_photo::read([finished, toy], Some(self.shape), None, &mut |_| {})
    }

    /// Those that were given another piece, or were wrongly taken for the gap or not.
    pub fn wrong_squares(&self, found: &Match) -> Vec<usize> {
        if found.puzzle.shape() != self.shape {
            return (0..found.puzzle.shape().squares()).collect();
        }
        let (board, goal) = (found.puzzle.board().cells(), found.puzzle.target().cells());
        let is_wrong = |&square: &usize| match self.homes[square] {
            home if home == self.gap_home => board[square] != GAP,
            home => board[square] == GAP || board[square] != goal[home],
        };
        (0..board.len()).filter(is_wrong).collect()
    }
}

/// None in the gap and the grout, where the floor shows.
fn tile_colour(
    picture: &Picture,
    shape: Shape,
    homes: &[usize],
    gap_home: usize,
    [u, v]: [f32; 2],
) -> Option<Colour> {
    let (columns, rows) = (shape.columns() as f32, shape.rows() as f32);
    let (x, y) = (u * columns, v * rows);
    let home = homes[y as usize * shape.columns() + x as usize];
    let is_on_tile = [x, y]
        .iter()
        .all(|along| (GROUT..1.0 - GROUT).contains(&along.fract()));
    let (row, column) = shape.place(home);
    (is_on_tile && home != gap_home).then(|| {
        picture.at(
            (column as f32 + x.fract()) / columns,
            (row as f32 + y.fract()) / rows,
        )
    })
}
