//! What the engine is asked to do, and the reports that it sends back.

use sliding_core::{Board, Puzzle, Shape};
use sliding_lessons::census::Census;
use sliding_words::Message;

use super::codec::{fields, variants};
use super::parsed::{Parsed, Refusal};
use super::shot::Shot;

variants! {
    /// Work for the engine.
    #[derive(Clone, Debug, PartialEq)]
    pub enum Job {
        /// Reads a board, with any goal that its text has.
        Read(text: Text) = "read",
        /// Reads a goal by itself.
        ReadGoal(text: Text) = "read-goal",
        /// Reads the query of an address.
        ReadLink(query: String) = "read-link",
        /// Finds a good route at once.
        Route(puzzle: Puzzle) = "route",
        /// On a board too large for a proof, it finds shorter routes until it is stopped.
        Shortest(puzzle: Puzzle) = "shortest",
        /// Searches every board of a shape.
        Census(shape: Shape) = "census",
        /// Straightens the finished picture. With a photo of the toy, reads that too.
        Photos(photos: Photos) = "photos",
    }
}

variants! {
    /// News of a job.
    #[derive(Clone, Debug, PartialEq)]
    pub enum Report {
        /// The text was read.
        Parsed(parsed: Parsed) = "parsed",
        /// The text was not.
        Refused(refusal: Refusal) = "refused",
        /// The best route so far.
        Route(route: BestRoute) = "route",
        /// The census so far.
        Census(census: Census) = "census",
        /// How far the reading of the photos has got, of 100.
        Progress(percent: u32) = "progress",
        /// What the photos show.
        Seen(seen: Seen) = "seen",
        /// The job has finished, or failed. Nothing follows.
        Ended = "",
    }
}

fields! {
    /// A text to read, and what the reader has said about it.
    #[derive(Clone, Debug, Default, PartialEq)]
    pub struct Text {
        pub(crate) text: String = "text",
        /// A goal, which overrules any in the text.
        pub(crate) goal: Option<String> = "goal",
        /// For a goal: the shape of its board.
        pub(crate) shape: Option<Shape> = "shape",
    }
}

impl Text {
    pub(crate) fn new(text: &str) -> Self {
        Self {
            text: text.into(),
            ..Self::default()
        }
    }
}

fields! {
    /// A way to the goal.
    #[derive(Clone, Debug, PartialEq)]
    pub struct BestRoute {
        /// The tiles to slide, in order.
        pub tiles: Vec<u32> = "route",
        /// No route has fewer moves than this.
        pub lower_bound: usize = "bound",
    }
}

fields! {
    /// The reader's photos. The loader has their pixels.
    #[derive(Clone, Debug, PartialEq)]
    pub struct Photos {
        /// The finished picture, and then the toy if there is a photo of it.
        pub shots: Vec<Shot> = "shot",
        /// With a photo of the toy, its size and its gap count only if the reader chose them.
        pub goal: Board = "goal",
        pub(crate) is_size_chosen: bool = "size-chosen",
        pub(crate) is_gap_chosen: bool = "gap-chosen",
    }
}

fields! {
    /// What was found in them.
    #[derive(Clone, Debug, Default, PartialEq)]
    pub struct Seen {
        /// The same photos, with the corners that they were straightened by.
        pub(crate) shots: Vec<Shot> = "shot",
        /// What the toy's photo shows, or else why it was not read. Neither, if there is none.
        pub(crate) puzzle: Option<Puzzle> = "puzzle",
        pub(crate) problem: Option<Message> = "problem",
        pub(crate) unsure: Vec<usize> = "unsure",
        pub(crate) twins: Vec<Vec<u32>> = "twins",
    }
}

fields! {
    impl Census {
        by_distance = "counts",
        checked = "checked",
        agreed = "agreed",
        hardest = "hardest",
    }
}
