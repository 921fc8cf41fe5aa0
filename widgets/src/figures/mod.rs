//! Every kind of figure that a `sliding` fence can name.

mod checker;

use crate::{Figure, Setup};

type Created = Result<Box<dyn Figure>, String>;

pub struct Kind {
    pub name: &'static str,
    /// The options that its fence takes, besides `caption`.
    pub options: &'static [&'static str],
    pub create: fn(&Setup) -> Created,
}

const BOARD_OPTIONS: &[&str] = &["goal", "width", "expect"];

pub const KINDS: &[Kind] = &[Kind { name: "checker", options: BOARD_OPTIONS, create: checker::create }];

impl Kind {
    pub fn named(name: &str) -> Option<&'static Self> {
        KINDS.iter().find(|kind| kind.name == name)
    }
}
