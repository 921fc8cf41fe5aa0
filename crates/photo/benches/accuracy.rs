//! How often simulated puzzles are read rightly. The figures are in docs/performance.md.
#![allow(clippy::print_stdout, reason = "its output is its result")]

#[path = "../tests/simulation/mod.rs"]
mod simulation;

use rand::SeedableRng;
use rand::rngs::StdRng;
use simulation::{Camera, Picture, Trial};
use sliding_core::Shape;
use sliding_photo::{Match, Refusal};

const TRIALS: u64 = 200;

/// The tests use the seeds below this.
const FIRST_SEED: u64 = 1000;

type Paint = fn(&mut StdRng) -> Picture;
type Deal = fn(&Picture, Shape, Camera, &mut StdRng) -> Trial;
type Read = fn(&Trial) -> Result<Match, Refusal>;

const USUAL: &[usize] = &[3, 4, 5];

fn main() {
    let (detailed, sky): (Paint, Paint) = (Picture::detailed, Picture::with_sky);
    let by_hand: Read = |trial| trial.read_by_hand(trial.homes[0]);
    let cases: [(&str, Paint, &[usize], Camera, Deal, Read); 8] = [
        (
            "detailed",
            detailed,
            USUAL,
            Camera::Screenshot,
            Trial::new,
            Trial::read,
        ),
        (
            "detailed",
            detailed,
            USUAL,
            Camera::Photo,
            Trial::new,
            Trial::read,
        ),
        (
            "corners by hand",
            detailed,
            USUAL,
            Camera::Photo,
            Trial::new,
            by_hand,
        ),
        (
            "nearly solved",
            detailed,
            USUAL,
            Camera::Photo,
            Trial::stuck,
            Trial::read,
        ),
        (
            "flat sky",
            sky,
            &[5],
            Camera::Screenshot,
            Trial::new,
            Trial::read,
        ),
        (
            "wisps",
            Picture::with_wisps,
            &[5],
            Camera::Screenshot,
            Trial::new,
            Trial::read,
        ),
        (
            "flat sky",
            sky,
            &[5],
            Camera::Photo,
            Trial::new,
            Trial::read,
        ),
        (
            "another picture",
            detailed,
            USUAL,
            Camera::Photo,
            unrelated,
            Trial::read,
        ),
    ];
    for (name, paint, sides, camera, deal, read) in cases {
        let [mut right, mut sure, mut wrong_and_sure, mut refused] = [0; 4];
        for seed in FIRST_SEED..FIRST_SEED + TRIALS {
            let rng = &mut StdRng::seed_from_u64(seed);
            let side = sides[seed as usize % sides.len()];
            let shape = Shape::new(side, side).expect("a usual size");
            let trial = deal(&paint(rng), shape, camera, rng);
            let Ok(found) = read(&trial) else {
                refused += 1;
                continue;
            };
            let (is_right, is_sure) = (
                trial.wrong_squares(&found).is_empty(),
                found.unsure.is_empty(),
            );
            right += usize::from(is_right);
            sure += usize::from(is_right && is_sure);
            wrong_and_sure += usize::from(!is_right && is_sure);
            if !is_right && is_sure {
                println!(
                    "DBG {seed} {side} {:?} {:?} {:?} {}",
                    trial.wrong_squares(&found),
                    trial.homes,
                    found.puzzle.board().to_string(),
                    trial.gap_home
                );
            }
        }
        println!(
            "{name}, {camera:?}, of {TRIALS}: {right} wholly right, {sure} of them with no doubt; \
             {wrong_and_sure} wrong with no doubt; {refused} refused"
        );
    }
}

fn unrelated(picture: &Picture, shape: Shape, camera: Camera, rng: &mut StdRng) -> Trial {
    Trial {
        finished: Trial::new(&Picture::detailed(rng), shape, camera, rng).finished,
        ..Trial::new(picture, shape, camera, rng)
    }
}
