//! The matcher on simulated images. The benchmark has the rates; these are cases that must hold.

mod simulation;

use std::collections::BTreeSet;

use rand::SeedableRng;
use rand::rngs::StdRng;
use simulation::{Camera, Picture, Trial};
use sliding_core::Shape;
use sliding_photo::{Corners, Refusal};

fn trial(seed: u64, size: &str, camera: Camera) -> Trial {
    let rng = &mut StdRng::seed_from_u64(seed);
    let shape = size.parse().expect("a size");
    Trial::new(&Picture::detailed(rng), shape, camera, rng)
}

#[test]
fn with_corners_given_from_any_one_boards_of_any_shape_and_either_half_are_read() {
    let mut verdicts = Vec::new();
    for (seed, size) in (0..).zip(["2x2", "3x3", "3x4", "5x2", "4x4", "5x5", "7x7"]) {
        for camera in [Camera::Screenshot, Camera::Photo] {
            let trial = trial(seed, size, camera);
            let found = trial.read_by_hand(seed as usize).unwrap();
            assert_eq!(trial.wrong_squares(&found), [], "{size}, {camera:?}");
            verdicts.push(found.puzzle.is_solvable());
        }
    }
    assert!(verdicts.contains(&true) && verdicts.contains(&false));
}

#[test]
fn the_toy_its_size_and_its_way_up_are_found_on_a_cluttered_table() {
    let mut top_lefts = BTreeSet::new();
    for (seed, size) in (10..).zip(["3x3", "4x4", "5x5", "4x4", "3x3", "6x6", "4x4", "5x4"]) {
        let trial = trial(seed, size, Camera::Photo);
        let found = trial.read().unwrap();
        assert_eq!(trial.wrong_squares(&found), [], "{seed}");
        let [x, y] = found.corners[1].0[0];
        let [true_x, true_y] = trial.scrambled.corners.0[0];
        assert!((x - true_x).hypot(y - true_y) < 15.0, "{seed}");
        top_lefts.insert([x < 240.0, y < 240.0]);
    }
    assert!(top_lefts.len() > 2, "{top_lefts:?}");
}

#[test]
fn a_toy_with_only_two_pieces_swapped_is_not_read_as_solved() {
    for (seed, side) in (20..).zip([3, 4, 4, 5]) {
        let rng = &mut StdRng::seed_from_u64(seed);
        let shape = Shape::new(side, side).unwrap();
        let trial = Trial::stuck(&Picture::detailed(rng), shape, Camera::Photo, rng);
        assert_eq!(trial.wrong_squares(&trial.read().unwrap()), [], "{seed}");
    }
}

#[test]
fn a_greyscale_picture_matches_a_colour_toy() {
    let mut right = 0;
    for seed in 30..35 {
        let mut trial = trial(seed, "4x4", Camera::Photo);
        for pixel in &mut trial.finished.pixels {
            let [red, green, blue] = pixel.map(f32::from);
            *pixel = [(0.21 * red + 0.72 * green + 0.07 * blue) as u8; 3];
        }
        let found = trial.read().unwrap();
        let is_right = trial.wrong_squares(&found).is_empty();
        assert!(is_right || !found.unsure.is_empty(), "{seed}");
        right += usize::from(is_right);
    }
    assert!(right >= 4, "{right}");
}

#[test]
fn pieces_that_differ_by_a_wisp_are_told_apart() {
    for seed in 40..44 {
        let rng = &mut StdRng::seed_from_u64(seed);
        let shape = Shape::new(5, 5).unwrap();
        let trial = Trial::new(&Picture::with_wisps(rng), shape, Camera::Screenshot, rng);
        let found = trial.read().unwrap();
        assert_eq!(trial.wrong_squares(&found), [], "{seed}");
        assert!(found.unsure.len() < 8, "{seed}");
    }
}

#[test]
fn progress_only_grows() {
    let trial = trial(1, "3x3", Camera::Photo);
    let photos = [&trial.finished, &trial.scrambled].map(|shot| shot.photo(None));
    let mut shares = Vec::new();
    sliding_photo::read(photos, None, None, &mut |share| shares.push(share)).unwrap();
    assert!(shares.len() > 5 && shares.is_sorted() && shares[shares.len() - 1] < 1.0);
}

#[test]
fn the_missing_piece_is_found_wherever_it_belongs() {
    let mut homes = BTreeSet::new();
    let mut doubted = [0; 2];
    for seed in 100..140 {
        let camera = seed as usize % 2;
        let trial = trial(seed, "3x3", [Camera::Screenshot, Camera::Photo][camera]);
        let found = trial.read_by_hand(0).unwrap();
        assert_eq!(found.puzzle.target().gap(), trial.gap_home, "{seed}");
        doubted[camera] += usize::from(!found.unsure.is_empty());
        homes.insert(trial.gap_home);
    }
    assert!(homes.len() > 4, "{homes:?}");
    // Glare leaves a doubt in a few of the photos.
    assert!(matches!(doubted, [0, ..=2]), "{doubted:?}");
}

#[test]
fn another_picture_and_a_glaring_photo_are_refused() {
    let [first, second] = [1, 2].map(|seed| trial(seed, "4x4", Camera::Photo));
    let mixed = Trial {
        finished: first.finished,
        ..second
    };
    assert_eq!(mixed.read(), Err(Refusal::NoMatch));

    let mut glaring = trial(1, "4x4", Camera::Photo);
    let pixels = glaring.scrambled.pixels.len();
    glaring.scrambled.pixels[..pixels * 2 / 3].fill([255; 3]);
    assert_eq!(glaring.read(), Err(Refusal::NoMatch));
}

#[test]
fn identical_pieces_are_offered_as_twins_and_their_squares_doubted() {
    let rng = &mut StdRng::seed_from_u64(3);
    let detailed = Picture::detailed(rng);
    let picture = Picture::of(|u, v| match (u < 0.5, v) {
        (true, ..0.25) => [90.0, 150.0, 230.0],
        (true, 0.5..0.75) => [60.0, 160.0, 70.0],
        _ => detailed.at(u, v),
    });
    let trial = Trial::new(&picture, Shape::new(4, 4).unwrap(), Camera::Screenshot, rng);
    assert_eq!(trial.gap_home, 15);
    let found = trial.read().unwrap();
    assert_eq!(found.twins, [[1, 2], [9, 10]]);
    let alone = sliding_photo::look_alikes(&trial.finished.photo(None), found.puzzle.target());
    assert_eq!(alone, found.twins);
    let is_twin = |square: &usize| [0, 1, 8, 9].contains(&trial.homes[*square]);
    assert_eq!(found.unsure, Vec::from_iter((0..16).filter(is_twin)));
}

#[test]
fn plain_twins_are_not_taken_for_the_gap() {
    let mut unusual_homes = 0;
    for seed in 0..30 {
        let rng = &mut StdRng::seed_from_u64(seed);
        let detailed = Picture::detailed(rng);
        let picture = Picture::of(|u, v| match (u, v) {
            (..0.5, ..0.25) => [90.0, 150.0, 230.0],
            _ => detailed.at(u, v),
        });
        let trial = Trial::new(&picture, Shape::new(4, 4).unwrap(), Camera::Screenshot, rng);
        let found = trial.read_by_hand(0).unwrap();
        assert_ne!(found.unsure, [], "{seed}");
        if trial.gap_home > 1 {
            assert_eq!(found.puzzle.target().gap(), trial.gap_home, "{seed}");
            assert_eq!(found.twins, [[1, 2]], "{seed}");
            unusual_homes += usize::from(trial.gap_home != 15);
        }
    }
    assert!(unusual_homes > 3);
}

#[test]
fn a_square_under_a_thumb_is_doubted() {
    let mut trial = trial(4, "4x4", Camera::Screenshot);
    let side = trial.scrambled.pixels.len().isqrt();
    for row in trial.scrambled.pixels.chunks_mut(side).take(side / 4) {
        row[..side / 5].fill([230, 170, 150]);
    }
    assert!(trial.read().unwrap().unsure.contains(&0));
}

#[test]
fn a_bare_sky_is_read_from_its_shades() {
    let rng = &mut StdRng::seed_from_u64(5);
    let shape = Shape::new(5, 5).unwrap();
    let trial = Trial::new(&Picture::with_sky(rng), shape, Camera::Screenshot, rng);
    assert_eq!(trial.wrong_squares(&trial.read().unwrap()), []);
}

#[test]
fn corners_must_go_clockwise_and_a_projection_meets_them() {
    let corners = Corners([[10.0, 20.0], [90.0, 10.0], [120.0, 100.0], [0.0, 80.0]]);
    let project = corners.projection();
    for ([u, v], wanted) in Corners::of_image(1, 1).0.into_iter().zip(corners.0) {
        assert_eq!(project(u, v).map(f32::round), wanted);
    }
    let [a, b, c, d] = corners.0;
    let orders = [[a, b, c, d], [a, d, c, b], [a, b, d, c], [a, a, c, d]];
    assert_eq!(
        orders.map(|it| Corners(it).is_convex()),
        [true, false, false, false]
    );
}
