//! Values about every board of a shape, such as `sliding:reachable 3x3`.

use std::cell::RefCell;
use std::collections::HashMap;

use sliding_core::Shape;
use sliding_lessons::census::Census;
use sliding_lessons::counts;
use sliding_lessons::scores::{MOST_SQUARES, Score};
use sliding_lessons::wrong_rules::WrongRule;
use sliding_widgets::formats::size;
use sliding_words::Message;

/// Gives the value, or tells the author why this shape has none.
type Compute = fn(Shape) -> Result<Message, String>;

const VALUES: &[(&str, Compute)] = &[
    ("arrangements", |shape| {
        Ok(Message::grouped(arrangements(shape)?))
    }),
    ("half", |shape| {
        Ok(Message::grouped(arrangements(shape)? / 2))
    }),
    ("reachable", |shape| {
        Ok(Message::grouped(census(shape)?.reached()))
    }),
    ("disagreements", |shape| {
        Ok(Message::grouped(census(shape)?.disagreements().into()))
    }),
    ("hardest", |shape| {
        Ok(Message::of(census(shape)?.by_distance.len() - 1))
    }),
    ("hardest-count", |shape| {
        Ok(Message::of(census(shape)?.by_distance.pop().unwrap_or(0)))
    }),
];

pub fn names() -> Vec<&'static str> {
    let names = VALUES.iter().map(|(name, _)| *name);
    names.chain(["score"]).collect()
}

/// The value, or `None` if `name` is not one of these.
pub fn compute(name: &str, argument: &str) -> Option<Result<Message, String>> {
    if name == "score" {
        return Some(score(argument));
    }
    let (_, compute) = VALUES.iter().find(|(known, _)| *known == name)?;
    Some(read_shape(argument).and_then(compute))
}

fn read_shape(text: &str) -> Result<Shape, String> {
    size::parse(text).ok_or("give a size from 2x2 to 12x12, rows first".into())
}

/// The argument is a wrong rule's id, then a size.
fn score(argument: &str) -> Result<Message, String> {
    let (id, size) = argument.split_once(' ').unwrap_or((argument, ""));
    let Some(rule) = WrongRule::ALL.into_iter().find(|rule| rule.id() == id) else {
        let ids = WrongRule::ALL.map(WrongRule::id);
        return Err(format!("no rule `{id}`: the rules are {}", ids.join(", ")));
    };
    match Score::of(rule, read_shape(size)?) {
        Some(score) => Ok(score.message()),
        None => Err(format!(
            "scores are counted for up to {MOST_SQUARES} squares"
        )),
    }
}

fn arrangements(shape: Shape) -> Result<u64, String> {
    counts::arrangements(shape).ok_or("this is written out for up to 20 squares".into())
}

/// Each shape is searched once a build, however often the prose asks.
pub fn census(shape: Shape) -> Result<Census, String> {
    thread_local!(static TAKEN: RefCell<HashMap<Shape, Option<Census>>> = RefCell::default());
    let census = TAKEN.with_borrow_mut(|taken| {
        taken
            .entry(shape)
            .or_insert_with(|| Census::take(shape, &mut |_| {}))
            .clone()
    });
    census.ok_or("a search of every board takes up to 10 squares".into())
}
