//! The pieces that figures are made from.

pub mod arrows;
pub mod ask;
pub mod board;
pub mod controls;
pub mod copied;
pub mod cursor;
pub mod drawing;
pub mod editor;
pub mod game;
pub mod hints;
pub mod keeper;
pub mod lamp;
pub mod layout;
pub mod marks;
pub mod sizes;
pub mod sum;
pub mod unrolled;
pub mod verdict;
pub mod wiring;
