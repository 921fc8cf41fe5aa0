//! `check`: whether a board can be solved, and why.

use anyhow::Result;

use super::answer::Finding;
use super::batch;
use super::board_options::BoardOptions;
use super::texts::Texts;
use crate::cli::status::Status;

pub fn run(options: &BoardOptions) -> Result<Status> {
    let task = |_: &_, _: &_| Ok(Finding::Verdict);
    Ok(batch::answer_all(options, Texts::new(options)?, None, task)?.status)
}
