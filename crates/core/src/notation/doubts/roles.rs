//! Which candidate is the board, and which its goal.

use super::remarks::{self, Remark, within};
use crate::notation::find::{Candidate, SMALLEST_BOARD};
use crate::notation::prelude::*;

/// A line of more words is a sentence, in which "goal" may mean anything.
const LONGEST_LABEL: usize = 5;

/// A board, with the cue of what it is called: `Start`, `Goal`, `Ending` or `Unknown`.
type Named<'c, 'a> = (&'c Candidate<'a>, Cue);

/// The best candidate, and any other that the person may have meant.
pub fn rivals<'a>(source: &Source, mut all: Vec<Candidate<'a>>) -> Result<Vec<Candidate<'a>>> {
    let rank = |it: &&Candidate| (it.is_large_enough(), it.merit);
    let best = all.iter().rev().max_by_key(rank).cloned();
    if best.as_ref().is_none_or(|it| !it.has_most_tiles()) && lists_places(&source.body) {
        return Err(catalogue::lists_places().into());
    }
    let best = best.ok_or(Cause::NoBoard.error(catalogue::text_has_no_board()))?;
    all.retain(|it| it.span() == best.span() || it.squares >= SMALLEST_BOARD);
    let mut rivals = with_roles(source, &all);
    rivals.retain(|&other| is_rival(other, &best));
    Ok(rivals.iter().map(|rival| rival.0.clone()).collect())
}

/// Whether a text lists facts or coordinates: `(at t5 p1)`, `at(5, 1, 2)`, `(1, 2)` or `1/2`.
fn lists_places(tokens: &[Token]) -> bool {
    let places = tokens.iter().filter(|it| ")/".contains(it.sign())).count();
    let marks = count(tokens, Kind::Delimiter) + count(tokens, Kind::Open);
    places.min(marks) >= SMALLEST_BOARD && count(tokens, Kind::Cell) <= 3 * places
}

fn is_rival((other, role): Named, best: &Candidate) -> bool {
    if other.span() == best.span() {
        return true;
    } else if !best.is_board {
        // Repeated tiles make sense beside a goal that has them too.
        return other.squares == best.squares && role != Cue::Unknown;
    }
    // A route has many repeats, and no gap. A timestamp is one word, with several.
    let is_timestamp = other.span().len() == other.squares && other.merit + 1 < other.squares;
    let is_shaped = other.is_rectangle() || (other.has_gap && !is_timestamp);
    let is_as_long = other.squares + 1 >= best.squares && is_shaped;
    let is_smaller = other.is_board && other.has_gap && other.squares + other.runs.len() > 5;
    other.has_most_tiles() && (matches!(role, Cue::Start | Cue::Goal) || is_as_long || is_smaller)
}

/// Makes a draft of each board, or pair of boards, that may be meant, and gives the likeliest.
pub fn assign<'a>(
    source: &Source,
    rivals: &[Candidate<'a>],
    drafts: &mut Drafts<'a>,
) -> Result<Candidate<'a>> {
    // The same board may be written twice, unless once as the goal. The one with rows is kept.
    let mut boards: Vec<Named> = Vec::new();
    for (board, role) in with_roles(source, rivals) {
        let is_same =
            |it: &Named| it.0.is_same_as(board) && (it.1 == Cue::Goal) == (role == Cue::Goal);
        match boards.iter().position(is_same) {
            Some(at) if board.width() < boards[at].0.width() => boards[at].0 = board,
            None if boards.len() < MOST_CHOICES => boards.push((board, role)),
            _ => {}
        }
    }
    // A word for the start that belongs to neither board may be a caption below one.
    let has_start = cues_of(&source.body).has(Cue::Start);
    let is_pair = |start: Named, goal: Named| match (start.1, goal.1) {
        (Cue::Start, Cue::Goal | Cue::Ending) => true,
        roles => roles == (Cue::Unknown, Cue::Goal) && !has_start,
    };
    let (board, goal) = match boards[..] {
        [first, second] if is_pair(first, second) => (first.0, Some(second.0)),
        [first, second] if is_pair(second, first) => (second.0, Some(first.0)),
        [(only, _)] => (only, None),
        _ => return ask_which(source, &boards, drafts),
    };
    drafts.all.push(board.draft(goal, None)?);
    Ok(board.clone())
}

fn ask_which<'a>(
    source: &Source,
    boards: &[Named<'_, 'a>],
    drafts: &mut Drafts<'a>,
) -> Result<Candidate<'a>> {
    if let Some((faulty, _)) = boards.iter().find(|(board, _)| !board.is_board) {
        let text = quoted(&source.text[faulty.span()]);
        drafts.ask(Cause::SeveralBoards, catalogue::may_be_a_board(text));
    }
    let mut question = catalogue::several_boards();
    if boards.len() == 2 && boards[0].0.span() != boards[1].0.span() {
        question = catalogue::two_boards();
        for (start, goal) in [(0, 1), (1, 0)] {
            let answer = Some(catalogue::answer_start_and_goal(start + 1, goal + 1));
            let draft = boards[start].0.draft(Some(boards[goal].0), answer);
            drafts.all.extend(draft);
        }
    }
    drafts.ask(Cause::SeveralBoards, question);
    // A goal among several starts is the goal of each.
    let goal = boards.iter().find(|it| it.1 == Cue::Goal);
    let goal = goal.filter(|_| boards.len() > 2).map(|goal| goal.0);
    for (number, (board, _)) in (1..).zip(boards) {
        let answer = catalogue::answer_board(number);
        drafts.all.extend(board.draft(goal, Some(answer)));
    }
    let first = boards.iter().find(|it| it.0.is_board).unwrap_or(&boards[0]);
    first.0.grid.clone().map(|_| first.0.clone())
}

fn with_roles<'c, 'a>(source: &Source, boards: &'c [Candidate<'a>]) -> Vec<Named<'c, 'a>> {
    let remarks = remarks::of(source, boards);
    let roles = match boards {
        [left, right] if left.span().end > right.span().start => side_by_side(&remarks).into(),
        _ => Vec::from_iter((0..boards.len()).map(|at| role(boards, at, &remarks))),
    };
    boards.iter().zip(roles).collect()
}

/// What a board is called, by the nearest line before it that says, or by a comment after it.
fn role(boards: &[Candidate], at: usize, remarks: &[Remark]) -> Cue {
    let (own, last) = (&boards[at], boards[..at].last());
    let (from, free_line) = last.map_or((0, 0), |it| (it.span().end, it.lines().end));
    let lead = within(remarks, from, own.span().start);
    let after = within(remarks, own.span().end, usize::MAX).first();
    let comment = after.filter(|it| it.is_comment && it.line < own.lines().end);
    let is_own = |it: &&Remark| !it.is_comment || it.line >= free_line;
    let mut labels = lead.iter().filter(is_own).chain(comment);
    let label = labels.rfind(|it| it.cues.names_board());
    let label = label.copied().unwrap_or_default();
    let is_short = count(label.tokens, Kind::Word) <= LONGEST_LABEL;
    let mut ending = lead.iter().flat_map(|it| it.tokens).rev().take(3);
    match (label.cues.has(Cue::Start), label.cues.has(Cue::Goal)) {
        (true, false) => Cue::Start,
        (true, true) => Cue::Unknown,
        (false, true) if is_short || at > 0 => Cue::Goal,
        _ if at > 0 && ending.any(Token::leads_on) => Cue::Goal,
        _ if label.cues.names_board() => Cue::Ending,
        _ => Cue::Unknown,
    }
}

/// Two boards that share their lines are in the order of their names, or of an arrow.
fn side_by_side(remarks: &[Remark]) -> [Cue; 2] {
    let mut tokens = remarks.iter().flat_map(|it| it.tokens);
    let names = Vec::from_iter(tokens.clone().filter(|it| it.cues.names_board()));
    let is_start = |back: usize| Some(names.iter().nth_back(back)?.has(Cue::Start));
    match (is_start(1), is_start(0)) {
        (Some(true), Some(false)) => [Cue::Start, Cue::Goal],
        (Some(false), Some(true)) => [Cue::Goal, Cue::Start],
        _ if tokens.any(|it| it.is(Kind::Arrow)) => [Cue::Start, Cue::Goal],
        _ => [Cue::Unknown; 2],
    }
}
