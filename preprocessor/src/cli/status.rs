//! The program's exit status.

pub const STATUS_HELP: &str = "\
Exit status: 0 solvable, 1 unsolvable, 2 unreadable input or wrong usage.
With several boards, the highest of any.";

pub const VERIFY_STATUS_HELP: &str = "\
Exit status: 0 if the route arrives (and is shortest, where asked), 1 if not,
2 for unreadable input, wrong usage, or a proof that is out of reach.";

pub const MATCH_STATUS_HELP: &str = "\
Exit status: 0 if the board is read, 1 if some squares are in doubt,
2 for unreadable images or wrong usage.";

/// Ordered from best to worst, so that the status of several boards is their maximum.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    #[default]
    Success = 0,
    /// The board is unsolvable, the route is wrong, or the match is in doubt.
    No = 1,
    /// Unreadable input or wrong usage. Clap exits with the same number.
    Failure = 2,
}
