//! A goal that a text gives in words, and not as a second board.

use Cue::{First, Gap, Last, Spiral, Standard};

use super::remarks::within;
use super::{Found, Remark};
use crate::notation::prelude::*;

/// Takes the goal that the text names. Anything else that it says of a goal is a question, since
/// that may not be the standard one.
pub fn check(found: &Found, drafts: &mut Drafts) {
    let mut mentions = found.remarks.iter().filter(|it| is_mention(found, it));
    let Some(remark) = mentions.next().filter(|_| drafts.all[0].goal.is_none()) else {
        return;
    };
    let question = catalogue::goal_not_understood(quoted(remark.text));
    let goal = match named(remark).filter(|_| mentions.next().is_none()) {
        Some(goal) => goal,
        None if is_label(found, remark) && !found.given.is_pasted => return,
        None if is_label(found, remark) => {
            return drafts.ask(Cause::OnlyGoal, catalogue::only_the_goal());
        }
        None if found.given.goal.is_some() => Aim::Typed(Err(question.into())),
        None => {
            drafts.ask(Cause::GoalNeeded, question);
            return drafts.fork(&answers(remark, found.board.squares), answer);
        }
    };
    for draft in &mut drafts.all {
        draft.goal = Some(goal.clone());
        draft.notes.push(Note::GoalFromText);
    }
}

pub fn answer(draft: &mut Draft, goal: &Aim<'static>) -> Phrase {
    draft.goal = Some(goal.clone());
    match goal {
        Aim::Named(Goal::GapFirst) => catalogue::goal_gap_first(),
        Aim::Named(Goal::Spiral) => catalogue::goal_spiral(),
        Aim::Home(home) => catalogue::answer_gap_home(home + 1),
        _ => catalogue::goal_standard(),
    }
}

/// The common goals, after any that the remark hints at.
fn answers(remark: &Remark, squares: usize) -> Vec<Aim<'static>> {
    let (cues, numbers) = (remark.cues, remark.numbers());
    let home = (1..squares).find(|&home| numbers == [home]);
    let home = home.or(cues.has(Cue::Middle).then_some(squares / 2));
    let mut goals = Vec::from_iter(cues.has(Spiral).then_some(Aim::Named(Goal::Spiral)));
    goals.extend(cues.has(First).then_some(Aim::Named(Goal::GapFirst)));
    goals.extend(home.map(Aim::Home));
    goals.extend(Goal::COMMON.iter().cloned().map(Aim::Named));
    goals
}

/// As in `GOAL_STATE`, `solved = list(…)`, "en espiral" and "with the blank first".
fn is_mention(found: &Found, remark: &Remark) -> bool {
    let (cues, tokens, last) = (remark.cues, remark.tokens, found.board.squares.max(1) - 1);
    let is_first = cues.has(First) && !cues.has_any(&[Cue::Is, Cue::Row, Cue::Side]);
    let is_described = cues.has(Gap) && (is_first || cues.has_any(&[Cue::Goal, Cue::Ending]));
    let is_after = tokens[0].start > found.board.span().start;
    let is_led_to = is_after && tokens[0].text == "to" && (remark.is_beside || tokens.len() == 2);
    // A well-known file format has the number of tiles, and then the gap's home or -1.
    let is_index = !is_after && remark.text.parse().is_ok_and(|home: usize| home < last);
    let is_home = is_index && found.remarks[0].text.parse() == Ok(last);
    if cues.has(Spiral) || is_led_to || is_home || (is_described && !remark.is_trusted) {
        return true;
    }
    let Some(at) = tokens.iter().position(|token| token.has(Cue::Goal)) else {
        return remark.is_code && tokens[0].has(Cue::Ending) && count(tokens, Kind::Open) > 0;
    };
    match &tokens[at + 1..] {
        [verb, next, ..] if remark.is_comment => {
            next.is(Kind::Word) && (verb.is(Kind::Label) || verb.has(Cue::Is))
        }
        // "Can I reach the goal?" says nothing of what that is, and in Chinese it may mean "finish".
        rest if at > 0 && tokens[at - 1].text == "the" => !rest.iter().all(|it| it.has(Cue::Plain)),
        _ => !remark.is_comment && (!remark.text.contains('吗') || remark.text.contains("目标")),
    }
}

/// Whether a remark only calls the board the goal, as `Goal state:` does.
fn is_label(found: &Found, remark: &Remark) -> bool {
    let (tokens, board) = (remark.tokens, found.board.span().start);
    let mut rest = tokens.iter().rev().take_while(|it| !it.has(Cue::Goal));
    within(&found.remarks, tokens[0].start, board).len() == 1
        && remark.cues.has(Cue::Goal)
        && rest.all(|it| it.has(Cue::Plain) || matches!(it.kind, Kind::Label | Kind::Open))
}

/// The goal that a remark names, if it says no more than that.
fn named(remark: &Remark) -> Option<Aim<'static>> {
    // In code, other fields and arguments may follow.
    let ends_clause = |token: &Token| remark.is_code && token.is(Kind::Delimiter);
    let mut clauses = remark.tokens.split(ends_clause);
    let words = clauses.find(|it| cues_of(it).has_any(&[Cue::Goal, Cue::Towards]))?;
    let cues = cues_of(words);
    let is_vague = cues.has_any(&[Cue::Unknown, Cue::Not, Cue::Side, Cue::Middle, Cue::Row]);
    let goal = match [Standard, Spiral, Gap, First, Last].map(|cue| cues.has(cue)) {
        _ if is_vague || count(words, Kind::Cell) > usize::from(cues.has(Gap)) => None,
        [true, false, false, false, false] | [_, false, true, false, true] => Some(Goal::Standard),
        [false, true, false, false, false] => Some(Goal::Spiral),
        [false, false, true, true, false] => Some(Goal::GapFirst),
        _ => None,
    };
    let home = Goal::home_named(words.last()?.text);
    home.map(Aim::Home).or(goal.map(Aim::Named))
}
