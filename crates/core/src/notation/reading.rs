//! The reader's result.

use super::note::Note;
use crate::goal::Goal;
use crate::puzzle::Puzzle;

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
    /// Each tile's face, from tile 1 on, when the tiles are letters or some are identical.
    /// Otherwise empty.
    pub labels: Vec<String>,
}

impl Reading {
    pub(super) fn new(puzzle: Puzzle, assumptions: Vec<Note>, labels: Vec<String>) -> Self {
        Self {
            puzzle,
            notes: assumptions.iter().map(Note::to_string).collect(),
            assumptions,
            labels,
        }
    }

    pub(super) fn with_note(mut self, note: Note) -> Self {
        self.assumptions.insert(0, note);
        Self::new(self.puzzle, self.assumptions, self.labels)
    }

    /// Notes that the given goal has won over the text's own, unless they are the same.
    pub(super) fn overruling(self, own: Option<&Goal>) -> Self {
        let own = own.and_then(|own| own.board(self.puzzle.shape()).ok());
        if own.is_some_and(|own| own == *self.puzzle.target()) {
            return self;
        }
        self.with_note(Note::GoalNotRead)
    }

    /// Calls a typed goal by its name, if it has one.
    pub(super) fn with_goal_named(mut self) -> Self {
        let is_same =
            |goal: &&Goal| goal.board(self.puzzle.shape()).as_ref() == Ok(self.puzzle.target());
        let named = Goal::COMMON
            .iter()
            .find(is_same)
            .filter(|_| self.labels.is_empty());
        if let Some(puzzle) =
            named.and_then(|goal| Puzzle::new(self.puzzle.board().clone(), goal.clone()).ok())
        {
            self.puzzle = puzzle;
        }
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
        Self::new(puzzle, Vec::new(), Vec::new())
    }
}
