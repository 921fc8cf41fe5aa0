//! One thread's depth-first walk, within a bound on the length of the route.
//!
//! It takes a batch of boards down a level at a time, and never branches on what a table says. So
//! the processor waits for many look-ups at once, and has no wrong guesses to undo.

use std::ops::{ControlFlow, Range};

use super::automaton::{Automaton, MAX_SLIDES, Slide};
use super::packing::{CELL_BITS, pack, unpack};
use super::view::{Estimate, View};
use crate::puzzle::Puzzle;

/// The most boards expanded together. A [`Slide`] names its board in a byte.
const BATCH: usize = 256;
const BATCH_SLIDES: usize = BATCH * MAX_SLIDES;

/// What every walk for one puzzle shares.
pub struct Space<'a> {
    pub views: [View<'a>; 2],
    pub automaton: &'a Automaton,
}

impl Space<'_> {
    /// The puzzle's own node. The tables give only changes, so this follows a route backwards.
    pub fn root(&self, puzzle: &Puzzle, route: &[u32]) -> Node {
        let mut estimates = [self.views[0].goal, self.views[1].goal];
        let mut places = puzzle.target().places();
        let mut gap = puzzle.target().gap();
        for &tile in route.iter().rev() {
            let from = std::mem::replace(&mut places[tile as usize], gap);
            for (estimate, view) in estimates.iter_mut().zip(&self.views) {
                *estimate = view.after(*estimate, tile as usize, from, gap);
            }
            gap = from;
        }
        Node {
            board: pack(puzzle.board().cells().iter().map(|&tile| tile as usize)),
            estimates,
            state: gap as u16,
            ..Node::default()
        }
    }
}

/// A board on the way.
#[derive(Clone, Copy, Default)]
pub struct Node {
    board: u64,
    estimates: [Estimate; 2],
    /// The place on the stack of the board before.
    parent: u32,
    /// The automaton's state.
    state: u16,
    /// The tile that was slid last.
    tile: u8,
}

impl Node {
    /// No route from here is shorter.
    pub fn lower_bound(&self) -> usize {
        self.estimates[0].total().max(self.estimates[1].total()) as usize
    }
}

/// Why a walk ended early.
pub enum End {
    /// The goal is at this place on the stack.
    Found(usize),
    Stopped,
}

pub struct Walk<'a> {
    space: &'a Space<'a>,
    /// The first node, then one layer for each move, each in the order of search.
    pub stack: Vec<Node>,
    /// The boards generated.
    pub nodes: u64,
    /// The slides of a batch that are still in the running, and their first estimates.
    slides: [Slide; BATCH_SLIDES],
    firsts: [Estimate; BATCH_SLIDES],
}

impl<'a> Walk<'a> {
    pub fn new(space: &'a Space<'a>, first: Node) -> Self {
        Self {
            space,
            stack: vec![first],
            nodes: 0,
            slides: [Slide::default(); BATCH_SLIDES],
            firsts: [Estimate::default(); BATCH_SLIDES],
        }
    }

    /// Starts again from another node, with the same memory.
    pub fn restart(&mut self, first: Node) {
        self.stack[0] = first;
        self.nodes = 0;
    }

    /// The tiles that lead from the first node to this place on the stack.
    pub fn tiles_to(&self, mut at: usize) -> Vec<u32> {
        let mut tiles = Vec::new();
        while at > 0 {
            tiles.push(self.stack[at].tile.into());
            at = self.stack[at].parent as usize;
        }
        tiles.reverse();
        tiles
    }

    /// Searches `left` moves on from the top layer. `keep_going` hears of each batch's boards.
    pub fn descend(
        &mut self,
        layer: Range<usize>,
        left: u32,
        keep_going: &mut dyn FnMut(u64) -> bool,
    ) -> ControlFlow<End> {
        if left == 0 && !layer.is_empty() {
            return ControlFlow::Break(End::Found(layer.start));
        }
        for batch in batches(&layer) {
            let before = self.nodes;
            let end = self.expand(batch, layer.end, left);
            if !keep_going(self.nodes - before) {
                return ControlFlow::Break(End::Stopped);
            }
            self.descend(layer.end..end, left - 1, keep_going)?;
        }
        ControlFlow::Continue(())
    }

    /// Expands the whole of the top layer, and returns the next.
    pub fn widen(&mut self, layer: Range<usize>, left: u32) -> Range<usize> {
        let end = batches(&layer).fold(layer.end, |top, batch| self.expand(batch, top, left));
        layer.end..end
    }

    /// Puts the children that may arrive in time on the stack, from `top`. Returns where they end.
    ///
    /// Each pass writes every candidate, and steps on only past those that it keeps. The loops are
    /// `while` loops, because a build for size does not inline iterators.
    fn expand(&mut self, batch: Range<usize>, top: usize, left: u32) -> usize {
        let room = top + batch.len() * MAX_SLIDES;
        if self.stack.len() < room {
            self.stack.resize(room, Node::default());
        }
        let (below, children) = self.stack.split_at_mut(top);
        let parents = &below[batch.clone()];
        let [first_view, second_view] = &self.space.views;

        let mut offered = 0;
        let mut at = 0;
        while at < parents.len() {
            let [a, b, c, d] = *self.space.automaton.slides(parents[at].state);
            let mut offer = |slide: Slide| {
                self.slides[offered % BATCH_SLIDES] = slide.of(at);
                offered += usize::from(slide.exists());
            };
            offer(a);
            offer(b);
            offer(c);
            offer(d);
            at += 1;
        }
        self.nodes += offered as u64;

        let mut hopeful = 0;
        let mut at = 0;
        while at < offered {
            let slide = self.slides[at % BATCH_SLIDES];
            let parent = &parents[slide.parent()];
            let tile = unpack(parent.board, slide.from());
            let first = first_view.after(parent.estimates[0], tile, slide.from(), slide.to());
            self.slides[hopeful % BATCH_SLIDES] = slide;
            self.firsts[hopeful % BATCH_SLIDES] = first;
            hopeful += usize::from(first.total() < left);
            at += 1;
        }

        let mut kept = 0;
        let mut at = 0;
        while at < hopeful {
            let slide = self.slides[at % BATCH_SLIDES];
            let parent = &parents[slide.parent()];
            let tile = unpack(parent.board, slide.from());
            let second = second_view.after(parent.estimates[1], tile, slide.from(), slide.to());
            let on = |cell: usize| (tile as u64) << (CELL_BITS * cell as u32);
            children[kept] = Node {
                board: parent.board ^ on(slide.from()) ^ on(slide.to()),
                estimates: [self.firsts[at % BATCH_SLIDES], second],
                parent: (batch.start + slide.parent()) as u32,
                state: slide.state(),
                tile: tile as u8,
            };
            kept += usize::from(second.total() < left);
            at += 1;
        }
        top + kept
    }
}

/// Splits a layer evenly, because a small last batch would waste the processor.
fn batches(layer: &Range<usize>) -> impl Iterator<Item = Range<usize>> + use<> {
    let (start, length) = (layer.start, layer.len());
    let count = length.div_ceil(BATCH);
    (0..count).map(move |at| start + length * at / count..start + length * (at + 1) / count)
}
