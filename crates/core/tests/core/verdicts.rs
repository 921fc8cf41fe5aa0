//! Known boards, their verdicts, and boards that cannot exist.

use sliding_core::{Board, Faults, Goal, Puzzle, Rule, Shape};

use crate::support::{puzzle, shape};

const FOURTEEN_FIFTEEN: &str = "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0";

#[test]
fn the_famous_board_is_worked_and_repaired() {
    let analysis = puzzle(FOURTEEN_FIFTEEN, "standard").analyse();
    assert_eq!(
        (
            analysis.board.inversions,
            analysis.board.gap_row,
            analysis.board.total
        ),
        (1, 1, 2)
    );
    assert_eq!(
        (analysis.solvable, analysis.rule, analysis.repair),
        (false, Rule::EvenWidth, Some((15, 14)))
    );
    assert!(puzzle(FOURTEEN_FIFTEEN, "gap-first").is_solvable());
}

#[test]
fn the_spiral_winds_clockwise_to_the_gap() {
    assert_eq!(
        Goal::Spiral.board(shape(3, 3)).unwrap().to_string(),
        "1 2 3/8 0 4/7 6 5"
    );
    assert_eq!(
        Goal::Spiral.board(shape(3, 4)).unwrap().to_string(),
        "1 2 3 4/10 11 0 5/9 8 7 6"
    );
    assert_eq!(
        Goal::Spiral.board(shape(3, 1)).unwrap().to_string(),
        "1/2/0"
    );
}

#[test]
fn the_spiral_shares_the_standard_half_at_some_sizes() {
    let shares = |side: &usize| {
        Puzzle::new(
            Goal::Spiral.board(shape(*side, *side)).unwrap(),
            Goal::Standard,
        )
        .unwrap()
        .is_solvable()
    };
    assert_eq!(
        (2..=10).filter(shares).collect::<Vec<_>>(),
        [2, 4, 7, 9, 10]
    );
}

#[test]
fn a_line_is_repaired_only_when_one_swap_sorts_it() {
    assert_eq!(
        puzzle("3 2 1 0/", "standard").analyse().repair,
        Some((3, 1))
    );
    let rotated = puzzle("3 1 2 0/", "standard").analyse();
    assert_eq!((rotated.solvable, rotated.repair), (false, None));
}

#[test]
fn a_nearer_goal_is_suggested_only_when_it_flips_the_verdict() {
    assert_eq!(
        puzzle("1 0 2 3/4 5 6 7/8 9 10 11/12 13 14 15", "standard").likelier_goal(),
        Some(Goal::GapFirst)
    );
    assert_eq!(
        puzzle("2 8 3/1 6 4/7 0 5", "standard").likelier_goal(),
        Some(Goal::Spiral)
    );
    assert_eq!(
        puzzle("1 0 2/3 4 5/6 7 8", "standard").likelier_goal(),
        None
    );
    assert_eq!(puzzle(FOURTEEN_FIFTEEN, "standard").likelier_goal(), None);
    assert_eq!(
        puzzle("1 2 3/4 5 6/8 7 0", "standard").likelier_goal(),
        None
    );
}

#[test]
fn the_largest_board_does_not_overflow_its_count() {
    let board = Board::new(shape(1000, 1000), (0..1_000_000).rev().collect()).unwrap();
    assert_eq!(
        Puzzle::new(board, Goal::Standard)
            .unwrap()
            .analyse()
            .board
            .inversions,
        999_999 * 999_998 / 2
    );
}

#[test]
fn invalid_boards_cannot_be_built() {
    assert!(
        Shape::new(1, 1).is_err()
            && Shape::new(0, 5).is_err()
            && Shape::new(usize::MAX, 2).is_err()
    );
    let error = |cells: &[u32]| {
        Board::new(shape(2, 2), cells.to_vec())
            .unwrap_err()
            .to_string()
    };
    assert_eq!(
        error(&[1, 2, 0]),
        "3 squares do not make a board of 2 rows, 2 columns."
    );
    assert_eq!(error(&[1, 1, 2, 0]), "1 is repeated. Missing: 3.");
    assert_eq!(
        error(&[1, 2, 3, 7]),
        "7 is out of range: the last tile is 3. There is no gap."
    );
    assert_eq!(
        error(&[1, 0, 2, 0]),
        "There are 2 gaps, and a board has just one. Missing: 3."
    );
}

#[test]
fn a_half_typed_board_names_what_is_missing_and_where_it_is_wrong() {
    let faults = Faults::find([Some(2), None, Some(2), None].into_iter()).unwrap();
    assert_eq!(
        faults.to_string(),
        "2 is repeated. 2 squares are empty. Missing: the gap, 1 and 3."
    );
    assert_eq!(faults.cells(), [0, 2]);
}

#[test]
fn only_a_tile_beside_the_gap_slides() {
    let mut board: Board = "1 2 3/0 4 5".parse().unwrap();
    assert!(!board.slide(3) && !board.slide(0) && !board.slide(99));
    assert!(board.slide(4));
    assert_eq!(board.to_string(), "1 2 3/4 0 5");
    assert_eq!(
        [
            board.swapped(1, 0),
            board.swapped(2, 2),
            board.swapped(1, 9)
        ],
        [None, None, None]
    );
}
