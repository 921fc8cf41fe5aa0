//! The coach: its steps, and that following it always ends.

use std::collections::HashSet;

use proptest::prelude::*;
use sliding_core::coach::{Advice, Escape, Kind, advise};
use sliding_core::{Board, Direction, GAP, Goal, Puzzle, Shuffler};

use crate::support::{puzzle, puzzles, seeded, shape};

struct Learner {
    puzzle: Puzzle,
    advice: Advice,
}

impl Learner {
    fn new(puzzle: Puzzle, escape: Option<Escape>) -> Self {
        let advice = advise(&puzzle, escape).unwrap();
        Self { puzzle, advice }
    }

    fn slide(&mut self, tile: u32) {
        assert!(self.puzzle.slide(tile));
        self.advice = advise(&self.puzzle, self.advice.escape).unwrap();
    }

    fn step(&self) -> Option<(Kind, u32)> {
        self.advice.task.map(|task| (task.kind, task.tile))
    }

    /// Makes the next slide, which must leave every finished tile finished. False at the end.
    fn take_hint(&mut self) -> bool {
        if self.advice.task.is_none() {
            return false;
        }
        let before = self.advice.finished.clone();
        self.slide(self.advice.slides[0]);
        assert!(self.advice.finished.starts_with(&before));
        let [now, goal] = [self.puzzle.board(), self.puzzle.target()].map(Board::cells);
        assert!(before.iter().all(|&cell| now[cell] == goal[cell]));
        true
    }

    /// Takes hints until so many lines are finished, or to the end.
    fn finish_lines(&mut self, lines: usize) {
        let mut seen = HashSet::new();
        while self.advice.lines < lines && self.take_hint() {
            let escape = self.advice.escape.map(|it| it.is_out);
            let is_new = seen.insert((self.puzzle.board().clone(), escape));
            assert!(is_new, "a circle at {}", self.puzzle.board());
        }
    }

    fn finish(&mut self) {
        let is_solvable = self.puzzle.is_solvable();
        self.finish_lines(usize::MAX);
        assert_eq!(self.puzzle.is_solved(), is_solvable);
        if let Some((first, second)) = self.puzzle.analyse().repair {
            assert!(self.puzzle.swapped(first, second).unwrap().is_solved());
        }
        let unfinished = self.puzzle.shape().squares() - self.advice.finished.len();
        assert_eq!(unfinished, if is_solvable { 1 } else { 3 });
    }
}

/// The steps that are named on the way, each once.
fn steps(board: &str, goal: &str) -> Vec<(Kind, u32)> {
    let mut learner = Learner::new(puzzle(board, goal), None);
    let mut steps = Vec::from_iter(learner.step());
    while learner.take_hint() {
        steps.extend(learner.step());
    }
    steps.dedup();
    steps
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn hints_always_finish_whatever_wrong_moves_come_between(
        puzzle in puzzles(2, 12),
        turns in prop::collection::vec((0..60usize, prop::collection::vec(0..4usize, 0..8)), 0..20),
    ) {
        let mut learner = Learner::new(puzzle, None);
        for (hints, wrong_moves) in turns {
            for _ in 0..hints {
                learner.take_hint();
            }
            for way in wrong_moves {
                let board = learner.puzzle.board();
                if let Some(cell) = board.shape().step(board.gap(), Direction::ALL[way]) {
                    learner.slide(board.cells()[cell]);
                }
            }
        }
        learner.finish();
    }
}

#[test]
fn every_small_board_is_finished_wherever_the_gap_belongs() {
    for (rows, columns) in [(2, 2), (2, 3), (3, 2)] {
        for gap_home in 0..rows * columns {
            let mut cells = Vec::from_iter(1..(rows * columns) as u32);
            cells.insert(gap_home, GAP);
            let goal = Goal::Custom(Board::new(shape(rows, columns), cells).unwrap());
            let solved = Puzzle::solved(shape(rows, columns), goal).unwrap();
            solved.for_every_board(&mut |puzzle| Learner::new(puzzle.clone(), None).finish());
        }
    }
}

/// A pair's steps depend only on where its two tiles and the gap are, and on the escape.
#[test]
fn a_lines_last_two_tiles_get_home_from_everywhere() {
    for (rows, columns) in [(5, 2), (2, 5), (3, 3), (4, 4)] {
        let solved = Puzzle::solved(shape(rows, columns), Goal::Standard).unwrap();
        let (pocket, corner) = if rows > 2 {
            (columns - 2, columns - 1)
        } else {
            (0, columns)
        };
        let (leader, follower) = (pocket as u32 + 1, corner as u32 + 1);
        let free = rows * columns - pocket;
        for places in 0..free.pow(3) {
            let mut cells = solved.target().cells().to_vec();
            for (tile, digit) in [(leader, 1), (follower, free), (GAP, free * free)] {
                let from = cells.iter().position(|&it| it == tile).unwrap();
                cells.swap(from, pocket + places / digit % free);
            }
            let board = Board::new(solved.shape(), cells).unwrap();
            let puzzle = Puzzle::new(board, Goal::Standard).unwrap();
            for is_out in [None, Some(false), Some(true)] {
                let tile = follower;
                let escape = is_out.map(|is_out| Escape { tile, is_out });
                let mut learner = Learner::new(puzzle.clone(), escape);
                learner.finish_lines(1);
                assert!(learner.advice.lines >= 1);
            }
        }
    }
}

#[test]
fn a_trap_in_a_row_or_a_column_is_named_with_its_way_out() {
    use Kind::{Finish, Free, LineUp, Repark, Trapped, TurnIn, Unpark};
    for (boards, leader, follower) in [
        (
            [
                "1 3 2/4 6 5/7 8 _",
                "1 _ 2/4 3 6/7 8 5",
                "1 2 _/4 3 6/7 8 5",
            ],
            2,
            3,
        ),
        (
            [
                "1 2 3/7 6 5/4 8 _",
                "1 2 3/_ 7 5/4 8 6",
                "1 2 3/4 7 5/_ 8 6",
            ],
            4,
            7,
        ),
    ] {
        let way_out = [
            (Trapped, follower),
            (Unpark, leader),
            (Free, follower),
            (Repark, leader),
            (LineUp, follower),
            (TurnIn, leader),
            (Finish, follower),
        ];
        for (done, board) in boards.into_iter().enumerate() {
            assert!(
                steps(board, "standard").starts_with(&way_out[done..]),
                "{board}"
            );
        }
    }
}

#[test]
fn a_step_that_was_done_another_way_is_not_asked_for() {
    use Kind::{Circle, Finish, GapHome, TurnIn};
    assert_eq!(steps("1 2 _/4 5 3/7 8 6", "standard")[0], (Finish, 3));
    assert_eq!(steps("1 _ 3/4 2 6/7 5 8", "standard")[0], (Finish, 2));
    assert_eq!(
        steps("1 3 6/4 2 _/7 5 8", "standard"),
        [(TurnIn, 3), (Finish, 2), (Circle, 5), (GapHome, GAP)]
    );
}

#[test]
fn tiles_are_finished_in_order_and_a_lines_last_two_together() {
    let finished = |board, goal| advise(&puzzle(board, goal), None).unwrap().finished;
    assert_eq!(finished("4 2 3/1 5 6/7 8 _", "standard"), []);
    assert_eq!(finished("1 2 5/4 6 3/7 8 _", "standard"), [0]);
    assert_eq!(finished("1 2 3/4 8 5/7 6 _", "standard"), [0, 1, 2, 3, 6]);
    assert_eq!(finished("1 2 3/4 5 _/6 7 8", "gap-first"), [6, 7, 8]);
    assert_eq!(advise(&puzzle("1 _ 2/", "standard"), None), None);
}

/// The course says so.
#[test]
fn about_half_of_4x4_shuffles_meet_a_trap_and_more_often_in_a_column() {
    let like = Puzzle::solved(shape(4, 4), Goal::Standard).unwrap();
    let mut shuffler = Shuffler::new(1);
    let (mut in_row, mut in_column, mut in_either) = (0, 0, 0);
    for _ in 0..1000 {
        let steps = steps(&shuffler.solvable(&like).board().to_string(), "standard");
        let traps =
            [[4, 8], [13, 14]].map(|it| it.iter().any(|&it| steps.contains(&(Kind::Free, it))));
        in_row += u32::from(traps[0]);
        in_column += u32::from(traps[1]);
        in_either += u32::from(traps[0] || traps[1]);
    }
    assert!((400..600).contains(&in_either), "{in_either}");
    assert!(in_column > in_row);
}
