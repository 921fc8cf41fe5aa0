//! What a command finds out about a board, before it is printed.

use sliding_core::moves::Notation;
use sliding_core::replay::{Replay, Standing};
use sliding_core::{Analysis, Puzzle, Reading, Route, Stage};
use sliding_words::Message;

use crate::cli::status::Status;

/// Where a board was found.
pub struct Location {
    /// Only if there are several files.
    pub file: Option<String>,
    /// Only with `--each-line` or `--each-board`.
    pub line: Option<usize>,
    /// Its number in its input, from 1. Only with `--each-board`.
    pub board: Option<usize>,
}

pub struct Answer {
    pub reading: Reading,
    pub analysis: Analysis,
    pub finding: Finding,
}

/// What each command adds to the verdict.
pub enum Finding {
    Verdict,
    Solution(Solution),
    Verification(Verification),
}

pub struct Solution {
    pub found: Found,
    pub notation: Notation,
    /// Why the route is not the shortest, when that was asked for.
    pub caveat: Option<Message>,
}

pub enum Found {
    Nothing,
    Route(Route),
    /// The route that a person would take. It can run to gigabytes of text, so its [`stages`] are
    /// worked out as they are printed.
    Method,
}

pub struct Verification {
    pub replay: Replay,
    /// Only if it was asked for, and the route arrives.
    pub standing: Option<Standing>,
    /// Why the standing is undecided.
    pub caveat: Option<Message>,
}

impl Answer {
    pub fn status(&self) -> Status {
        let is_yes = match &self.finding {
            Finding::Verdict | Finding::Solution(_) => Some(self.analysis.solvable),
            Finding::Verification(found) => found.is_right(),
        };
        match is_yes {
            Some(true) => Status::Success,
            Some(false) => Status::No,
            None => Status::Failure,
        }
    }
}

impl Solution {
    /// The tiles to slide, if they reach the goal.
    pub fn route<'a>(&'a self, puzzle: &'a Puzzle) -> Option<Box<dyn Iterator<Item = u32> + 'a>> {
        match &self.found {
            Found::Route(route) => Some(Box::new(route.tiles.iter().copied())),
            Found::Method if puzzle.is_solvable() => {
                Some(Box::new(stages(puzzle).flat_map(|stage| stage.tiles)))
            }
            _ => None,
        }
    }
}

impl Verification {
    /// None if a proof that it is the shortest is wanted, and out of reach.
    pub fn is_right(&self) -> Option<bool> {
        let is_right = Some(self.replay.is_right);
        self.standing.map_or(is_right, Standing::is_shortest)
    }
}

/// The stages of [`Found::Method`]. `solve` has refused any board that is too large for them.
pub fn stages(puzzle: &Puzzle) -> impl Iterator<Item = Stage> {
    sliding_core::stages(puzzle).into_iter().flatten()
}
