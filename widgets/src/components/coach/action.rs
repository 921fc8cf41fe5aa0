//! The coach's controls.

use sliding_words::moves::Notation;

use crate::runtime::prelude::*;

actions! {
    pub enum Action {
        /// Turns the lesson in the method on or off.
        Toggle = "coach",
        /// Shows the gap's path from now on, or hides it.
        Path = "path",
        /// Points out the next tile, or slides it if it is pointed out already.
        Hint = "hint",
        /// Opens the route, and waits. In a lesson, plays the present step.
        Show = "show",
        Close = "close-route",
        Next = "step",
        Back = "back",
        /// Takes back every move since the board left the route.
        Rejoin = "rejoin",
        /// Mends an impossible board.
        Swap = "swap",
        /// Plays to the end, or pauses.
        Play = "play-route",
        Speed(speed: Speed) = "speed",
        Notation(notation: Notation) = "notation",
        CopyRoute = "copy-route",
        Shortest = "shortest",
        Cancel = "cancel",
    }
}

impl Action {
    /// Whether this asks for a route, rather than working on one that is there.
    pub fn asks_for_route(&self) -> bool {
        matches!(self, Self::Hint | Self::Show | Self::Shortest)
    }
}

variants! {
    #[derive(Clone, Copy, Debug, Default, PartialEq)]
    pub enum Speed {
        Slow = "slow",
        #[default]
        Steady = "steady",
        Fast = "fast",
    }
}

impl Speed {
    pub const ALL: [Self; 3] = [Self::Slow, Self::Steady, Self::Fast];

    /// The slowest leaves time to make the move on a real toy.
    pub fn milliseconds_a_move(self) -> u32 {
        match self {
            Self::Slow => 1600,
            Self::Steady => 420,
            Self::Fast => 130,
        }
    }

    pub fn label(self) -> Message {
        match self {
            Self::Slow => msg::speed_slow(),
            Self::Steady => msg::speed_steady(),
            Self::Fast => msg::speed_fast(),
        }
    }
}
