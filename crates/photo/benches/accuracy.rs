//! How often simulated puzzles are read rightly. The figures are in docs/performance.md.
#![allow(clippy::print_stdout, reason = "its output is its result")]

#[path = "../tests/simulation/mod.rs"]
mod simulation;

use rand::SeedableRng;
use rand::rngs::StdRng;
use simulation::{Camera, Picture, Trial};
use sliding_core::{BoardError, Shape};

const TRIALS: u64 = 300;

/// The matcher was tuned on the seeds below this.
const FIRST_SEED: u64 = 1000;

type Paint = fn(&mut StdRng) -> Picture;

fn main() -> Result<(), BoardError> {
    let cases: [(&str, Paint, &[usize]); 2] = [
        ("detailed", Picture::detailed, &[3, 4, 5]),
        ("flat sky", Picture::with_sky, &[5]),
    ];
    for (name, paint, sides) in cases {
        for camera in [Camera::Screenshot, Camera::Photo] {
            let [mut right, mut unflagged, mut sure, mut refused, mut flags] = [0; 5];
            for seed in FIRST_SEED..FIRST_SEED + TRIALS {
                let rng = &mut StdRng::seed_from_u64(seed);
                let side = sides[seed as usize % sides.len()];
                let trial = Trial::new(&paint(rng), Shape::new(side, side)?, camera, rng);
                let Ok(found) = trial.read() else {
                    refused += 1;
                    continue;
                };
                let wrong = trial.wrong_squares(&found);
                right += usize::from(wrong.is_empty());
                unflagged += usize::from(wrong.iter().any(|square| !found.unsure.contains(square)));
                sure += usize::from(!wrong.is_empty() && found.unsure.is_empty());
                flags += found.unsure.len();
            }
            let flags = flags as f64 / TRIALS as f64;
            println!(
                "{name}, {camera:?}, of {TRIALS}: {right} wholly right, {unflagged} with a wrong \
                 square not flagged, {sure} wrong with none flagged, {refused} refused; \
                 {flags:.1} squares flagged a board"
            );
        }
    }
    let mut refused = 0;
    for seed in FIRST_SEED..FIRST_SEED + TRIALS {
        let rng = &mut StdRng::seed_from_u64(seed);
        let side = 3 + seed as usize % 3;
        let shape = Shape::new(side, side)?;
        let mut trial = || Trial::new(&cases[seed as usize % 2].1(rng), shape, Camera::Photo, rng);
        let mixed = Trial {
            finished: trial().finished,
            ..trial()
        };
        refused += usize::from(mixed.read().is_err());
    }
    println!("another picture of the same kind, of {TRIALS}: {refused} refused");
    Ok(())
}
