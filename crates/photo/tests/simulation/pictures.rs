//! Seeded pictures to cut into puzzles.

use rand::RngExt;
use rand::rngs::StdRng;

pub type Colour = [f32; 3];

const SIDE: usize = 300;

pub struct Picture(Vec<Colour>);

impl Picture {
    /// The colour at a point, from 0 to 1 across and down.
    pub fn at(&self, u: f32, v: f32) -> Colour {
        let pixel = |share: f32| ((share * SIDE as f32) as usize).min(SIDE - 1);
        self.0[pixel(v) * SIDE + pixel(u)]
    }

    pub fn of(colour: impl Fn(f32, f32) -> Colour) -> Self {
        let share = |pixel: usize| pixel as f32 / SIDE as f32;
        let pixels = (0..SIDE * SIDE).map(|at| colour(share(at % SIDE), share(at / SIDE)));
        Self(pixels.collect())
    }

    /// Overlapping blobs, in shades of a few colours.
    pub fn detailed(rng: &mut StdRng) -> Self {
        let palette: [Colour; 4] =
            [(); 4].map(|()| [(); 3].map(|()| rng.random_range(40.0..220.0)));
        let mut blob = || {
            let centre: [f32; 2] = rng.random();
            let radii = [(); 2].map(|()| 0.015 + 0.14 * rng.random::<f32>().powi(3));
            let shade = rng.random_range(0.6..1.15);
            (
                centre,
                radii,
                palette[rng.random_range(0..4)].map(|value| value * shade),
            )
        };
        let mut picture = Self::of(|_, _| palette[0]);
        for (centre, radii, colour) in (0..220).map(|_| blob()) {
            picture.paint_blob(centre, radii, colour);
        }
        picture
    }

    fn paint_blob(&mut self, centre: [f32; 2], radii: [f32; 2], colour: Colour) {
        let pixels = |middle: f32, half: f32| {
            let [start, end] = [middle - half, middle + half].map(|at| (at * SIDE as f32) as usize);
            start..end.min(SIDE)
        };
        for row in pixels(centre[1], radii[1]) {
            let height = (row as f32 / SIDE as f32 - centre[1]) / radii[1];
            for column in pixels(
                centre[0],
                radii[0] * (1.0 - height * height).max(0.0).sqrt(),
            ) {
                self.0[row * SIDE + column] = colour;
            }
        }
    }

    /// A plain sky over land. Each of its ten pieces on a 5×5 differs from the next only by a wisp
    /// a few levels bright, which may lie along an edge.
    pub fn with_wisps(rng: &mut StdRng) -> Self {
        let land = Self::detailed(rng);
        let wisps = [(); 10].map(|()| rng.random::<[f32; 2]>());
        Self::of(|u, v| {
            let Some(wisp) = wisps.get((v * 5.0) as usize * 5 + (u * 5.0) as usize) else {
                return land.at(u, v);
            };
            let [across, down] = [(u * 5.0).fract() - wisp[0], (v * 5.0).fract() - wisp[1]];
            let light = 7.0 * (-(across / 0.25).powi(2) - (down / 0.08).powi(2)).exp();
            [120.0, 170.0, 225.0].map(|value| value + light)
        })
    }

    /// Detailed land under a bare sky, which has only a slope of colour and the sun's faint glow.
    pub fn with_sky(rng: &mut StdRng) -> Self {
        let land = Self::detailed(rng);
        let horizon = rng.random_range(0.35..0.55);
        let sun = [rng.random_range(-0.3..1.3), rng.random_range(-0.2..0.3)];
        let glow = rng.random_range(15.0..45.0);
        let phase = rng.random_range(0.0..6.0);
        Self::of(|u, v| {
            if v > horizon + 0.05 * (7.0 * u + phase).sin() {
                return land.at(u, v);
            }
            let light = glow * (1.0 - (u - sun[0]).hypot(v - sun[1]));
            [90.0 + 120.0 * v, 140.0 + 90.0 * v, 205.0 + 20.0 * v].map(|value| value + light)
        })
    }
}
