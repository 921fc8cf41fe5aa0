//! What the `rules` templates show of each wrong rule: its scores, and a board that fools it.

use serde::Serialize;
use sliding_core::{Board, Shape};
use sliding_lessons::scores::{Score, counterexample, goal_for};
use sliding_lessons::wrong_rules::WrongRule;
use sliding_widgets::formats::size;
use sliding_widgets::thumbnail;
use sliding_words::clauses;
use sliding_words::verdict::goal_name;
use sliding_words::{Message, msg};

/// From small to large, so that the first board to fool a rule is a smallest one.
const SIZES: &str = "2x2 2x3 3x2 3x3 3x4 4x4 5x5";

#[derive(Serialize)]
pub struct Report {
    id: &'static str,
    name: String,
    remedy: String,
    scores: Vec<SizeScore>,
    scores_label: String,
    scores_caption: String,
    /// A board that fools the rule, and a sentence round its true verdict.
    picture: String,
    before_verdict: String,
    verdict: String,
    after_verdict: String,
    /// The name, and then the scores and the board, as sentences for Markdown.
    heading: String,
    summary: String,
}

/// The share of the boards of one size that a rule gets right.
#[derive(Serialize)]
struct SizeScore {
    size: String,
    /// Such as "half" or "2/3".
    words: String,
    percent: u32,
}

pub fn reports() -> Vec<Report> {
    WrongRule::ALL.into_iter().filter_map(report).collect()
}

fn smallest_counterexample(rule: WrongRule) -> Option<Board> {
    let mut shapes = size::parse_all(SIZES).into_iter();
    shapes.find_map(|shape| counterexample(rule, shape))
}

fn report(rule: WrongRule) -> Option<Report> {
    let board = smallest_counterexample(rule)?;
    let verdict = if rule.says(&board) {
        msg::not_solvable()
    } else {
        msg::solvable()
    };
    let (before_verdict, after_verdict) = Message::around(&msg::rule_is_fooled);
    let scores: Vec<SizeScore> = size::parse_all(SIZES)
        .into_iter()
        .filter_map(|shape| size_score(rule, shape))
        .collect();
    let in_words = |score: &SizeScore| msg::rule_score(&score.size, &score.words);
    let list = clauses(scores.iter().map(in_words).collect());
    Some(Report {
        id: rule.id(),
        name: rule.name().to_string(),
        remedy: rule.remedy().to_string(),
        scores,
        scores_label: msg::rules_table().to_string(),
        scores_caption: msg::rules_share(goal_name(&goal_for(rule))).to_string(),
        picture: thumbnail(&board),
        before_verdict,
        verdict: verdict.to_string(),
        after_verdict,
        heading: msg::sentence(rule.name()).to_string(),
        summary: msg::rule_scores(list, board.to_string()).to_string(),
    })
}

fn size_score(rule: WrongRule, shape: Shape) -> Option<SizeScore> {
    let score = Score::of(rule, shape)?;
    Some(SizeScore {
        size: size::label(shape),
        words: score.message().to_string(),
        percent: score.percent(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_rule_has_a_board_that_fools_it_on_the_smallest_shape_that_can() {
        for rule in WrongRule::ALL {
            let scores = report(rule).unwrap().scores;
            let smallest = scores.iter().find(|score| score.words != "all").unwrap();
            let board = smallest_counterexample(rule).unwrap();
            assert_eq!(size::label(board.shape()), smallest.size, "{rule:?}");
        }
    }
}
