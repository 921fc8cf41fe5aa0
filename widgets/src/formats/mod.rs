//! What crosses a boundary. Each thing is parsed here once on its way in, and printed here once on
//! its way out.

pub mod embed;
mod error;
mod job;
pub mod link;
mod memory;
pub mod message;
pub mod options;
mod pages;
pub mod photo_job;
mod query;
mod record;
mod setup;
mod shelf;
pub mod shot;
pub mod size;

pub use error::{Culprit, SetupError};
pub use job::{Job, Report, read_census, write_census};
pub use memory::{FigureName, History, PageMemory};
pub use pages::Pages;
pub use query::Query;
pub use record::{GameRecord, Ladder, Record, Slot};
pub use setup::{BOARDS, Origin, Setup};
pub use shelf::{Shelf, Shelving};
