//! Finds and describes repeated, missing and out-of-range tiles.

use std::fmt;

use sliding_phrase::{Phrase, all_of, sentences};

use crate::catalogue;
use crate::gap::GAP;

/// What keeps some squares, perhaps half typed, from being a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Faults {
    squares: usize,
    empty: usize,
    gaps: usize,
    repeated: Vec<u32>,
    out_of_range: Vec<u32>,
    missing: Vec<u32>,
    cells: Vec<usize>,
}

impl Faults {
    /// The faults of these squares, if any. `None` is a square not yet filled, and 0 is the gap.
    pub fn find(squares: impl ExactSizeIterator<Item = Option<u32>> + Clone) -> Option<Self> {
        let mut seen = vec![0u8; squares.len()];
        let mut empty = 0;
        let mut gaps = 0;
        let mut out_of_range = Vec::new();
        for square in squares.clone() {
            let Some(tile) = square else {
                empty += 1;
                continue;
            };
            if tile == GAP {
                gaps += 1;
            }
            match seen.get_mut(tile as usize) {
                Some(times) => *times = times.saturating_add(1),
                None => out_of_range.push(tile),
            }
        }
        if seen.iter().all(|&times| times == 1) {
            return None;
        }
        let mut repeated = Vec::new();
        let mut missing = Vec::new();
        for tile in 1..seen.len() as u32 {
            match seen[tile as usize] {
                0 => missing.push(tile),
                1 => {}
                _ => repeated.push(tile),
            }
        }
        let is_at_fault = |tile: u32| seen.get(tile as usize).is_none_or(|&times| times > 1);
        let mut cells = Vec::new();
        for (cell, square) in squares.enumerate() {
            if square.is_some_and(is_at_fault) {
                cells.push(cell);
            }
        }
        Some(Self {
            squares: seen.len(),
            empty,
            gaps,
            repeated,
            out_of_range,
            missing,
            cells,
        })
    }

    /// The cells that hold a repeat, a number out of range, or one of several gaps.
    pub fn cells(&self) -> &[usize] {
        &self.cells
    }

    /// The faults in sentences, for a board that is being typed. Missing tiles are named only once
    /// few squares are empty.
    pub fn in_brief(&self) -> Phrase {
        const MOST_EMPTY_WITH_LIST: usize = 2;
        self.sentences(&|tile| tile.to_string(), self.empty <= MOST_EMPTY_WITH_LIST)
    }

    /// The faults in sentences, using `face` to write each tile.
    pub(crate) fn describe(&self, face: &dyn Fn(u32) -> String) -> Phrase {
        self.sentences(face, true)
    }

    fn sentences(&self, face: &dyn Fn(u32) -> String, names_missing: bool) -> Phrase {
        let list = |tiles: &[u32]| all_of(&mut tiles.iter().map(|&tile| face(tile).into()));
        let mut faults = Vec::new();
        if !self.repeated.is_empty() {
            let tiles = &self.repeated;
            faults.push(catalogue::tiles_repeated(list(tiles), tiles.len()));
        }
        if !self.out_of_range.is_empty() {
            let tiles = &self.out_of_range;
            let last = face(self.squares as u32 - 1);
            faults.push(catalogue::tiles_out_of_range(
                list(tiles),
                tiles.len(),
                last,
            ));
        }
        if self.gaps == 0 && self.empty == 0 {
            faults.push(catalogue::no_gap());
        }
        if self.gaps > 1 {
            faults.push(catalogue::several_gaps(self.gaps));
        }
        if self.empty > 0 {
            faults.push(catalogue::squares_empty(self.empty));
        }
        if !names_missing {
            return sentences(faults);
        }
        // While a square is empty, the gap is one more thing that has not been typed yet.
        let lacks_gap = self.gaps == 0 && self.empty > 0;
        let lacks_tiles = !self.missing.is_empty();
        match (lacks_gap, lacks_tiles) {
            (true, true) => faults.push(catalogue::missing_gap_and_tiles(list(&self.missing))),
            (true, false) => faults.push(catalogue::missing_gap()),
            (false, true) => faults.push(catalogue::missing_tiles(list(&self.missing))),
            (false, false) => {}
        }
        sentences(faults)
    }
}

impl From<&Faults> for Phrase {
    fn from(faults: &Faults) -> Self {
        faults.describe(&|tile| tile.to_string())
    }
}

impl fmt::Display for Faults {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Phrase::from(self).fmt(f)
    }
}
