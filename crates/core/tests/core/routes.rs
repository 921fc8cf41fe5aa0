//! The method and the solver, checked by replaying their routes.

use proptest::prelude::*;
use sliding_core::{Goal, Puzzle, RouteError, Shuffler, Solver, Step, method};

use crate::exhaustive::{distances, every_board};
use crate::support::{puzzle, puzzles, seeded, shape};

pub fn replayed(puzzle: &Puzzle, tiles: impl IntoIterator<Item = u32>) -> Puzzle {
    let mut puzzle = puzzle.clone();
    for tile in tiles {
        assert!(puzzle.slide(tile), "{tile} is not beside the gap");
    }
    puzzle
}

/// The method ends at the goal or one swap short, and the rule must have said which.
fn method_agrees_with_the_rule(puzzle: &Puzzle) {
    let end = replayed(
        puzzle,
        method(puzzle)
            .unwrap()
            .into_iter()
            .flat_map(|stage| stage.tiles),
    );
    let wrong = end
        .board()
        .cells()
        .iter()
        .zip(end.target().cells())
        .filter(|(tile, wanted)| tile != wanted)
        .count();
    assert_eq!(
        wrong,
        if puzzle.is_solvable() { 0 } else { 2 },
        "{}",
        puzzle.board()
    );
    assert_eq!(end.board().gap(), end.target().gap());
}

pub fn solved(rows: usize, columns: usize, goal: Goal) -> Puzzle {
    Puzzle::solved(shape(rows, columns), goal).unwrap()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_method_is_a_second_opinion_on_any_shape_and_goal(puzzle in puzzles(2, 16)) {
        method_agrees_with_the_rule(&puzzle);
    }

    #[test]
    fn a_good_route_reaches_any_goal(like in puzzles(1, 8), seed: u64) {
        let puzzle = Shuffler::new(seed).solvable(&like);
        let route = Solver::new().good(&puzzle).unwrap();
        prop_assert!(route.lower_bound <= route.tiles.len());
        prop_assert!(route.is_shortest() || puzzle.shape().squares() > 9);
        prop_assert!(replayed(&puzzle, route.tiles).is_solved());
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_shortest_route_reaches_any_goal_and_is_as_long_backwards(
        like in puzzles(2, 4),
        seed: u64,
    ) {
        let puzzle = Shuffler::new(seed).scramble(&like, 44);
        let start = Goal::Custom(puzzle.board().clone());
        let backwards = Puzzle::new(puzzle.target().clone(), start).unwrap();
        let there = Solver::new().shortest(&puzzle, &mut |_| true).unwrap();
        let back = Solver::new().shortest(&backwards, &mut |_| true).unwrap();
        prop_assert!(there.is_shortest() && there.tiles.len() <= 44);
        prop_assert_eq!(there.tiles.len(), back.tiles.len());
        prop_assert!(replayed(&puzzle, there.tiles).is_solved());
    }
}

#[test]
fn the_method_handles_every_small_board() {
    for board in [shape(2, 2), shape(2, 3), shape(3, 2), shape(4, 2)]
        .into_iter()
        .flat_map(every_board)
    {
        method_agrees_with_the_rule(&Puzzle::new(board, Goal::Standard).unwrap());
    }
}

#[test]
fn the_method_agrees_with_the_rule_at_a_hundred_a_side() {
    let puzzle = Shuffler::new(1).any(&solved(100, 100, Goal::Spiral));
    method_agrees_with_the_rule(&puzzle);
    method_agrees_with_the_rule(&puzzle.swapped(1, 2).unwrap());
    assert_eq!(
        method(&solved(101, 100, Goal::Standard)),
        Err(RouteError::TooLarge)
    );
}

#[test]
fn the_method_frees_a_stuck_tile() {
    let stages = method(&puzzle("1 3 2/4 5 6/7 8 0", "standard")).unwrap();
    let steps: Vec<Step> = stages.iter().map(|stage| stage.step).take(3).collect();
    assert_eq!(steps, [Step::Free(3), Step::LineUp(3), Step::TurnIn(2, 3)]);
}

#[test]
fn small_boards_get_the_length_that_search_finds() {
    for (rows, columns) in [(2, 2), (2, 3), (4, 2), (3, 3), (1, 5)] {
        for goal in Goal::COMMON {
            let like = solved(rows, columns, goal.clone());
            let mut solver = Solver::new();
            let mut shuffler = Shuffler::new(3);
            let truth = distances(like.target());
            for _ in 0..150 {
                let puzzle = shuffler.solvable(&like);
                assert_eq!(
                    solver.good(&puzzle).unwrap().tiles.len(),
                    truth[puzzle.board()],
                    "{}",
                    puzzle.board()
                );
            }
        }
    }
}

#[test]
fn the_famous_board_reaches_other_goals_in_the_known_lengths() {
    let famous = "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0";
    let length = |goal| {
        Solver::new()
            .shortest(&puzzle(famous, goal), &mut |_| true)
            .map(|route| route.tiles.len())
    };
    assert_eq!(length("gap-first"), Ok(44));
    assert_eq!(length("5 2 8 15/9 14 4 3/6 1 11 12/10 13 7 0"), Ok(36));
    assert_eq!(length("standard"), Err(RouteError::Unsolvable));
}

#[test]
fn a_stopped_search_gives_a_route_and_claims_no_proof() {
    let puzzle = puzzle("0 15 14 13/12 11 10 9/8 7 6 5/4 3 2 1", "standard");
    let route = Solver::new()
        .shortest(&puzzle, &mut |route| route.nodes < 2_000_000)
        .unwrap();
    assert!(!route.is_shortest() && route.lower_bound > puzzle.distance());
    assert!(replayed(&puzzle, route.tiles).is_solved());
}

#[test]
fn good_routes_are_short_and_always_the_same() {
    for (side, boards, most) in [(4, 40, 64), (5, 20, 130), (10, 4, 2000)] {
        let like = solved(side, side, Goal::Standard);
        let mut shuffler = Shuffler::new(2);
        let puzzles: Vec<Puzzle> = (0..boards).map(|_| shuffler.solvable(&like)).collect();
        let routes: Vec<_> = puzzles
            .iter()
            .map(|puzzle| Solver::new().good(puzzle).unwrap())
            .collect();
        assert!(
            routes.iter().map(|route| route.tiles.len()).sum::<usize>() <= most * boards,
            "{side}×{side}"
        );
        assert_eq!(Solver::new().good(&puzzles[0]).unwrap(), routes[0]);
    }
}

#[test]
fn a_good_route_covers_boards_too_large_for_the_beam() {
    for (rows, columns) in [(20, 20), (2, 200), (40, 3)] {
        let puzzle = Shuffler::new(4).solvable(&solved(rows, columns, Goal::GapFirst));
        assert!(replayed(&puzzle, Solver::new().good(&puzzle).unwrap().tiles).is_solved());
    }
}

/// A solver that has built its tables, and the puzzle that it built them for.
fn used_solver() -> (Solver, Puzzle) {
    let puzzle = puzzle("8 6 7/2 5 4/3 0 1", "standard");
    let mut solver = Solver::new();
    solver.good(&puzzle).unwrap();
    (solver, puzzle)
}

#[test]
fn a_solver_moves_to_another_thread_with_its_tables() {
    fn assert_sync(_: &impl Sync) {}

    let (mut solver, puzzle) = used_solver();
    assert_sync(&solver);
    let thread = std::thread::spawn(move || solver.good(&puzzle));
    assert_eq!(thread.join().unwrap().unwrap().tiles.len(), 31);
}

#[test]
fn a_solvers_debug_output_leaves_out_its_tables() {
    let (solver, _) = used_solver();
    assert!(format!("{solver:?}").len() < 100);
}
