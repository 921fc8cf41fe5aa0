//! Some programs number every square, and then leave one out or call it the gap.

use super::{Found, Remark, goal};
use crate::notation::cell::number;
use crate::notation::prelude::*;
use crate::notation::twins::with_missing_tile;

pub fn check(found: &Found, drafts: &mut Drafts) {
    let mut clauses = found.remarks.iter().flat_map(Remark::clauses);
    let (board, has_goal) = (drafts.all[0].board.clone(), drafts.all[0].goal.is_some());
    if let Some(gap) = clauses.find_map(|clause| named_gap(clause, &board.cells)) {
        drafts.ask(Cause::Tiles, catalogue::gap_is_named(gap));
        drafts.fork(&[Some(gap), None], |draft, gap| match *gap {
            Some(gap) => take_as_gap(draft, gap),
            None => catalogue::answer_as_written(),
        });
    } else if !(found.board.is_board || found.given.goal.is_some() || has_goal)
        && let (Err(fault), Some((home, _))) = (board.read(), with_missing_tile(&board))
    {
        drafts.ask(Cause::Tiles, fault.message);
        drafts.ask(Cause::Tiles, catalogue::tile_may_be_gap(home + 1));
        drafts.fork(&[Aim::Home(home)], goal::answer);
    }
}

/// The number that a clause calls the gap, as `EMPTY_TILE = 15` and `15 is the blank` do, if the
/// cells have been read with another: their 0, or their largest.
fn named_gap(clause: &[Token], cells: &[&str]) -> Option<usize> {
    let cues = cues_of(clause);
    let is_naming = cues.has(Cue::Gap) && (cues.has(Cue::Is) || count(clause, Kind::Label) > 0);
    let numbers = Vec::from_iter(clause.iter().filter_map(Token::number));
    let named = (is_naming && numbers.len() == 1).then(|| numbers[0])?;
    let place = |tile: usize| cells.iter().position(|it| number(it) == Some(tile as u32));
    let zero = place(0).filter(|_| named + 1 == cells.len());
    let gap = zero.or(place(cells.len()).filter(|_| (1..cells.len()).contains(&named)))?;
    // The same words may give the gap's place, from 0 or from 1.
    let is_place = cues.has_any(&[Cue::Row, Cue::Column, Cue::Goal]);
    (!is_place && !(gap..=gap + 1).contains(&named)).then_some(named)
}

/// If the tiles count from 0, each becomes the next.
fn take_as_gap<'a>(draft: &mut Draft<'a>, gap: usize) -> Phrase {
    let mut faces = draft.board.cells.to_vec();
    faces.sort_by_key(|cell| number(cell));
    let counts_from_zero = number(faces[0]) == Some(0);
    let face = |cell: &&'a str| match number(cell).map(|tile| tile as usize) {
        Some(tile) if tile == gap => "_",
        Some(tile) if counts_from_zero => faces.get(tile + 1).unwrap_or(cell),
        _ => cell,
    };
    draft.board.cells = draft.board.cells.iter().map(face).collect();
    match &mut draft.goal {
        Some(Aim::Typed(Ok(goal))) => goal.cells = goal.cells.iter().map(face).collect(),
        goal if !counts_from_zero => *goal = Some(Aim::Home(gap - 1)),
        _ => {}
    }
    catalogue::note_gap_mark(&gap.to_string())
}
