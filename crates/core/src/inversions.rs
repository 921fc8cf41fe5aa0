//! Counts inversions: the pairs of tiles that have the larger one first.

use crate::board::Board;

/// The tiles that one `u64` can hold as a set.
const WORD_BITS: usize = u64::BITS as usize;

/// The sum of [`smaller_after`]. A small board's tiles fit one word, and need no allocation.
pub(crate) fn inversions(board: &Board) -> u64 {
    if board.cells().len() > WORD_BITS {
        return smaller_after(&board.tiles().collect::<Vec<_>>())
            .into_iter()
            .map(u64::from)
            .sum();
    }
    let mut passed = 0u64;
    let mut count = 0;
    for &tile in board.cells().iter().rev() {
        // The gap needs no branch: no bit is below its bit 0, and `& !1` keeps it out of the set.
        count += u64::from((passed & ((1 << tile) - 1)).count_ones());
        passed |= (1 << tile) & !1;
    }
    count
}

/// For each tile of a reading order, how many smaller tiles come after it, in O(n log n).
///
/// Tiles already passed are bits in words of 64, with a Fenwick tree over the words. That keeps
/// the data for a million tiles small enough for the processor's cache.
pub(crate) fn smaller_after(order: &[u32]) -> Vec<u32> {
    let words = order.len() / WORD_BITS + 1;
    let mut passed = vec![0u64; words];
    let mut tree = vec![0u32; words + 1];
    let mut counts = vec![0; order.len()];
    for (count, &tile) in counts.iter_mut().zip(order).rev() {
        let word = tile as usize / WORD_BITS;
        let bit = 1u64 << (tile as usize % WORD_BITS);
        *count = (passed[word] & (bit - 1)).count_ones();
        let mut below = word;
        while below > 0 {
            *count += tree[below];
            below &= below - 1;
        }
        passed[word] |= bit;
        let mut above = word + 1;
        while above <= words {
            tree[above] += 1;
            above += above & above.wrapping_neg();
        }
    }
    counts
}
