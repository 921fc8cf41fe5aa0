//! The rule against breadth-first search, which knows nothing of parity.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, VecDeque};

use sliding_core::{Board, Goal, Puzzle, Shape};

use crate::support::shape;

pub fn distances(goal: &Board) -> HashMap<Board, usize> {
    let mut distances = HashMap::from([(goal.clone(), 0)]);
    let mut queue = VecDeque::from([goal.clone()]);
    while let Some(board) = queue.pop_front() {
        let distance = distances[&board] + 1;
        for cell in board.shape().neighbours(board.gap()) {
            let mut next = board.clone();
            assert!(next.slide(board.cells()[cell]));
            if let Entry::Vacant(entry) = distances.entry(next.clone()) {
                entry.insert(distance);
                queue.push_back(next);
            }
        }
    }
    distances
}

pub fn every_board(shape: Shape) -> impl Iterator<Item = Board> {
    let mut boards = Vec::new();
    Puzzle::solved(shape, Goal::Standard)
        .unwrap()
        .for_every_board(&mut |puzzle| boards.push(puzzle.board().clone()));
    assert!(
        boards
            .windows(2)
            .all(|pair| pair[0].cells() < pair[1].cells())
    );
    boards.into_iter()
}

/// Checks the rule on every board. Returns their number, and the reachable ones' distances.
fn compare(shape: Shape, goal: Goal) -> (usize, HashMap<Board, usize>) {
    let reachable = distances(&goal.board(shape).unwrap());
    let mut boards = 0;
    for board in every_board(shape) {
        let puzzle = Puzzle::new(board.clone(), goal.clone()).unwrap();
        let analysis = puzzle.analyse();
        assert_eq!(puzzle.is_solvable(), analysis.solvable);
        assert_eq!(
            analysis.solvable,
            reachable.contains_key(&board),
            "{board} to {}",
            goal.name()
        );
        if !shape.is_line() {
            assert_eq!(analysis.repair.is_none(), analysis.solvable, "{board}");
        }
        if let Some((a, b)) = analysis.repair {
            assert!(
                reachable.contains_key(&board.swapped(a, b).unwrap()),
                "repair of {board}"
            );
        }
        boards += 1;
    }
    (boards, reachable)
}

#[test]
fn the_rule_agrees_with_search_on_every_small_board() {
    for (rows, columns, all, hardest) in [
        (2, 2, 24, 6),
        (2, 3, 720, 21),
        (3, 2, 720, 21),
        (2, 4, 40_320, 36),
        (4, 2, 40_320, 36),
    ] {
        let (boards, reachable) = compare(shape(rows, columns), Goal::Standard);
        assert_eq!((boards, reachable.len()), (all, all / 2));
        assert_eq!(reachable.values().max(), Some(&hardest));
    }
}

#[test]
fn the_rule_agrees_with_search_on_every_three_by_three_board() {
    let (boards, reachable) = compare(shape(3, 3), Goal::Standard);
    assert_eq!((boards, reachable.len()), (362_880, 181_440));
    let mut hardest: Vec<_> = reachable
        .iter()
        .filter(|(_, moves)| **moves >= 31)
        .map(|(board, moves)| format!("{board}: {moves}"))
        .collect();
    hardest.sort();
    assert_eq!(hardest, ["6 4 7/8 5 0/3 2 1: 31", "8 6 7/2 5 4/3 0 1: 31"]);
}

#[test]
fn the_rule_agrees_with_search_for_other_goals() {
    for (rows, columns) in [(2, 2), (2, 3), (3, 2), (2, 4)] {
        let shape = shape(rows, columns);
        for goal in [
            Goal::GapFirst,
            Goal::Spiral,
            Goal::Custom(every_board(shape).nth(17).unwrap()),
        ] {
            let (boards, reachable) = compare(shape, goal);
            assert_eq!(boards, 2 * reachable.len());
        }
    }
}

#[test]
fn in_a_line_only_the_gap_can_move() {
    for shape in [shape(1, 2), shape(1, 5), shape(6, 1)] {
        assert_eq!(compare(shape, Goal::Standard).1.len(), shape.squares());
    }
}
