//! The pieces that figures are made from.

pub mod arrows;
mod ask;
mod board;
pub mod coach;
mod controls;
mod cursor;
pub mod drawing;
pub mod editor;
mod game;
pub mod hand;
pub mod keeper;
mod lamp;
mod layout;
pub mod marks;
mod offers;
mod poster;
pub mod question;
pub mod sizes;
pub mod sum;
pub mod unrolled;
mod verdict;
pub mod wiring;

pub use ask::{ask, ask_on_paper};
pub use board::{BoardView, Mark, home_style, thumbnail};
pub use controls::{Choice, typed_number};
pub use cursor::Cursor;
pub use game::Game;
pub use lamp::lamp;
pub use layout::{beside, chip, columns, with_bold, with_markup};
pub use offers::{offers, refused};
pub use poster::poster;
pub use verdict::{Tone, banner, finished_picture, goal_picture, no_verdict, verdict};
