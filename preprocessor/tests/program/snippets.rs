//! The guide's Rust snippet, against a search. The browser tests run the other two.

use std::collections::{HashMap, HashSet};

use rand::SeedableRng;
use rand::rngs::StdRng;
use sliding_core::{Board, Goal, Shape};

#[path = "../../../src/snippets/solvable.rs"]
mod solvable;

#[test]
fn the_rust_snippet_agrees_with_search_and_shuffles_fairly() {
    for (rows, columns) in [(2, 2), (2, 3), (3, 2), (2, 4)] {
        let shape = Shape::new(rows, columns).unwrap();
        for goal in Goal::COMMON.iter() {
            let goal = goal.board(shape).unwrap();
            let reachable = reachable_from(&goal);
            assert_verdicts_agree(&goal, &reachable);
            if reachable.len() <= 360 {
                assert_shuffles_fairly(&goal, &reachable);
            }
        }
    }
}

#[test]
fn the_rust_snippet_refuses_a_bad_width_and_a_board_that_is_not_its_goal_rearranged() {
    let refusal = |board: &[u32], goal: &[u32], width| -> &str {
        let panic = std::panic::catch_unwind(|| solvable::is_solvable(board, goal, width));
        panic.unwrap_err().downcast_ref::<&str>().unwrap()
    };
    let goal = [1, 2, 3, 4, 5, 0];
    assert_eq!(refusal(&[1, 2, 3, 4, 5, 6], &goal, 2), "write the gap as 0");
    for width in [0, 1, 4, 6] {
        assert!(refusal(&goal, &goal, width).contains("width"), "{width}");
    }
    for board in [&[1, 1, 3, 4, 5, 0][..], &[1, 2, 3, 4, 9, 0], &[1, 2, 3, 0]] {
        assert!(refusal(board, &goal, 2).contains("once"), "{board:?}");
        assert!(refusal(&goal, board, 2).contains("once"), "{board:?}");
    }
    assert!(refusal(&[1, 1, 2, 0], &[1, 1, 2, 0], 2).contains("once"));
}

fn reachable_from(goal: &Board) -> HashSet<Board> {
    let mut reached = HashSet::from([goal.clone()]);
    let mut unexplored = vec![goal.clone()];
    while let Some(board) = unexplored.pop() {
        for cell in board.shape().neighbours(board.gap()) {
            let mut next = board.clone();
            next.slide(board.cells()[cell]);
            if reached.insert(next.clone()) {
                unexplored.push(next);
            }
        }
    }
    reached
}

/// The reachable boards are half of all, and a swap in each gives the other half.
fn assert_verdicts_agree(goal: &Board, reachable: &HashSet<Board>) {
    let arrangements: usize = (1..=goal.shape().squares()).product();
    assert_eq!(2 * reachable.len(), arrangements);
    let columns = goal.shape().columns();
    for board in reachable {
        let swapped = board.swapped(1, 2).unwrap();
        assert!(solvable::is_solvable(board.cells(), goal.cells(), columns));
        assert!(!solvable::is_solvable(
            swapped.cells(),
            goal.cells(),
            columns
        ));
    }
}

/// Every shuffle is reachable, and every reachable board comes up about a hundred times.
fn assert_shuffles_fairly(goal: &Board, reachable: &HashSet<Board>) {
    let mut times_dealt: HashMap<&Board, u32> = reachable.iter().map(|board| (board, 0)).collect();
    let mut rng = StdRng::seed_from_u64(1);
    for _ in 0..100 * reachable.len() {
        let cells = solvable::shuffled(goal.cells(), goal.shape().columns(), &mut rng);
        let board = Board::new(goal.shape(), cells).unwrap();
        let reached = reachable.get(&board).expect("a shuffle must be solvable");
        *times_dealt.get_mut(reached).unwrap() += 1;
    }
    assert!(times_dealt.values().all(|times| (50..160).contains(times)));
}
