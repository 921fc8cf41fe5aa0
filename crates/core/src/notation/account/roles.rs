//! Which candidate is the board, and which its goal.

use std::ops::Range;

use sliding_phrase::sentences;

use crate::catalogue;
use crate::notation::error::{Cause, ReadError, quoted};
use crate::notation::find::{Candidate, SMALLEST_BOARD, lead, take_longest};
use crate::notation::tokens::{Kind, Source, Token, meanings};
use crate::notation::vocabulary::Meaning;

/// How many tokens before a board its label may stand.
const LABEL_REACH: usize = 40;

/// A line of more words is a sentence, in which "goal" may mean anything.
const LONGEST_LABEL: usize = 5;

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Start,
    Goal,
    /// The goal, if the other board is called the start.
    Ending,
    /// The second board, which an arrow or a sentence leads to.
    Sequel,
    Unknown,
}

pub fn assign<'a>(
    source: &Source,
    mut others: Vec<Candidate<'a>>,
) -> Result<(Candidate<'a>, Option<Candidate<'a>>), ReadError> {
    let merit = |candidate: &Candidate| {
        let is_board = candidate.is_board() && candidate.squares() >= SMALLEST_BOARD;
        (is_board, candidate.squares())
    };
    let Some(best) = take_longest(&mut others, merit) else {
        let numbers = source
            .tokens
            .iter()
            .filter(|token| token.in_comment && token.number().is_some());
        let is_commented_out = numbers.count() >= SMALLEST_BOARD;
        return Err(Cause::NoBoard.error(if is_commented_out {
            catalogue::tiles_only_in_comment()
        } else {
            catalogue::text_has_no_board()
        }));
    };
    let text = |candidate: &Candidate| quoted(source.text_of(candidate.block.tokens()));
    let (mut rivals, rest): (Vec<_>, Vec<_>) = others
        .into_iter()
        .partition(|other| is_rival(source, other, &best));
    let Some(rival) = take_longest(&mut rivals, merit) else {
        return match rest.iter().find(|other| is_stray_row(other, &best)) {
            Some(row) => Err(ReadError::new(catalogue::may_be_more_of_board(text(row)))),
            None => Ok((best, None)),
        };
    };
    if rivals.is_empty() {
        if is_start_and_goal(source, &best, &rival) {
            return Ok((best, Some(rival)));
        }
        if is_start_and_goal(source, &rival, &best) {
            return Ok((rival, Some(best)));
        }
    }
    let mut all = [&best, &rival].into_iter().chain(&rivals);
    let fault = all.find_map(|one| Some((one, one.error().filter(|_| !one.is_board())?)));
    Err(match fault {
        Some((one, error)) => {
            let doubt = catalogue::may_be_a_board(text(one));
            ReadError::new(sentences(vec![doubt, error.into()]))
        }
        None => ReadError::of_boards(2 + rivals.len()),
    })
}

/// Whether the reader may have meant this candidate, and not the best one.
fn is_rival(source: &Source, other: &Candidate, best: &Candidate) -> bool {
    let (length, squares) = (other.squares(), best.squares());
    let role = role(source, other.block.tokens(), best.block.tokens());
    let is_named = matches!(role, Role::Start | Role::Goal);
    let is_as_long = length + 1 >= squares && length > 1;
    if !best.is_board() {
        // Repeated tiles make sense beside a goal that has them too.
        return other.tiles.is_ok() && length == squares && (is_named || role != Role::Unknown);
    }
    if other.is_board() {
        return is_as_long || (length >= SMALLEST_BOARD && (is_named || other.has_marked_gap()));
    }
    let mut is_there = vec![false; squares];
    let cells = other
        .block
        .runs
        .iter()
        .flat_map(|run| &source.tokens[run.tokens.clone()]);
    for tile in cells.flat_map(Token::values).filter(|&tile| tile < squares) {
        is_there[tile] = true;
    }
    let tiles = is_there.iter().filter(|&&is| is).count();
    let has_most_tiles = 4 * tiles >= 3 * (squares - 1);
    let is_cut_goal = length > 2 && matches!(role, Role::Goal | Role::Ending);
    let is_set_out =
        other.block.runs.iter().all(|run| run.is_bare) && (length > squares || is_cut_goal);
    (is_as_long && has_most_tiles)
        || is_set_out
        || (is_named && length >= SMALLEST_BOARD && 2 * tiles > squares)
}

/// Whether a board's fault may be that this candidate is apart from it.
fn is_stray_row(other: &Candidate, best: &Candidate) -> bool {
    let row = |one: &Candidate| (one.block.is_list(), one.block.first().length);
    // Loose rows that make a rectangle are wrong for some other reason.
    let is_small = best.squares() < SMALLEST_BOARD || !best.is_board();
    let may_lack_rows = best.block.is_list() || (best.tiles.is_err() && other.squares() > 2);
    best.board().is_none()
        && is_small
        && may_lack_rows
        && other.squares() > 1
        && row(other) == row(best)
}

fn is_start_and_goal(source: &Source, start: &Candidate, goal: &Candidate) -> bool {
    let (start, goal) = (start.block.tokens(), goal.block.tokens());
    match (
        role(source, start.clone(), goal.clone()),
        role(source, goal, start),
    ) {
        (Role::Start, Role::Goal | Role::Ending | Role::Sequel) => true,
        // A word for the start that belongs to neither may be a caption below one.
        (Role::Unknown, Role::Goal | Role::Sequel) => !meanings(&source.tokens).has(Meaning::Start),
        _ => false,
    }
}

/// Whether the only board is labelled as the goal, or called that beside signs of a start.
pub fn is_goal_of_another(source: &Source, board: &Candidate) -> bool {
    let tokens = &source.tokens;
    let start = board.block.statement(source).start;
    let mut label =
        (start.saturating_sub(LONGEST_LABEL)..start).filter(|&at| !tokens[at].in_comment);
    let Some(name) = label.rfind(|&at| tokens[at].has_role()) else {
        return false;
    };
    let line = source.line_of(name);
    let is_argument = name > line.start && source.has_comma_after(name - 1);
    let is_assignment = |token: &Token| token.text == "=" && !token.in_comment;
    let is_label = name == line.start
        && source.is_beside(name, 1, Kind::Label)
        && !source.says_something(name + 1..start);
    tokens[name].means(Meaning::Goal)
        && (is_label
            || is_argument
            || meanings(tokens).has(Meaning::Start)
            || tokens[..line.start].iter().any(is_assignment))
}

/// What a board is called, by the nearest line before it that says, and by the remark after it.
fn role(source: &Source, own: Range<usize>, other: Range<usize>) -> Role {
    let is_second = (1..=own.start).contains(&other.end);
    let lead = lead(source, if is_second { other.end } else { 0 }, own.start);
    let lead = &source.tokens[lead.start.max(own.start.saturating_sub(LABEL_REACH))..own.start];
    let line = lead
        .iter()
        .rfind(|token| token.has_role())
        .map(|token| token.line);
    let label = || lead.iter().filter(|token| Some(token.line) == line);
    let rest = own.end..source.line_of(own.end - 1).end;
    // More arguments may follow a list, and name anything.
    let is_code = source.tokens[rest.clone()]
        .iter()
        .any(|token| token.text == "=");
    let remark = if is_code || rest.contains(&other.start) {
        &[]
    } else {
        &source.tokens[rest]
    };
    let said = label().fold(meanings(remark), |all, token| all.with(token.meanings));
    let is_word = |token: &&Token| token.is(Kind::Word);
    let is_short = label().filter(is_word).count() <= LONGEST_LABEL;
    let mut last_words = lead.iter().rev().filter(is_word).take(2);
    let is_led_to = last_words.any(|word| word.means(Meaning::Towards));
    match (said.has(Meaning::Start), said.has(Meaning::Goal)) {
        (true, false) => Role::Start,
        (true, true) => Role::Unknown,
        (false, true) if is_short => Role::Goal,
        (false, is_goal) if is_second && (is_goal || is_led_to) => Role::Sequel,
        (false, is_goal) if is_goal || said.has(Meaning::Ending) => Role::Ending,
        _ => Role::Unknown,
    }
}
