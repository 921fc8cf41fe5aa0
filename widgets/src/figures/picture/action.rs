//! The picture figure's steps and controls.

use crate::components::{coach, sizes};
use crate::runtime::prelude::*;

actions! {
    pub enum Action {
        GoTo(step: Screen) = "stage",
        /// A file was chosen: the text of its `Shot`, or its first bytes if it would not open.
        ChooseFinished(file: String) = "image",
        ChooseToy(file: String) = "toy-image",
        ByHand = "by-hand",
        Match = "match",
        Stop = "stop",
        /// Turns the finished picture a quarter clockwise.
        Turn = "turn",
        AcceptTwins = "accept-twins",
        RejectTwins = "reject-twins",
        ToggleNumbers = "numbers",
        Confirm = "confirm",
        /// Takes back every move since the toy was matched.
        Restart = "restart",
        Forget = "forget",
        ..Sizes(sizes::Action),
        ..Coach(coach::Action),
    }
}

variants! {
    /// The four steps of the path, and then the corrections that are reached from `Check`.
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub enum Screen {
        Finished = "finished",
        Toy = "toy-photo",
        /// Our reading, in which two taps exchange two pieces.
        Check = "check",
        /// The pieces slide.
        Verdict = "arrange",
        FinishedCorners = "corners",
        ToyCorners = "toy-corners",
        /// A tap chooses the piece that the toy does not have.
        Missing = "missing",
        /// Two taps say that two pieces are identical.
        Twins = "twins",
    }
}
