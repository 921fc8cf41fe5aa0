//! Finds the candidates: the stretches of a text that are boards, or were meant to be.

mod blocks;
mod runs;
mod side_by_side;

pub(super) use blocks::{Block, SMALLEST_BOARD, lead};
pub(super) use runs::{Run, Words};
pub(super) use side_by_side::stacked;

use std::ops::Range;

use super::error::ReadError;
use super::grid::{self, Sizes};
use super::note::Note;
use super::tiles::{self, Numbered, Tiles};
use super::tokens::Source;
use crate::board::Board;

/// Only the longest blocks are read. The rest are still accounted for.
const MOST_CANDIDATES: usize = 8;

/// The most parts that are taken off either end of a block, as titles and remarks.
const MOST_TRIMMED: usize = 8;

pub(super) struct Candidate<'a> {
    pub block: Block<'a>,
    pub tiles: Result<Tiles, ReadError>,
    pub notes: Vec<Note>,
    /// What is wrong with the block that this was cut from, if it was.
    pub uncut_error: Option<ReadError>,
}

impl<'a> Candidate<'a> {
    pub fn read(source: &Source, block: Block<'a>, sizes: &Sizes) -> Self {
        let mut notes = Vec::new();
        let mut layout = block.layout(source);
        let tiles = layout
            .split_rows()
            .and_then(|()| grid::fit(&layout, sizes, &mut notes))
            .and_then(|grid| tiles::read(&grid, &mut notes));
        Self {
            block,
            tiles,
            notes,
            uncut_error: None,
        }
    }

    pub fn error(&self) -> Option<&ReadError> {
        match &self.tiles {
            Ok(tiles) => tiles.numbered.as_ref().err(),
            Err(error) => Some(error),
        }
    }

    fn numbered(&self) -> Option<&Numbered> {
        self.tiles.as_ref().ok()?.numbered.as_ref().ok()
    }

    pub fn board(&self) -> Option<&Board> {
        Some(&self.numbered()?.board)
    }

    pub fn squares(&self) -> usize {
        let exact = self.tiles.as_ref().map(|tiles| tiles.faces.shape.squares());
        exact.unwrap_or_else(|_| self.block.length())
    }

    /// Whether it is a board whose gap is not just its largest tile, taken for one.
    pub fn has_marked_gap(&self) -> bool {
        self.numbered()
            .is_some_and(|numbered| !numbered.is_gap_guessed)
    }

    pub fn has_guessed_gap(&self) -> bool {
        self.numbered()
            .is_some_and(|numbered| numbered.is_gap_guessed)
    }

    /// Whether it has each tile once, though its width may be in doubt.
    pub fn is_board(&self) -> bool {
        self.error().is_none_or(|error| !error.shapes().is_empty())
    }
}

/// The candidates, which never overlap.
pub(super) fn candidates<'a>(
    source: &Source<'a>,
    words: Words,
    sizes: &Sizes,
) -> Vec<Candidate<'a>> {
    let mut blocks = blocks::find(source, runs::find(source, words));
    let mut found = Vec::new();
    // Counted in squares. It keeps the time linear, however many ways there are to cut a block.
    let mut budget = source.tokens.len() + 20_000;
    while found.len() < MOST_CANDIDATES
        && let Some(block) = take_longest(&mut blocks, Block::length)
    {
        let whole = Candidate::read(source, block, sizes);
        let Some((mut board, runs)) = board_within(source, &whole, sizes, &mut budget) else {
            found.push(whole);
            continue;
        };
        for rest in [0..runs.start, runs.end..whole.block.runs.len()] {
            if !rest.is_empty() {
                blocks.push(whole.block.slice(rest));
            }
        }
        board.uncut_error = whole.error().cloned();
        found.push(board);
    }
    found
}

/// The longest board among the parts of a block that is not one itself, and which runs it has.
fn board_within<'a>(
    source: &Source,
    whole: &Candidate<'a>,
    sizes: &Sizes,
    budget: &mut usize,
) -> Option<(Candidate<'a>, Range<usize>)> {
    if whole.is_board() {
        return None;
    }
    let mut cuts = cuts(&whole.block);
    loop {
        let (runs, length) = take_longest(&mut cuts, |cut| cut.1)?;
        *budget = budget.checked_sub(length)?;
        let candidate = Candidate::read(source, whole.block.slice(runs.clone()), sizes);
        if candidate.is_board() {
            return Some((candidate, runs));
        }
    }
}

/// The ways to take parts off a block's ends: the runs that each leaves, and their length.
fn cuts(block: &Block) -> Vec<(Range<usize>, usize)> {
    // Each place where a part starts or ends, with the length before it.
    let mut breaks = Vec::new();
    let mut total = 0;
    for (at, run) in block.runs.iter().enumerate() {
        if run.starts_part {
            breaks.push((at, total));
        }
        total += run.length;
    }
    breaks.push((block.runs.len(), total));
    // A short stretch of a faulty board may well be a small one.
    let lengths = SMALLEST_BOARD.max(total / 3)..total;
    let mut cuts = Vec::new();
    for &(start, before) in breaks.iter().take(MOST_TRIMMED + 1) {
        for &(end, through) in breaks.iter().rev().take(MOST_TRIMMED + 1) {
            let length = through.saturating_sub(before);
            if lengths.contains(&length) {
                cuts.push((start..end, length));
            }
        }
    }
    cuts
}

/// Of equals, takes the first.
pub(super) fn take_longest<T, L: Ord>(items: &mut Vec<T>, length: impl Fn(&T) -> L) -> Option<T> {
    let longest = (0..items.len())
        .rev()
        .max_by_key(|&at| length(&items[at]))?;
    Some(items.remove(longest))
}
