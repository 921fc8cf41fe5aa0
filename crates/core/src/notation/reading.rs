//! The parser's result.

use super::prelude::*;

/// What a text was taken to mean.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The board and its goal.
    pub puzzle: Puzzle,
    /// What was assumed, such as "16 read as the gap".
    pub notes: Vec<String>,
    /// The same notes, as values.
    pub assumptions: Vec<Note>,
    /// Each tile's face, from tile 1 on, when that is not its number. Otherwise empty.
    pub labels: Vec<String>,
    /// Whether the goal came with the text, or with the answer to a question about it.
    pub has_goal: bool,
    /// In a [paste](crate::read_pasted), the bytes of the words that were left out and are not
    /// known to be harmless. If there are any, a person should confirm the reading.
    pub ignored: Vec<Range<usize>>,
    /// If there are any, the bytes of the rows that were read, in order.
    pub rows: Vec<Range<usize>>,
}

impl Reading {
    pub(super) fn with_goal(mut self, goal: Goal) -> Result<Self> {
        self.puzzle = Puzzle::new(self.puzzle.board().clone(), goal)?;
        Ok(self)
    }

    /// Puts these notes before its own.
    pub(super) fn after(mut self, notes: Vec<Note>) -> Self {
        self.notes.splice(..0, notes.iter().map(Note::to_string));
        self.assumptions.splice(..0, notes);
        self
    }

    /// Whether some tiles are identical. They could then be paired with the goal's in other ways,
    /// so a shortest route for [`Reading::puzzle`] need not be the shortest for the toy.
    pub fn has_twins(&self) -> bool {
        self.labels.windows(2).any(|pair| pair[0] == pair[1])
    }
}

/// A reading with no notes and no labels.
impl From<Puzzle> for Reading {
    fn from(puzzle: Puzzle) -> Self {
        Self {
            puzzle,
            notes: Vec::new(),
            assumptions: Vec::new(),
            labels: Vec::new(),
            has_goal: false,
            ignored: Vec::new(),
            rows: Vec::new(),
        }
    }
}
