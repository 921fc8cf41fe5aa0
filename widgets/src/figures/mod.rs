//! Every kind of figure that a `sliding` fence can name.

mod checker;
mod play;

use crate::host::Host;
use crate::{Figure, Setup};

type Created = Result<Box<dyn Figure>, String>;

pub struct Kind {
    pub name: &'static str,
    /// The options that its fence takes, besides those that come with a board.
    pub options: &'static [&'static str],
    pub board: Takes,
    pub(crate) create: fn(&Setup) -> Created,
}

/// What a kind of figure does with boards.
#[derive(Clone, Copy, PartialEq)]
pub enum Takes {
    /// Its fence has one, and the reader can load others.
    AnyBoard,
    /// Its fence has one, and it never changes.
    FixedBoard,
    NoBoard,
}

pub const KINDS: &[Kind] = &[
    Kind { name: "checker", options: &[], board: Takes::AnyBoard, create: checker::create },
    Kind { name: "play", options: &["ladder", "sum"], board: Takes::AnyBoard, create: play::create },
];

impl Kind {
    pub fn named(name: &str) -> Option<&'static Self> {
        KINDS.iter().find(|kind| kind.name == name)
    }

    pub fn figure(&'static self, setup: &Setup) -> Created {
        if self.board == Takes::AnyBoard {
            Ok(Box::new(Host::new(self, setup)?))
        } else {
            (self.create)(setup)
        }
    }
}
