//! The pieces that figures are put together from.

pub mod sums;
pub mod tray;
pub mod ui;
pub mod verdict;
