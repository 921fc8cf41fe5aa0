//! A figure's snapshot, with those that Undo and Redo lead to.

use super::codec::fields;
use super::query::Query;

const MOST_UNDOS: usize = 500;

/// A larger snapshot is of a board too large to draw, and would use up the browser's storage.
const LARGEST_SNAPSHOT: usize = 200_000;

/// The bytes of earlier and later snapshots that are stored, beyond the nearest of each.
const BUDGET: usize = 12_000;

fields! {
    /// A figure's states.
    #[derive(Clone, Debug, Default, PartialEq)]
    pub struct History {
        pub(crate) present: Query = "present",
        /// The nearest is last, in both of these.
        pub(crate) past: Vec<Query> = "past",
        pub(crate) future: Vec<Query> = "future",
    }
}

impl History {
    /// A history with nothing to undo.
    pub fn new(present: Query) -> Self {
        Self {
            present,
            ..Self::default()
        }
    }

    /// Adds a state for Undo to return to.
    pub(crate) fn checkpoint(&mut self, snapshot: Query) {
        if self.past.len() == MOST_UNDOS {
            self.past.remove(0);
        }
        self.past.push(snapshot);
        self.future.clear();
    }

    /// Goes one state back or forward. False if there is none.
    pub(crate) fn step(&mut self, is_back: bool) -> bool {
        let (from, to) = if is_back {
            (&mut self.past, &mut self.future)
        } else {
            (&mut self.future, &mut self.past)
        };
        let Some(next) = from.pop() else { return false };
        to.push(std::mem::replace(&mut self.present, next));
        true
    }

    /// As much as is stored. None if the present is too large for that.
    pub fn storable(&self) -> Option<Self> {
        (bytes(&self.present) <= LARGEST_SNAPSHOT).then(|| Self {
            present: self.present.clone(),
            past: nearest(&self.past),
            future: nearest(&self.future),
        })
    }
}

fn bytes(snapshot: &Query) -> usize {
    let fields = snapshot.fields();
    fields.map(|(key, value)| key.len() + value.len()).sum()
}

/// As many of the last snapshots as the budget allows.
fn nearest(snapshots: &[Query]) -> Vec<Query> {
    let mut spent = 0;
    let mut first = snapshots.len();
    for size in snapshots.iter().rev().map(bytes) {
        if spent > BUDGET || size > LARGEST_SNAPSHOT {
            break;
        }
        spent += size;
        first -= 1;
    }
    snapshots[first..].into()
}
