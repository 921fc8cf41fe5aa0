//! The pieces that figures are made from.

pub mod board;
pub mod controls;
pub mod copied;
pub mod cursor;
pub mod editor;
pub mod game;
pub mod hints;
pub mod keeper;
pub mod layout;
pub mod sizes;
pub mod sum;
pub mod verdict;
