//! One thread's depth-first walk, within a bound on the length of the route.
//!
//! It takes a [`Batch`] of boards down a level at a time.

use std::ops::{ControlFlow, Range};

use super::batch::{Batch, MAX_BOARDS};
use super::space::{Node, Space};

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
    batch: Batch,
}

impl<'a> Walk<'a> {
    pub fn new(space: &'a Space<'a>, first: Node) -> Self {
        Self {
            space,
            stack: vec![first],
            nodes: 0,
            batch: Batch::new(),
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
    fn expand(&mut self, batch: Range<usize>, top: usize, left: u32) -> usize {
        let offered = self
            .batch
            .offer(self.space.automaton, &self.stack[batch.clone()]);
        self.nodes += offered as u64;
        if self.stack.len() < top + offered {
            self.stack.resize(top + offered, Node::default());
        }
        let (below, children) = self.stack.split_at_mut(top);
        let parents = (batch.start, &below[batch]);
        top + self.batch.sift(self.space, parents, left, children)
    }
}

/// Splits a layer evenly, because a small last batch would waste the processor.
fn batches(layer: &Range<usize>) -> impl Iterator<Item = Range<usize>> + use<> {
    let (start, length) = (layer.start, layer.len());
    let count = length.div_ceil(MAX_BOARDS);
    (0..count).map(move |at| start + length * at / count..start + length * (at + 1) / count)
}
