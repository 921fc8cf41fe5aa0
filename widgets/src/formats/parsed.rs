//! What the parser made of a text, in a form that needs no parser.

use sliding_core::{Note, Puzzle, Reading};
use sliding_words::{Message, clauses, msg};

use super::codec::{FLAT, fields};

/// The key of each tile's face.
pub const LABEL: &str = "label";

fields! {
    /// A text that was read.
    #[derive(Clone, Debug, PartialEq)]
    pub struct Parsed {
        /// The board and its goal.
        pub puzzle: Puzzle = FLAT,
        /// Each tile's face, from tile 1 on. Empty if the faces are the tiles' numbers.
        pub labels: Vec<String> = LABEL,
        /// What was assumed in reading the board.
        pub assumed: Vec<Message> = "assumed",
        /// What was assumed in reading the goal.
        pub assumed_of_goal: Vec<Message> = "assumed-of-goal",
        /// Whether the goal came with the text.
        pub has_goal: bool = "has-goal",
    }
}

impl Parsed {
    /// Whether some tiles are identical, so that no route can be proved the shortest.
    pub fn has_twins(&self) -> bool {
        self.labels.windows(2).any(|pair| pair[0] == pair[1])
    }

    /// All that was assumed, in a sentence.
    pub fn note(&self) -> Option<Message> {
        note_of(&self.assumed, &self.assumed_of_goal)
    }
}

/// The sentence for what was assumed of a board and of its goal, if anything was.
pub fn note_of(board: &[Message], goal: &[Message]) -> Option<Message> {
    let assumed = [board, goal].concat();
    (!assumed.is_empty()).then(|| msg::assumed(clauses(assumed)))
}

impl From<Puzzle> for Parsed {
    fn from(puzzle: Puzzle) -> Self {
        Self {
            puzzle,
            labels: Vec::new(),
            assumed: Vec::new(),
            assumed_of_goal: Vec::new(),
            has_goal: false,
        }
    }
}

impl From<Reading> for Parsed {
    fn from(reading: Reading) -> Self {
        let mut parsed = Self::from(reading.puzzle);
        parsed.labels = reading.labels;
        parsed.has_goal = reading.has_goal;
        for note in &reading.assumptions {
            match note {
                Note::GoalFromText | Note::InGoal(_) => &mut parsed.assumed_of_goal,
                _ => &mut parsed.assumed,
            }
            .push(Message::of(note));
        }
        parsed
    }
}

fields! {
    /// Why a text was not read.
    #[derive(Clone, Debug, PartialEq)]
    pub struct Refusal {
        /// For the reader.
        pub why: Message = "refusal",
        /// If it is a question, the readings to choose from.
        pub offers: Vec<Offer> = "offer",
        /// If those leave words out, the text in parts. Every second part is a board's rows.
        pub excerpt: Vec<String> = "excerpt",
        /// Whether the offers differ only in their goals, so that any other goal is an answer too.
        pub asks_goal: bool = "asks-goal",
    }
}

fields! {
    /// One answer to a question about a text.
    #[derive(Clone, Debug, PartialEq)]
    pub struct Offer {
        /// A few words, such as "by columns".
        pub label: Message = "name",
        /// What the text then means.
        pub parsed: Parsed = FLAT,
    }
}

impl Refusal {
    /// What the text means, given the answer with this index.
    pub fn chosen(&self, index: usize) -> Option<Parsed> {
        Some(self.offers.get(index)?.parsed.clone())
    }
}

impl From<Message> for Refusal {
    fn from(why: Message) -> Self {
        Self {
            why,
            offers: Vec::new(),
            excerpt: Vec::new(),
            asks_goal: false,
        }
    }
}
