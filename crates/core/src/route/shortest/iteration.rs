//! One iteration of IDA*, shared among threads.
//!
//! The top of the tree is split into branches, which the threads take in order. The answer is the
//! first branch's that has one, and later branches are not counted. So neither the route nor the
//! count of boards depends on the threads.

use std::ops::{ControlFlow, Range};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use super::space::{Node, Space};
use super::walk::{End, Walk};
use crate::route::cores::Cores;

/// A branch for each so many boards of the iteration before: about a millisecond's work.
const NODES_PER_BRANCH: u64 = 1 << 14;
const MAX_BRANCHES: u64 = 1 << 13;

/// How many boards pass between reports: about a hundredth of a second's worth.
const REPORT_EVERY: u64 = 1 << 20;

/// What came of searching a branch, or all of them.
pub struct Outcome {
    pub nodes: u64,
    /// The tiles that lead to the goal, if it is within the bound.
    pub tiles: Option<Vec<u32>>,
}

/// Looks for the first route of `bound` moves. `keep_going` hears how many boards have been
/// generated. If it says no, there is no outcome.
pub fn search(
    space: &Space,
    root: Node,
    bound: usize,
    previous_nodes: u64,
    cores: &Cores,
    keep_going: &mut dyn FnMut(u64) -> bool,
) -> Option<Outcome> {
    let wanted = (previous_nodes / NODES_PER_BRANCH).min(MAX_BRANCHES) as usize;
    let mut top = Walk::new(space, root);
    let mut layer = 0..1;
    let mut left = bound as u32;
    while (1..wanted).contains(&layer.len()) && left > 0 {
        layer = top.widen(layer, left);
        left -= 1;
    }
    let branches = Branches::new(space, &top, layer, left);
    let mut lead = |call_for_help: &dyn Fn()| {
        let call_if_needed = || {
            if branches.untaken() > 1 {
                call_for_help();
            }
        };
        call_if_needed();
        let mut unreported = 0;
        let mut report = |more: u64| {
            unreported += more;
            if unreported >= REPORT_EVERY {
                unreported = 0;
                if !keep_going(branches.nodes.load(Relaxed)) {
                    branches.wanted.store(0, Relaxed);
                }
                call_if_needed();
            }
        };
        branches.work(&mut report, &|| true);
    };
    let help = || branches.work(&mut |_| {}, &|| !cores.is_crowded());
    cores.share(&mut lead, &help);
    branches.outcome()
}

struct Branches<'a> {
    space: &'a Space<'a>,
    top: &'a Walk<'a>,
    /// Where the branches start, on the stack of `top`.
    layer: Range<usize>,
    left: u32,
    outcomes: Vec<OnceLock<Outcome>>,
    /// The first branch that no thread has taken.
    next: AtomicUsize,
    /// Branches from this one on no longer matter.
    wanted: AtomicUsize,
    /// The boards of all finished branches.
    nodes: AtomicU64,
}

impl<'a> Branches<'a> {
    fn new(space: &'a Space<'a>, top: &'a Walk<'a>, layer: Range<usize>, left: u32) -> Self {
        Self {
            space,
            top,
            left,
            outcomes: layer.clone().map(|_| OnceLock::new()).collect(),
            next: AtomicUsize::new(0),
            wanted: AtomicUsize::new(layer.len()),
            nodes: AtomicU64::new(0),
            layer,
        }
    }

    fn untaken(&self) -> usize {
        self.wanted
            .load(Relaxed)
            .saturating_sub(self.next.load(Relaxed))
    }

    /// Searches branch after branch, for as long as this thread `may_take` another.
    fn work(&self, report: &mut dyn FnMut(u64), may_take: &dyn Fn() -> bool) {
        let mut walk = Walk::new(self.space, Node::default());
        while may_take() {
            let branch = self.next.fetch_add(1, Relaxed);
            let matters = || branch < self.wanted.load(Relaxed);
            if !matters() {
                return;
            }
            let start = self.layer.start + branch;
            walk.restart(self.top.stack[start]);
            let end = walk.descend(0..1, self.left, &mut |more| {
                report(more);
                matters()
            });
            let tiles = match end {
                ControlFlow::Break(End::Stopped) => return,
                ControlFlow::Break(End::Found(goal)) => {
                    self.wanted.fetch_min(branch, Relaxed);
                    Some([self.top.tiles_to(start), walk.tiles_to(goal)].concat())
                }
                ControlFlow::Continue(()) => None,
            };
            let nodes = walk.nodes;
            self.nodes.fetch_add(nodes, Relaxed);
            self.outcomes[branch].get_or_init(|| Outcome { nodes, tiles });
        }
    }

    /// Adds up the branches as far as the first route. It is none if one of those was stopped.
    fn outcome(self) -> Option<Outcome> {
        let mut nodes = self.top.nodes;
        for outcome in self.outcomes {
            let Outcome { nodes: more, tiles } = outcome.into_inner()?;
            nodes += more;
            if tiles.is_some() {
                return Some(Outcome { nodes, tiles });
            }
        }
        Some(Outcome { nodes, tiles: None })
    }
}
