//! The pieces that figures are put together from.

pub mod copied;
pub mod cursor;
pub mod layout;
pub mod sizes;
pub mod sums;
pub mod tray;
pub mod ui;
pub mod verdict;
