//! What a screen or a camera makes of a puzzle.

use std::f32::consts::TAU;

use rand::RngExt;
use rand::rngs::StdRng;
use sliding_photo::{Corners, Photo};

use super::pictures::{Colour, Picture};

const SIDE: usize = 480;

/// The most that a corner given by hand is misplaced, each way, in pixels.
const CORNER_ERROR: f32 = 4.0;

pub type Scene<'a> = &'a dyn Fn(f32, f32) -> Colour;

pub struct Shot {
    pub pixels: Vec<[u8; 3]>,
    /// As a hand would place them, from the puzzle's own top left.
    pub corners: Corners,
}

impl Shot {
    pub fn photo(&self, corners: Option<Corners>) -> Photo<'_> {
        Photo {
            width: SIDE,
            pixels: &self.pixels,
            corners,
        }
    }

    pub fn screenshot(scene: Scene) -> Self {
        let share = |pixel: usize| (pixel as f32 + 0.5) / SIDE as f32;
        let pixel = |at| scene(share(at % SIDE), share(at / SIDE)).map(|value| value as u8);
        Self {
            pixels: (0..SIDE * SIDE).map(pixel).collect(),
            corners: Corners::of_image(SIDE, SIDE),
        }
    }

    /// In a frame, among clutter on a table, at a slant, and turned by up to `most_turn` radians.
    pub fn snapshot(scene: Scene, most_turn: f32, rng: &mut StdRng) -> Self {
        let mut canvas = table(rng);
        for _ in 0..rng.random_range(0..5) {
            let colour = colour(rng);
            paint(&mut canvas, lying(0.1..0.4, TAU, rng), 0.0, &|_, _| colour);
        }
        let truth = lying(0.45..0.65, most_turn, rng);
        let frame = colour(rng);
        let framed = |u: f32, v: f32| {
            let is_inside = (0.0..1.0).contains(&u) && (0.0..1.0).contains(&v);
            if is_inside { scene(u, v) } else { frame }
        };
        paint(&mut canvas, truth, rng.random_range(0.02..0.12), &framed);
        for _ in 0..rng.random_range(0..3) {
            canvas = softened(&canvas);
        }
        let mut misplaced = |at: f32| at + rng.random_range(-CORNER_ERROR..CORNER_ERROR);
        Self {
            corners: Corners(truth.0.map(|corner| corner.map(&mut misplaced))),
            pixels: exposed(&canvas, rng),
        }
    }
}

fn colour(rng: &mut StdRng) -> Colour {
    [(); 3].map(|()| rng.random_range(15.0..240.0))
}

/// A patterned cloth, or wood.
fn table(rng: &mut StdRng) -> Vec<Colour> {
    let (base, grain) = (colour(rng), rng.random_range(40.0..200.0));
    let table = if rng.random_bool(0.3) {
        Picture::detailed(rng)
    } else {
        Picture::of(|u, v| base.map(|it| it * (0.9 + 0.1 * (grain * v + (9.0 * u).sin()).sin())))
    };
    let share = |pixel: usize| pixel as f32 / SIDE as f32;
    let pixel = |at| table.at(share(at % SIDE), share(at / SIDE));
    (0..SIDE * SIDE).map(pixel).collect()
}

/// The corners of a square, with a side in this range of the image's, seen up to 35° from above.
fn lying(sides: std::ops::Range<f32>, most_turn: f32, rng: &mut StdRng) -> Corners {
    let side = rng.random_range(sides);
    let (sin, cos) = rng.random_range(-most_turn..most_turn).sin_cos();
    let (tilt_sin, tilt_cos) = rng.random_range(-0.6..0.6f32).sin_cos();
    let room = (0.46 - 0.7 * side).max(0.01);
    let middle = [(); 2].map(|()| 0.5 + rng.random_range(-room..room));
    Corners(Corners::of_image(1, 1).0.map(|[u, v]| {
        let (u, v) = (u - 0.5, v - 0.5);
        let (x, y) = (u * cos - v * sin, u * sin + v * cos);
        let scale = side / (1.0 + 0.4 * y * tilt_sin);
        [middle[0] + x * scale, middle[1] + y * tilt_cos * scale].map(|at| at * SIDE as f32)
    }))
}

/// Forwards, and finely enough to leave no pixel out. It goes `beyond` the corners by that share.
fn paint(canvas: &mut [Colour], corners: Corners, beyond: f32, scene: Scene) {
    let project = corners.projection();
    let steps = (2.5 * corners.extent()[0].max(corners.extent()[1])) as usize;
    let share = |step: usize| (step as f32 / steps as f32) * (1.0 + 2.0 * beyond) - beyond;
    for step in 0..steps * steps {
        let (u, v) = (share(step % steps), share(step / steps));
        let [column, row] = project(u, v).map(|at| (at as usize).min(SIDE - 1));
        canvas[row * SIDE + column] = scene(u, v);
    }
}

fn softened(canvas: &[Colour]) -> Vec<Colour> {
    let pixel = |at: usize| {
        let near = [
            at.saturating_sub(SIDE),
            at.saturating_sub(1),
            at,
            at + 1,
            at + SIDE,
        ];
        let near = near.map(|at| canvas[at.min(canvas.len() - 1)]);
        [0, 1, 2].map(|channel| near.iter().map(|it| it[channel]).sum::<f32>() / 5.0)
    };
    (0..canvas.len()).map(pixel).collect()
}

/// With uneven and tinted light, noise, and in one of three a patch of glare.
fn exposed(canvas: &[Colour], rng: &mut StdRng) -> Vec<[u8; 3]> {
    let glare = if rng.random_ratio(1, 3) { 70.0 } else { 0.0 };
    let mut spread = |most: f32| rng.random_range(-most..most);
    let exposure = 1.0 + spread(0.2);
    let tint = [(); 3].map(|()| exposure + spread(0.08));
    let [slope, spot] = [0.45, 0.25].map(|most| [spread(most), spread(most)]);
    let vignette = spread(0.5).abs();
    let gamma = 1.0 + spread(0.15);
    let response = (0..1024).map(|level| 255.0 * (level as f32 / 255.0).powf(gamma));
    let response: Vec<f32> = response.collect();
    let pixel = |(at, colour): (usize, &Colour)| {
        let [x, y] = [at % SIDE, at / SIDE].map(|pixel| pixel as f32 / SIDE as f32 - 0.5);
        let light = 1.0 + slope[0] * x + slope[1] * y - vignette * (x * x + y * y);
        let shine = glare * (-((x - spot[0]).powi(2) + (y - spot[1]).powi(2)) / 0.01).exp();
        let level = |at: usize| (colour[at] * light * tint[at] + shine) as usize;
        [0, 1, 2].map(|at| (response[level(at)] + spread(8.0)) as u8)
    };
    canvas.iter().enumerate().map(pixel).collect()
}
