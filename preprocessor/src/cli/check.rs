//! `check`: whether a board can be solved, and why.

use anyhow::Result;

use super::answer::Finding;
use super::board_options::BoardOptions;
use super::boards;
use super::status::Status;
use super::texts::Texts;

pub fn run(options: &BoardOptions) -> Result<Status> {
    let task = |_: &_, _: &_| Ok(Finding::Verdict);
    Ok(boards::answer_all(options, Texts::new(options)?, None, task)?.status)
}
