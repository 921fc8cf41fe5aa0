//! Whether the board goes on in what is left, or was cut short.

use super::{Candidate, Found, Remark};
use crate::notation::find::{Run, stretches};
use crate::notation::prelude::*;

pub fn check<'a>(found: &Found<'a>, drafts: &mut Drafts<'a>) {
    let (board, remarks) = (&found.board, &found.remarks);
    if !board.is_board || drafts.all.len() > 1 {
        return;
    }
    if is_cut_short(board, &found.source.body) {
        drafts.ask(Cause::MoreRows, catalogue::may_be_cut_short());
    }
    let prose = remarks.iter().filter(|remark| !remark.is_code);
    let next: usize = prose.map(|it| board.count_next(&it.as_run())).sum();
    let scattered = next + usize::from(!board.has_gap) >= board.width().clamp(3, 5);
    let doubtful = Vec::from_iter(remarks.iter().filter(|it| continues(board, it, scattered)));
    let Some(first) = doubtful.iter().find(|it| !it.is_trusted) else {
        let note = doubtful.first().map(|_| Note::RowInComment);
        return drafts.all[0].notes.extend(note);
    };
    let mut runs = board.runs.clone();
    runs.extend(doubtful.iter().flat_map(|remark| groups(board, remark)));
    runs.sort_by_key(|run| run.tokens[0].start);
    let whole = Candidate::read(&runs);
    let question = catalogue::may_be_more_of_board(quoted(first.text));
    drafts.ask(Cause::MoreRows, question);
    let is_longer = whole.squares > board.squares;
    let longer = whole.grid.as_ref().ok().filter(|_| is_longer);
    drafts.fork(&[longer, None], |draft, with| {
        let Some(grid) = *with else {
            return catalogue::answer_without_it();
        };
        (draft.board, draft.rows) = (grid.clone(), whole.spans().collect());
        catalogue::answer_with_it()
    });
}

/// The stretches of a remark that could be cells, if they were written as the board is.
fn groups<'a>(board: &Candidate, remark: &Remark<'a>) -> Vec<Run<'a>> {
    let (tokens, is_packed) = (remark.tokens, board.runs[0].is_packed);
    let is_row = |it: &Token| it.has(Cue::Unknown) && it.text.len().abs_diff(board.width()) < 2;
    let is_cells = |at: usize| tokens[at].is_in_row() || (is_packed && is_row(&tokens[at]));
    let groups = stretches(tokens, &is_cells).into_iter();
    groups.map(|at| Run::new(tokens, at, is_packed)).collect()
}

/// `scattered` says whether the text's words have a row of the next tiles between them.
fn continues(board: &Candidate, remark: &Remark, scattered: bool) -> bool {
    if board.is_sized_by(remark.tokens) && !remark.is_beside {
        return false;
    } else if groups(board, remark).iter().any(|it| board.goes_on_in(it)) {
        return true;
    }
    let has_next = board.count_next(&remark.as_run()) > 0;
    if board.is_trusted() || remark.is_comment {
        return has_next && scattered && !board.has_gap;
    }
    // For a board that is not square, one tile is enough beside a row, in a line as long as one, or
    // if the gap is a guess too.
    let items = count(remark.tokens, Kind::Word) + count(remark.tokens, Kind::Cell);
    let is_like_row = (items == board.width() && !remark.is_code) || !board.has_gap;
    let is_enough = (is_like_row && !remark.is_known()) || (items == 1 && remark.is_beside);
    // Unless it says that the largest tile is the gap, it may speak of the real one.
    let is_explained = board.has_gap || remark.numbers().contains(&board.squares);
    (has_next && (is_enough || scattered)) || (remark.cues.has(Cue::Gap) && !is_explained)
}

/// Whether dots stand for more rows, or the text ends inside the board's brackets.
fn is_cut_short(board: &Candidate, tokens: &[Token]) -> bool {
    let (before, after) = tokens.split_at(tokens.partition_point(|it| it.start < board.span().end));
    let next = after.iter().find(|it| !"]}),".contains(it.sign()));
    // One that ends on a closing bracket has only lost more of those.
    let is_open = count(before, Kind::Open) > count(tokens, Kind::Close)
        && after.last().is_none_or(|last| !last.is(Kind::Close));
    is_open || next.is_some_and(|next| ["...", "…"].contains(&next.text))
}
