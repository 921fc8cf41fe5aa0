//! How the gap is written among a board's numbers.

/// The number that stands for the gap among a board's cells.
pub const GAP: u32 = 0;
