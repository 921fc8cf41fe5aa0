//! What a sentence about a board can depend on, and the conditions that an author writes.

use sliding_core::{Puzzle, Rule};
use sliding_words::verdict;

/// Where the board in a figure came from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Whose {
    /// It is the fence's own.
    Example,
    /// The reader entered it.
    Yours,
    /// A link gave it, or the reader changed it by more than slides.
    Other,
}

const SHAPES: [&str; 3] = ["odd-width", "even-width", "line"];
const VERDICTS: [&str; 2] = ["solvable", "unsolvable"];
const GOALS: [&str; 4] = ["standard", "gap-first", "spiral", "custom"];
const OWNERS: [&str; 3] = ["example", "yours", "other"];

/// The words of a condition. Of each row, just one is true of a board.
pub const WORDS: [&[&str]; 4] = [&SHAPES, &VERDICTS, &GOALS, &OWNERS];

/// Turns round the word after it.
pub const NOT: &str = "not";

/// The condition for a figure that has no whole board. No other holds then.
pub const INCOMPLETE: &str = "incomplete";

/// The word from each row of [`WORDS`] that is true of a board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Situation(pub [&'static str; 4]);

impl Situation {
    /// That of one board.
    pub fn of(puzzle: &Puzzle, whose: Whose) -> Self {
        let shape = match Rule::of(puzzle.shape()) {
            Rule::OddWidth => SHAPES[0],
            Rule::EvenWidth => SHAPES[1],
            Rule::Line => SHAPES[2],
        };
        let verdict = verdict::id(puzzle.is_solvable());
        Self([shape, verdict, puzzle.goal().name(), OWNERS[whose as usize]])
    }

    /// Every one that there is.
    pub fn all() -> Vec<Self> {
        let mut all = Vec::new();
        for shape in SHAPES {
            for verdict in VERDICTS {
                for goal in GOALS {
                    all.extend(OWNERS.map(|whose| Self([shape, verdict, goal, whose])));
                }
            }
        }
        all
    }

    /// Whether every word of a condition such as `unsolvable not line` is true.
    pub fn meets(self, condition: &str) -> bool {
        let mut previous = "";
        condition.split_whitespace().all(|word| {
            let is_negated = std::mem::replace(&mut previous, word) == NOT;
            word == NOT || self.0.contains(&word) != is_negated
        })
    }
}

/// Whether a case is shown. `condition` is its own, and `rivals` are those that it gives way to,
/// parted by `;`. There is no `situation` while a board is half entered.
pub fn holds(situation: Option<Situation>, condition: &str, rivals: &str) -> bool {
    let Some(situation) = situation else {
        return condition == INCOMPLETE;
    };
    situation.meets(condition) && !rivals.split_terminator(';').any(|it| situation.meets(it))
}
