//! A goal that a text gives in words, and not as a second board.

use std::ops::Range;

use crate::catalogue;
use crate::goal::Goal;
use crate::notation::error::{Cause, ReadError, quoted};
use crate::notation::tokens::{Kind, Source};
use crate::notation::vocabulary::{Meaning, goal_named};

/// The goal that the text names, if it names one. `after_board` is the first token past the board.
///
/// Fails if the text says anything else of a goal, since that may not be the standard one.
pub fn named_goal(source: &Source, after_board: usize) -> Result<Option<Goal>, ReadError> {
    let mut named = None;
    for tokens in source.lines() {
        let line = Line::new(source, &tokens);
        let mut at = tokens.start;
        while at < tokens.end {
            let name = name_after(source, at, after_board);
            let end = name.as_ref().map_or(at + 1, |name| name.end);
            match name.as_ref().and_then(|name| goal_in(source, name)) {
                Some(goal) if named.as_ref().is_none_or(|earlier| *earlier == goal) => {
                    named = Some(goal);
                }
                None if name.is_none() && !speaks_of_goal(source, at, &line) => {}
                _ => {
                    let words = quoted(source.text_of(at..end));
                    return Err(Cause::GoalNeeded.error(catalogue::goal_not_understood(words)));
                }
            }
            at = end;
        }
    }
    Ok(named)
}

/// What is known of a whole line. It is worked out once, as a line may have very many words.
struct Line<'a> {
    /// Without the punctuation at its end.
    text: &'a str,
    /// Where that starts in the source.
    start: usize,
    has_bracket: bool,
    /// Where in `text` the Chinese for "goal" last stands.
    last_chinese_goal: Option<usize>,
}

impl<'a> Line<'a> {
    fn new(source: &Source<'a>, tokens: &Range<usize>) -> Self {
        let text = source.text_of(tokens.clone());
        Self {
            text: text.trim_end_matches(['?', '.', '!', ' ']),
            start: source.tokens[tokens.start].start(),
            has_bracket: source.text_of_line(tokens.start).contains(['(', '[']),
            last_chinese_goal: text.rfind("目标"),
        }
    }
}

/// The words after `Goal:`, `goal =` or `goal is`, or after a `to` that follows the board.
fn name_after(source: &Source, at: usize, after_board: usize) -> Option<Range<usize>> {
    let token = &source.tokens[at];
    // As in `# goal = [1, 2, 3, 0]`.
    let is_commented_out = token.in_comment && !source.is_beside(at, 2, Kind::Word);
    let start = match source.beside(at, 1)?.text {
        ":" | "is" if token.means(Meaning::Goal) => at + 2,
        "=" if token.means(Meaning::Goal) && !is_commented_out => at + 2,
        _ if at == after_board && token.text == "to" => at + 1,
        _ => return None,
    };
    let rest = source.tokens[start..source.line_of(at).end].iter();
    let words = rest.take_while(|word| word.text.starts_with(char::is_alphabetic));
    Some(start..start + words.count())
}

/// None if a round bracket follows, which qualifies the name or calls it.
fn goal_in(source: &Source, name: &Range<usize>) -> Option<Goal> {
    let next = source.beside(name.end - 1, 1);
    let words = source.tokens[name.clone()].iter().map(|word| word.text);
    goal_named(&Vec::from_iter(words)).filter(|_| next.is_none_or(|next| next.text != "("))
}

/// As in `GOAL_STATE`, `solved = list(…)`, "en espiral" and "with the blank first".
fn speaks_of_goal(source: &Source, at: usize, line: &Line) -> bool {
    let token = &source.tokens[at];
    let next = source.beside(at, 1).map(|next| next.text);
    match token.text {
        _ if token.means(Meaning::GoalName) => true,
        _ if token.means(Meaning::Goal) => {
            !token.in_comment && !is_passing_mention(source, at, line)
        }
        _ if token.means(Meaning::Ending) && next == Some("=") && !token.in_comment => {
            line.has_bracket
        }
        _ if token.means(Meaning::Gap) && next == Some("first") => true,
        word => {
            word.starts_with(char::is_alphabetic) && goal_named(&[word]) == Some(Goal::GapFirst)
        }
    }
}

/// As in "Can I reach the goal?", which says nothing of what that is. The same goes for a
/// question in Chinese, where some words for the goal also mean "to finish".
fn is_passing_mention(source: &Source, at: usize, line: &Line) -> bool {
    let place = source.tokens[at].start() - line.start;
    let rest = &line.text[place..];
    let follows_the = source.beside(at, -1).is_some_and(|word| word.text == "the");
    (follows_the && matches!(rest, "goal" | "goal state"))
        || (rest.ends_with('吗') && line.last_chinese_goal < Some(place))
}
