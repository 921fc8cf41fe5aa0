//! The one reader of boards written as text. Its rule is to **account for everything**: each token
//! is part of the board, part of its goal, or shown to be harmless. Otherwise it asks.
//!
//! ```text
//! text  = { board | leftover }
//! board = part { leftover part }        all lists, or all loose
//! part  = run { run }                   with nothing but line breaks, commas or comments between
//! run   = list | cell { cell }          a loose run stays on one line
//! list  = open item { item } close      innermost brackets, with more cells than words
//! cell  = number | letter | gap | several of these run together or framed
//! label = word (":" | "=")
//!
//! leftover = label | word | arrow | bracket | comment | a run that is in no board
//! ```
//!
//! The steps are:
//!
//! 1. `clean` evens out the characters, takes off markup and quotes, and marks comments.
//! 2. `tokens` makes tokens with positions, and with meanings from the `vocabulary`.
//! 3. `find` chains runs into blocks. A block's longest stretch of parts that has each tile once is
//!    a candidate; failing that, the whole block is. To tell, `grid` makes a rectangle of its
//!    cells, and `tiles` finds the gap and numbers the rest.
//! 4. `account` picks the board and its goal, and tests the leftovers. Could they be another board,
//!    more of this one, or a reason to read it in another order?
//!
//! `find` may be bold, because `account` sees whatever a candidate left out, for whatever reason.
//!
//! `contents` runs the steps. If they give no board, it tries the text as two boards side by side,
//! and then with its words as cells. `read` pairs the board with its goal, by way of `twins` if
//! tiles repeat. `pasted` and `link` are the ways in for text that was made for something else.

mod account;
mod clean;
mod contents;
mod error;
mod find;
mod grid;
mod link;
mod note;
mod pasted;
mod read;
mod reading;
mod tiles;
mod tokens;
mod twins;
mod vocabulary;
mod word;

pub use clean::half_width;
pub use contents::MAX_TEXT_BYTES;
pub use error::{Cause, ReadError};
pub use link::read_link;
pub use note::Note;
pub use pasted::{is_goal_line, read_pasted};
pub use read::read;
pub use reading::Reading;
