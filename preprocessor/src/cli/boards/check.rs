//! `check`: whether a board can be solved, and why.

use anyhow::Result;

use super::answer::Finding;
use super::batch::{Batch, VERDICTS};
use super::board_options::BoardOptions;
use crate::cli::status::Status;

pub fn run(options: BoardOptions) -> Result<Status> {
    let summary = Batch::new(options)?.answer(None, VERDICTS, |_, _| Ok(Finding::Verdict))?;
    Ok(summary.status)
}
