//! Properties of the rule and the repair, on random boards.

use proptest::prelude::*;
use proptest::sample::Index;
use sliding_core::{Puzzle, Tally};

use crate::support::{boards, puzzles, seeded};

fn walks() -> impl Strategy<Value = Vec<Index>> {
    prop::collection::vec(any::<Index>(), 1..200)
}

fn walk(puzzle: &mut Puzzle, steps: &[Index]) {
    for step in steps {
        let cells: Vec<usize> = puzzle.shape().neighbours(puzzle.board().gap()).collect();
        assert!(puzzle.slide(puzzle.board().cells()[*step.get(&cells)]));
    }
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn counts_match_counting_pair_by_pair(board in boards(1, 24)) {
        let tally = Tally::of(&board);
        for (at, tile) in tally.order.iter().enumerate() {
            let smaller = tally.order[at..].iter().filter(|later| *later < tile).count();
            prop_assert_eq!(tally.counts[at] as usize, smaller);
        }
        let sum: u64 = tally.counts.iter().map(|&count| u64::from(count)).sum();
        prop_assert_eq!(tally.inversions, sum);
    }

    #[test]
    fn sliding_never_changes_the_verdict(mut puzzle in puzzles(1, 12), steps in walks()) {
        let before = puzzle.is_solvable();
        walk(&mut puzzle, &steps);
        prop_assert_eq!(puzzle.analyse().solvable, before);
    }

    #[test]
    fn a_scramble_of_the_goal_is_solvable(puzzle in puzzles(1, 12), steps in walks()) {
        let mut scrambled = Puzzle::new(puzzle.target().clone(), puzzle.goal().clone()).unwrap();
        walk(&mut scrambled, &steps);
        prop_assert!(scrambled.analyse().solvable);
    }

    #[test]
    fn any_swap_flips_the_verdict(puzzle in puzzles(2, 12), a: Index, b: Index) {
        let tiles = puzzle.shape().squares() - 1;
        let first = a.index(tiles);
        let second = (first + 1 + b.index(tiles - 1)) % tiles;
        let swapped = puzzle.swapped(first as u32 + 1, second as u32 + 1).unwrap();
        prop_assert_ne!(swapped.is_solvable(), puzzle.is_solvable());
    }

    #[test]
    fn the_repair_works_at_any_size(puzzle in puzzles(2, 30)) {
        let analysis = puzzle.analyse();
        prop_assert_eq!(analysis.repair.is_none(), analysis.solvable);
        if let Some((a, b)) = analysis.repair {
            prop_assert!(puzzle.swapped(a, b).unwrap().is_solvable());
        }
    }

    #[test]
    fn no_swap_leaves_less_distance_than_the_repair(puzzle in puzzles(2, 6)) {
        if let Some((a, b)) = puzzle.analyse().repair {
            let tiles = 1..puzzle.shape().squares() as u32;
            let swaps = tiles.flat_map(|a| (1..a).map(move |b| (a, b)));
            let least = swaps.map(|(a, b)| puzzle.swapped(a, b).unwrap().distance()).min();
            prop_assert_eq!(Some(puzzle.swapped(a, b).unwrap().distance()), least);
        }
    }
}
