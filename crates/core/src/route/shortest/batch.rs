//! Expands many boards together, which is where a search spends its time.
//!
//! No pass branches on what a table says: it writes every candidate, and steps on only past those
//! that it keeps. So the processor waits for many look-ups at once, and has no wrong guesses to
//! undo. The loops are `while` loops, because a build for size does not inline iterators, and an
//! index is taken modulo the length to spare a bounds check.

use super::automaton::{Automaton, MAX_SLIDES, Slide};
use super::space::{Node, Space};
use super::view::{Estimate, View};
use crate::packing::{CELL_BITS, unpack};

/// The most boards expanded together. A [`Slide`] names its board in a byte.
pub const MAX_BOARDS: usize = 256;
const ROOM: usize = MAX_BOARDS * MAX_SLIDES;

pub struct Batch {
    /// How many slides are still in the running.
    count: usize,
    slides: [Slide; ROOM],
    /// Each view's estimate after each slide.
    estimates: [[Estimate; ROOM]; 2],
}

impl Batch {
    pub fn new() -> Self {
        Self {
            count: 0,
            slides: [Slide::default(); ROOM],
            estimates: [[Estimate::default(); ROOM]; 2],
        }
    }

    /// Takes every slide from these boards that the automaton allows, and returns how many.
    pub fn offer(&mut self, automaton: &Automaton, parents: &[Node]) -> usize {
        let mut offered = 0;
        let mut at = 0;
        while at < parents.len() {
            let slides = automaton.slides(parents[at].state);
            offered = self.add(offered, slides[0], at);
            offered = self.add(offered, slides[1], at);
            offered = self.add(offered, slides[2], at);
            offered = self.add(offered, slides[3], at);
            at += 1;
        }
        self.count = offered;
        offered
    }

    #[inline(always)]
    fn add(&mut self, count: usize, slide: Slide, parent: usize) -> usize {
        self.slides[count % ROOM] = slide.of(parent);
        count + usize::from(slide.exists())
    }

    /// Writes the children that may arrive within `left` moves, and returns how many. The parents
    /// are on the stack from `first_parent`.
    pub fn sift(
        &mut self,
        space: &Space,
        (first_parent, parents): (usize, &[Node]),
        left: u32,
        children: &mut [Node],
    ) -> usize {
        self.estimate::<0>(&space.views[0], parents);
        self.keep_hopeful(left);
        self.estimate::<1>(&space.views[1], parents);

        let mut kept = 0;
        let mut at = 0;
        while at < self.count {
            let slide = self.slides[at % ROOM];
            let estimates = [self.estimates[0][at % ROOM], self.estimates[1][at % ROOM]];
            let board = parents[slide.parent()].board;
            let tile = unpack(board, slide.from());
            let on = |cell: usize| (tile as u64) << (CELL_BITS * cell as u32);
            children[kept] = Node {
                board: board ^ on(slide.from()) ^ on(slide.to()),
                estimates,
                parent: (first_parent + slide.parent()) as u32,
                state: slide.state(),
                tile: tile as u8,
            };
            kept += usize::from(estimates[1].total() < left);
            at += 1;
        }
        kept
    }

    #[inline(always)]
    fn estimate<const VIEW: usize>(&mut self, view: &View, parents: &[Node]) {
        let mut at = 0;
        while at < self.count {
            let slide = self.slides[at % ROOM];
            let parent = &parents[slide.parent()];
            let tile = unpack(parent.board, slide.from());
            self.estimates[VIEW][at % ROOM] =
                view.after(parent.estimates[VIEW], tile, slide.from(), slide.to());
            at += 1;
        }
    }

    /// Drops the slides that the first view rules out, to spare them the second look-up.
    #[inline(always)]
    fn keep_hopeful(&mut self, left: u32) {
        let mut kept = 0;
        let mut at = 0;
        while at < self.count {
            let estimate = self.estimates[0][at % ROOM];
            self.slides[kept % ROOM] = self.slides[at % ROOM];
            self.estimates[0][kept % ROOM] = estimate;
            kept += usize::from(estimate.total() < left);
            at += 1;
        }
        self.count = kept;
    }
}
