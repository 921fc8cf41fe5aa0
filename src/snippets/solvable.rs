use rand::seq::SliceRandom;

fn parity(board: &[u32], width: usize) -> usize {
    assert!(board.contains(&0), "write the gap as 0");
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
