//! Every kind of figure that a `sliding` fence can name. `inversions.rs` is a good one to copy.

mod attempt;
mod board;
pub mod census;
mod checker;
mod compare;
mod cycles;
mod diagnose;
mod graph;
mod halves;
mod hops;
mod inversions;
mod kind;
mod leap;
pub mod notice;
mod picture;
pub mod play;
mod quiz;
mod route;
mod rule;
mod slides;
mod strings;
mod strip;
mod swap;
mod unroll;
mod verify;
mod worksheet;
mod worlds;

use sliding_words::{Message, msg};

use crate::formats::{Query, Setup, embed};
use crate::runtime::BoardUse;

pub use kind::Kind;
#[cfg(feature = "lessons")]
pub use strip::drawing;

#[cfg(feature = "lessons")]
pub const KINDS: &[Kind] = &[
    Kind::of::<attempt::Attempt>(),
    Kind::of::<board::StillBoard>(),
    Kind::of::<census::CensusChart>(),
    Kind::of::<checker::Checker>(),
    Kind::of::<compare::Compare>(),
    Kind::of::<cycles::Cycles>(),
    Kind::of::<diagnose::Diagnose>(),
    Kind::of::<graph::Graph>(),
    Kind::of::<halves::Halves>(),
    Kind::of::<hops::Hops>(),
    Kind::of::<inversions::Inversions>(),
    Kind::of::<leap::Leap>(),
    Kind::of::<picture::Picture>(),
    Kind::of::<play::Play>(),
    Kind::of::<quiz::Quiz>(),
    Kind::of::<route::Route>(),
    Kind::of::<rule::WidthRule>(),
    Kind::of::<slides::Slides>(),
    Kind::of::<strings::Strings>(),
    Kind::of::<strip::Strip>(),
    Kind::of::<swap::Swap>(),
    Kind::of::<unroll::Unroll>(),
    Kind::of::<verify::Verify>(),
    Kind::of::<worksheet::Worksheet>(),
    Kind::of::<worlds::Worlds>(),
];

/// The core pack's. `loader.js` names them too.
#[cfg(not(feature = "lessons"))]
pub const KINDS: &[Kind] = &[Kind::of::<checker::Checker>(), Kind::of::<play::Play>()];

pub fn named(name: &str) -> Option<&'static Kind> {
    KINDS.iter().find(|kind| kind.name == name)
}

/// The setup of the figure that `embed.html` shows for this query, once it is known to work.
pub fn embedded(kind: &str, query: &str) -> Result<Query, Message> {
    let with_board = named(kind).filter(|it| matches!(it.board, BoardUse::Any | BoardUse::Fixed));
    let kind = with_board.ok_or_else(|| msg::no_such_figure(kind))?;
    let fields = embed::setup(query)?;
    let figure = kind.figure(&Setup::new(fields.clone(), "", 0));
    figure.map(|_| fields).map_err(|error| error.message)
}
