//! Helpers and proptest strategies that the tests share.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use sliding_core::{Board, Goal, Puzzle, Shape};

pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1415),
        failure_persistence: None,
        ..Config::default()
    }
}

pub fn shape(rows: usize, columns: usize) -> Shape {
    Shape::new(rows, columns).unwrap()
}

pub fn puzzle(board: &str, goal: &str) -> Puzzle {
    sliding_core::read(board, goal, None).unwrap().puzzle
}

pub fn boards_of(shape: Shape) -> impl Strategy<Value = Board> {
    let cells: Vec<u32> = (0..shape.squares() as u32).collect();
    Just(cells)
        .prop_shuffle()
        .prop_map(move |cells| Board::new(shape, cells).unwrap())
}

pub fn shapes(least: usize, most: usize) -> impl Strategy<Value = Shape> {
    (least..=most, least..=most).prop_filter_map("one square", |(rows, columns)| {
        Shape::new(rows, columns).ok()
    })
}

pub fn boards(least: usize, most: usize) -> impl Strategy<Value = Board> {
    shapes(least, most).prop_flat_map(boards_of)
}

/// Any board with any goal, common or custom.
pub fn puzzles(least: usize, most: usize) -> impl Strategy<Value = Puzzle> {
    shapes(least, most).prop_flat_map(|shape| {
        let goals = prop_oneof![
            proptest::sample::select(Goal::COMMON),
            boards_of(shape).prop_map(Goal::Custom)
        ];
        (boards_of(shape), goals).prop_map(|(board, goal)| Puzzle::new(board, goal).unwrap())
    })
}
