//! Cells and tiles packed into words, four bits each.

/// A cell or a tile takes this many bits.
pub const CELL_BITS: u32 = 4;

/// The most squares that [`CELL_BITS`] can number.
pub const MAX_SQUARES: usize = 1 << CELL_BITS;

/// Takes one cell or tile from a packed word. On an index, it also saves a bounds check.
pub const CELL_MASK: usize = MAX_SQUARES - 1;

/// Packs the numbers into one word, with the first in the lowest bits.
pub fn pack(numbers: impl DoubleEndedIterator<Item = usize>) -> u64 {
    numbers.rfold(0, |word, number| word << CELL_BITS | number as u64)
}

/// The number at one place of a packed word.
#[inline(always)]
pub fn unpack(word: u64, place: usize) -> usize {
    (word >> (CELL_BITS * place as u32)) as usize & CELL_MASK
}

/// The word with the numbers at two places exchanged.
#[inline(always)]
pub fn swap(word: u64, first: usize, second: usize) -> u64 {
    let difference = (unpack(word, first) ^ unpack(word, second)) as u64;
    word ^ difference << (CELL_BITS * first as u32) ^ difference << (CELL_BITS * second as u32)
}
