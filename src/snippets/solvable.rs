use std::collections::HashSet;

use rand::seq::SliceRandom;

fn parity(board: &[u32], width: usize) -> usize {
    let smaller_after = |i: usize| {
        board[i..]
            .iter()
            .filter(|&&b| b != 0 && b < board[i])
            .count()
    };
    let inversions: usize = (0..board.len()).map(smaller_after).sum();
    let gap_row = board.iter().take_while(|&&tile| tile != 0).count() / width;
    (inversions + if width.is_multiple_of(2) { gap_row } else { 0 }) % 2
}

pub fn is_solvable(board: &[u32], goal: &[u32], width: usize) -> bool {
    assert!(board.contains(&0), "write the gap as 0");
    assert!(
        (2..=board.len() / 2).contains(&width) && board.len().is_multiple_of(width),
        "the width must give whole rows, at least 2×2"
    );
    let tiles: HashSet<_> = board.iter().collect();
    assert!(
        board.len() == goal.len() && tiles.len() == goal.len() && tiles == goal.iter().collect(),
        "the board must have each of the goal's tiles once"
    );
    parity(board, width) == parity(goal, width)
}

pub fn shuffled(goal: &[u32], width: usize, rng: &mut impl rand::Rng) -> Vec<u32> {
    let mut board = goal.to_vec();
    loop {
        board.shuffle(rng);
        if is_solvable(&board, goal, width) {
            return board;
        }
    }
}
