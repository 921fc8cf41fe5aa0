//! The fairness of random boards.

use std::collections::HashMap;

use sliding_core::{Goal, Puzzle, Shuffler};

use crate::support::shape;

const DEALS_PER_BOARD: usize = 200;

#[test]
fn shuffles_are_uniform_over_their_half() {
    for (rows, columns, solvable, boards) in [
        (2, 3, true, 360),
        (2, 3, false, 360),
        (1, 4, true, 4),
        (4, 1, false, 20),
    ] {
        let like = Puzzle::solved(shape(rows, columns), Goal::Spiral).unwrap();
        let mut shuffler = Shuffler::new(9);
        let mut times = HashMap::new();
        for _ in 0..boards * DEALS_PER_BOARD {
            let dealt = if solvable {
                shuffler.solvable(&like)
            } else {
                shuffler.unsolvable(&like).unwrap()
            };
            assert_eq!(dealt.is_solvable(), solvable);
            *times.entry(dealt.board().clone()).or_insert(0.0) += 1.0;
        }
        let expected = DEALS_PER_BOARD as f64;
        let chi_squared: f64 = times
            .values()
            .map(|seen: &f64| (seen - expected).powi(2) / expected)
            .sum();
        assert_eq!(times.len(), boards);
        let standard_deviation = (2.0 * boards as f64).sqrt();
        let limit = boards as f64 + 4.0 * standard_deviation;
        assert!(chi_squared < limit, "{chi_squared}");
    }
}

#[test]
fn a_single_tile_has_no_unsolvable_board() {
    assert_eq!(
        Shuffler::new(1).unsolvable(&Puzzle::solved(shape(1, 2), Goal::Standard).unwrap()),
        None
    );
}
