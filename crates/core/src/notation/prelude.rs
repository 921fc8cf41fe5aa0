//! What every step of the parser uses.

pub(super) use std::ops::Range;

pub(super) use sliding_phrase::Phrase;

pub(super) use super::draft::{Aim, Draft, Drafts, MOST_CHOICES};
pub(super) use super::error::{Cause, ReadError, quoted};
pub(super) use super::grid::{Grid, Script, is_square};
pub(super) use super::lexer::{Kind, Source, Token, count, cues_of, lines, span_of};
pub(super) use super::vocabulary::{Cue, Cues};
pub(super) use super::{Note, Reading};
pub(super) use crate::{Board, BoardError, GAP, Goal, Puzzle, Shape, catalogue};

pub(super) type Result<T, E = ReadError> = std::result::Result<T, E>;
