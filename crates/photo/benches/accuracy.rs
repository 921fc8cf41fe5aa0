//! How often simulated puzzles are read rightly. The figures are in docs/performance.md.
#![allow(clippy::print_stdout, reason = "its output is its result")]

#[path = "../tests/simulation/mod.rs"]
mod simulation;

use rand::SeedableRng;
use rand::rngs::StdRng;
use simulation::Camera::{self, Photo, Screenshot};
use simulation::{Picture, Trial};
use sliding_core::Shape;
use sliding_photo::{Match, Refusal};

const TRIALS: u64 = 100;

/// The tests use the seeds below this.
const FIRST_SEED: u64 = 1000;

type Paint = fn(&mut StdRng) -> Picture;
type Deal = fn(&Picture, Shape, Camera, &mut StdRng) -> Trial;
type Read = fn(&Trial) -> Result<Match, Refusal>;

const USUAL: &[usize] = &[3, 4, 5];

fn main() {
    let by_hand: Read = |trial| trial.read_by_hand(trial.homes[0]);
    let detailed = Case {
        paint: Picture::detailed,
        sides: USUAL,
        deal: Trial::new,
        read: Trial::read,
    };
    let sky = Case {
        paint: Picture::with_sky,
        sides: &[5],
        ..detailed
    };
    let cases = [
        ("detailed", Screenshot, detailed),
        ("detailed", Photo, detailed),
        (
            "corners by hand",
            Photo,
            Case {
                read: by_hand,
                ..detailed
            },
        ),
        (
            "nearly solved",
            Photo,
            Case {
                deal: Trial::stuck,
                ..detailed
            },
        ),
        ("flat sky", Screenshot, sky),
        (
            "wisps",
            Screenshot,
            Case {
                paint: Picture::with_wisps,
                ..sky
            },
        ),
        ("flat sky", Photo, sky),
        (
            "another picture",
            Photo,
            Case {
                deal: unrelated,
                ..detailed
            },
        ),
    ];
    std::thread::scope(|scope| {
        for (name, camera, case) in cases {
            scope.spawn(move || println!("{name}, {camera:?}, of {TRIALS}: {}", case.run(camera)));
        }
    });
}

#[derive(Clone, Copy)]
struct Case {
    paint: Paint,
    sides: &'static [usize],
    deal: Deal,
    read: Read,
}

impl Case {
    fn run(self, camera: Camera) -> String {
        let [mut right, mut sure, mut wrong_and_sure, mut refused] = [0; 4];
        for seed in FIRST_SEED..FIRST_SEED + TRIALS {
            let rng = &mut StdRng::seed_from_u64(seed);
            let side = self.sides[seed as usize % self.sides.len()];
            let shape = Shape::new(side, side).expect("a usual size");
            let trial = (self.deal)(&(self.paint)(rng), shape, camera, rng);
            let Ok(found) = (self.read)(&trial) else {
                refused += 1;
                continue;
            };
            let is_right = trial.wrong_squares(&found).is_empty();
            right += usize::from(is_right);
            sure += usize::from(is_right && found.unsure.is_empty());
            wrong_and_sure += usize::from(!is_right && found.unsure.is_empty());
        }
        format!(
            "{right} wholly right, {sure} of them with no doubt; {wrong_and_sure} wrong with no \
             doubt; {refused} refused"
        )
    }
}

fn unrelated(picture: &Picture, shape: Shape, camera: Camera, rng: &mut StdRng) -> Trial {
    Trial {
        finished: Trial::new(&Picture::detailed(rng), shape, camera, rng).finished,
        ..Trial::new(picture, shape, camera, rng)
    }
}
