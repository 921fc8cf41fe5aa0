//! The picture figure's steps and controls.

use crate::components::{hints, sizes};
use crate::formats::shot::Shot;
use crate::runtime::{Value, actions};

actions! {
    pub enum Action {
        GoTo(step: Step) = "stage",
        /// A file was chosen. It carries none if the browser could not open that as a picture.
        ChooseFinished(shot: Option<Shot>) = "image",
        ChooseToy(shot: Option<Shot>) = "toy-image",
        Match = "match",
        AcceptTwins = "accept-twins",
        ToggleNumbers = "numbers",
        Confirm = "confirm",
        Repair = "swap",
        /// Takes back every move since the toy was matched.
        Restart = "restart",
        Forget = "forget",
        ..Sizes(sizes::Action),
        ..Hints(hints::Action),
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    /// The finished picture and its corners.
    Finished,
    /// A tap chooses the piece that the toy does not have.
    Missing,
    /// Two taps say that two pieces are identical.
    Twins,
    /// Two taps exchange two pieces.
    Arrange,
    /// A photo of the toy and its corners, on the way to arranging.
    ToyPhoto,
}

impl Step {
    pub const ALL: [Self; 5] = [
        Self::Finished,
        Self::Missing,
        Self::Twins,
        Self::Arrange,
        Self::ToyPhoto,
    ];
}

impl Value for Step {
    const EXAMPLES: &[&str] = &["0", "1", "2", "3", "4"];

    fn parse(text: &str) -> Option<Self> {
        Self::ALL.get(usize::parse(text)?).copied()
    }

    fn print(&self) -> Option<String> {
        (*self as usize).print()
    }
}

impl Value for Shot {
    const EXAMPLES: &[&str] = &["", "id=1&width=40&height=30"];

    fn parse(text: &str) -> Option<Self> {
        Self::parse(text)
    }

    /// A file input has no value that a page can set.
    fn print(&self) -> Option<String> {
        None
    }
}
