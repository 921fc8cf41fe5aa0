//! The size of a puzzle, from the even steps between its seams.

use sliding_core::Shape;

use crate::corners::Corners;
use crate::image::Image;
use crate::ranking::best_of;

const SIDE: usize = 120;
const MOST_SQUARES: usize = 12;

/// A step of this many levels counts half as much as any can.
const STEP: f32 = 12.0;

/// Seams fainter than this suggest no size.
const FAINTEST: f32 = 0.1;

/// For each number of rows, and then of columns, how clearly its seams show.
pub struct Seams([[f32; MOST_SQUARES + 1]; 2]);

impl Seams {
    pub fn new(image: &Image, corners: Corners) -> Self {
        let pixels = image.warped(corners, [SIDE; 2], 0);
        Self([(SIDE, 1), (1, SIDE)].map(|(ahead, aside)| {
            let step = |at: usize| {
                let steps = (0..3).map(|channel| pixels[at + ahead][channel] - pixels[at][channel]);
                let step = steps.map(f32::abs).fold(0.0, f32::max);
                step / (step + STEP) / SIDE as f32
            };
            let along = |line: usize| (0..SIDE).map(|at| step(line * ahead + at * aside)).sum();
            clarities(&Vec::from_iter((0..SIDE - 1).map(along)))
        }))
    }

    /// As they are once the corners have been turned by a quarter.
    pub fn turn(&mut self) {
        self.0.reverse();
    }

    pub fn clarity(&self, shape: Shape) -> f32 {
        let clarity = |axis: usize, count| self.0[axis].get(count).copied().unwrap_or(0.0);
        clarity(0, shape.rows()).min(clarity(1, shape.columns()))
    }

    /// The clearest shape for an outline of this extent. An oblong one must have square pieces.
    pub fn shape(&self, [across, down]: [f32; 2]) -> Option<Shape> {
        let sides = 2..=MOST_SQUARES;
        let shapes = sides
            .clone()
            .flat_map(|rows| sides.clone().flat_map(move |it| Shape::new(rows, it)));
        let is_likely = |shape: &Shape| {
            let aspect = across / down * shape.rows() as f32 / shape.columns() as f32;
            shape.rows() == shape.columns() || (0.75..1.33).contains(&aspect)
        };
        let best = best_of(shapes.filter(is_likely), |&shape| self.clarity(shape));
        best.filter(|&shape| self.clarity(shape) > FAINTEST)
    }
}

fn clarities(profile: &[f32]) -> [f32; MOST_SQUARES + 1] {
    // A seam may be a little out of place.
    let steepest = |near: &[f32]| near.iter().copied().fold(0.0, f32::max);
    let peaks: Vec<f32> = profile.windows(5).map(steepest).collect();
    let usual = peaks.iter().sum::<f32>() / peaks.len() as f32;
    std::array::from_fn(|count| {
        let seams = (1..count).map(|seam| peaks[seam * SIDE / count - 3] - usual);
        // Half the seams count for less than all, and so do twice as many with half not there.
        seams.sum::<f32>() / (count.max(2) as f32 - 1.0).sqrt()
    })
}
