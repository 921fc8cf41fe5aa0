//! The tiles that a fence picks out on a still board.

use sliding_core::Board;
use sliding_words::msg;

use super::board::{BoardView, Mark};
use crate::formats::SetupError;
use crate::formats::options::List;

pub const HIGHLIGHT: List = List { name: "highlight" };
pub const GREY: List = List { name: "grey" };
pub const LOCKED: List = List { name: "locked" };

#[derive(Clone)]
pub struct Marks {
    pub highlighted: Vec<u32>,
    pub greyed: Vec<u32>,
    pub locked: Vec<u32>,
}

impl Marks {
    /// `text_of` gives each option's text for this board, by its name.
    pub fn read<'a>(
        board: &Board,
        text_of: &dyn Fn(&'static str) -> &'a str,
    ) -> Result<Self, SetupError> {
        let tiles = |option: &List| tiles_on(board, option, text_of(option.name));
        let highlighted = tiles(&HIGHLIGHT)?;
        let locked = tiles(&LOCKED)?;
        let is_other = |tile: &u32| !highlighted.contains(tile) && !locked.contains(tile);
        let greyed = match text_of(GREY.name) {
            "others" => board.tiles().filter(is_other).collect(),
            _ => tiles(&GREY)?,
        };
        Ok(Self {
            highlighted,
            greyed,
            locked,
        })
    }

    pub fn on(&self, view: BoardView) -> BoardView {
        view.mark_tiles(Mark::Grey, &self.greyed)
            .mark_tiles(Mark::Locked, &self.locked)
            .mark_tiles(Mark::Hint, &self.highlighted)
    }
}

/// Reads an option's text as tiles of this board.
pub fn tiles_on(board: &Board, option: &List, text: &str) -> Result<Vec<u32>, SetupError> {
    let tiles = option.parse(text)?;
    match tiles.iter().find(|tile| !board.cells().contains(tile)) {
        Some(&tile) => Err(SetupError::option(option.name, msg::no_such_tile(tile))),
        None => Ok(tiles),
    }
}
