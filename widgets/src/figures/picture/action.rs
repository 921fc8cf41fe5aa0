//! The picture figure's steps and controls.

use crate::components::{coach, sizes};
use crate::formats::shot::Shot;
use crate::runtime::prelude::*;

actions! {
    pub enum Action {
        GoTo(step: Screen) = "stage",
        /// A file was chosen. It carries none if the browser could not open that as a picture.
        ChooseFinished(shot: Option<Shot>) = "image",
        ChooseToy(shot: Option<Shot>) = "toy-image",
        Match = "match",
        AcceptTwins = "accept-twins",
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
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub enum Screen {
        /// The finished picture and its corners.
        Finished = "finished",
        /// A tap chooses the piece that the toy does not have.
        Missing = "missing",
        /// Two taps say that two pieces are identical.
        Twins = "twins",
        /// Two taps exchange two pieces.
        Arrange = "arrange",
        /// A photo of the toy and its corners, on the way to arranging.
        ToyPhoto = "toy-photo",
    }
}
