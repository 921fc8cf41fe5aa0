//! A data fence: its entries, through the template of its kind.

use anyhow::Result;
use serde_json::{Value, json};
use sliding_core::Board;
use sliding_lessons::scores::{Score, counterexample, goal_for};
use sliding_lessons::wrong_rules::WrongRule;
use sliding_widgets::formats::size;
use sliding_widgets::thumbnail;
use sliding_words::verdict::goal_name;
use sliding_words::{Message, clauses, msg};
use tera::Context;

use super::templates::Templates;
use crate::book::resolve::data::Data;

/// The sizes that a wrong rule is scored on. From small to large, so that the first board to fool
/// a rule is a smallest one.
const SIZES: &str = "2x2 2x3 3x2 3x3 3x4 4x4 5x5";

/// The page for the fence's place, which may hold more directives.
pub fn data(data: &Data, templates: &Templates) -> Result<String> {
    let mut context = Context::new();
    if data.kind.name == "rules" {
        let reports = WrongRule::ALL.into_iter().filter_map(report);
        context.insert("entries", &Vec::from_iter(reports));
    } else {
        context.insert("entries", &data.entries);
    }
    context.insert("caption", &data.caption);
    context.insert("supports_label", &msg::source_supports().to_string());
    context.insert("source_label", &msg::source().to_string());
    context.insert("source_for", &Message::around(&msg::source_for));
    templates.render(data.kind.name, context)
}

fn smallest_counterexample(rule: WrongRule) -> Option<Board> {
    let mut shapes = size::parse_all(SIZES).into_iter();
    shapes.find_map(|shape| counterexample(rule, shape))
}

/// What the `rules` templates show of a wrong rule: its scores, and a board that fools it.
fn report(rule: WrongRule) -> Option<Value> {
    let board = smallest_counterexample(rule)?;
    let verdict = if rule.says(&board) {
        msg::not_solvable()
    } else {
        msg::solvable()
    };
    let (before_verdict, after_verdict) = Message::around(&msg::rule_is_fooled);
    let mut scores = Vec::new();
    let mut in_words = Vec::new();
    for shape in size::parse_all(SIZES) {
        let score = Score::of(rule, shape)?;
        let (size, words) = (size::label(shape), score.message().to_string());
        in_words.push(msg::rule_score(&size, &words));
        scores.push(json!({ "size": size, "words": words, "percent": score.percent() }));
    }
    Some(json!({
        "id": rule.id(),
        "name": rule.name().to_string(),
        "remedy": rule.remedy().to_string(),
        "scores": scores,
        "scores_label": msg::rules_table().to_string(),
        "scores_caption": msg::rules_share(goal_name(&goal_for(rule))).to_string(),
        "picture": thumbnail(&board),
        "before_verdict": before_verdict,
        "verdict": verdict.to_string(),
        "after_verdict": after_verdict,
        "heading": msg::sentence(rule.name()).to_string(),
        "summary": msg::rule_scores(clauses(in_words), board.to_string()).to_string(),
    }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_rule_has_a_board_that_fools_it_on_the_smallest_shape_that_can() {
        for rule in WrongRule::ALL {
            let report = report(rule).unwrap();
            let mut scores = report["scores"].as_array().unwrap().iter();
            let smallest = scores.find(|score| score["words"] != "all").unwrap();
            let board = smallest_counterexample(rule).unwrap();
            assert_eq!(smallest["size"], size::label(board.shape()), "{rule:?}");
        }
    }
}
