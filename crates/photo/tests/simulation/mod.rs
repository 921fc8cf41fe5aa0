//! Simulated screenshots and photos of a picture puzzle, for the tests and the benchmark.

mod pictures;

use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::SliceRandom;
use sliding_core::{GAP, Shape};
use sliding_photo::{Corners, Match, Photo, Refusal};

pub use self::pictures::{Colour, Picture};

const IMAGE_SIDE: usize = 320;

/// The dark line along each edge of a tile, as a share of its side.
const GROUT: f32 = 0.03;

/// The most that a corner is misplaced, each way, as a share of the puzzle's side.
const CORNER_ERROR: f32 = 0.015;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Camera {
    Screenshot,
    /// With perspective, uneven and tinted light, noise, and corners placed a little wrongly.
    Photo,
}

pub struct Shot {
    pub pixels: Vec<[u8; 3]>,
    corners: Corners,
}

impl Shot {
    fn photo(&self) -> Photo<'_> {
        Photo {
            width: IMAGE_SIDE,
            pixels: &self.pixels,
            corners: self.corners,
        }
    }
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
        let solved: Vec<usize> = (0..shape.squares()).collect();
        let mut homes = solved.clone();
        homes.shuffle(rng);
        let gap_home = if rng.random_bool(0.7) {
            shape.squares() - 1
        } else {
            rng.random_range(0..shape.squares())
        };
        let floor = [rng.random_range(15.0..235.0); 3];
        let toy = |homes: &[usize], u, v| {
            tile_colour(picture, shape, homes, gap_home, [u, v]).unwrap_or(floor)
        };
        let finished = if rng.random() {
            shoot(&|u, v| picture.at(u, v), Camera::Screenshot, rng)
        } else {
            shoot(&|u, v| toy(&solved, u, v), camera, rng)
        };
        Self {
            finished,
            scrambled: shoot(&|u, v| toy(&homes, u, v), camera, rng),
            shape,
            gap_home,
            homes,
        }
    }

    /// The matcher is not told which piece is missing.
    pub fn read(&self) -> Result<Match, Refusal> {
        let photos = [self.finished.photo(), self.scrambled.photo()];
        sliding_photo::read(photos[0], photos[1], self.shape, None)
    }

    /// Those that were given another piece, or were wrongly taken for the gap or not.
    pub fn wrong_squares(&self, found: &Match) -> Vec<usize> {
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

fn shoot(scene: &dyn Fn(f32, f32) -> Colour, camera: Camera, rng: &mut StdRng) -> Shot {
    let side = IMAGE_SIDE as f32;
    let mut spread = |most: f32| {
        if camera == Camera::Photo {
            rng.random_range(-most..most)
        } else {
            0.0
        }
    };
    let inset = if camera == Camera::Photo { 0.14 } else { 0.0 };
    let place = |share: f32| side * (inset + share * (1.0 - 2.0 * inset));
    let truth = Corners(
        Corners::of_image(1, 1)
            .0
            .map(|corner| corner.map(|share| place(share) + spread(0.07 * side))),
    );
    let error = CORNER_ERROR * side * (1.0 - 2.0 * inset);
    let corners = Corners(truth.0.map(|corner| corner.map(|at| at + spread(error))));
    let exposure = 1.0 + spread(0.2);
    let tint = [(); 3].map(|()| exposure + spread(0.08));
    let slope = [spread(0.35), spread(0.35)];
    let vignette = spread(0.3).abs();
    let gamma = 1.0 + spread(0.15);

    // Painted forwards, finely enough to leave no pixel out.
    let mut lit = vec![[110.0, 80.0, 50.0]; IMAGE_SIDE * IMAGE_SIDE];
    let project = truth.projection();
    let steps = IMAGE_SIDE * 5 / 4;
    for step in 0..steps * steps {
        let [u, v] = [step % steps, step / steps].map(|at| (at as f32 + 0.5) / steps as f32);
        let (x, y) = (u - 0.5, v - 0.5);
        let light = 1.0 + slope[0] * x + slope[1] * y - vignette * (x * x + y * y);
        let [column, row] = project(u, v).map(|at| at as usize);
        lit[row * IMAGE_SIDE + column] = scene(u, v).map(|value| value * light);
    }
    let response: Vec<f32> = (0..512)
        .map(|level| 255.0 * (level as f32 / 255.0).powf(gamma))
        .collect();
    let mut expose =
        |value: f32, tint: f32| (response[(value * tint) as usize] + spread(8.0)) as u8;
    let pixels = lit
        .iter()
        .map(|colour| [0, 1, 2].map(|at| expose(colour[at], tint[at])))
        .collect();
    Shot { pixels, corners }
}
