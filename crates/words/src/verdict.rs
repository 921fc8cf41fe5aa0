//! A verdict and its explanation in words, the same on the page and on the command line.

use sliding_core::{Analysis, Goal, Note, Puzzle, Rule, Tally, catalogue};

use crate::{Message, clauses, msg, sentences};

/// The verdict as `data-verdict` and `expect` write it, in every language.
pub fn id(solvable: bool) -> &'static str {
    if solvable { "solvable" } else { "unsolvable" }
}

/// "solvable" or "unsolvable".
pub fn word(solvable: bool) -> Message {
    if solvable {
        msg::solvable()
    } else {
        msg::unsolvable()
    }
}

/// "Solvable" or "Not solvable".
pub fn headline(solvable: bool) -> Message {
    if solvable {
        msg::solvable_headline()
    } else {
        msg::unsolvable_headline()
    }
}

/// "even" or "odd".
pub fn parity(total: u64) -> Message {
    if total.is_multiple_of(2) {
        msg::even()
    } else {
        msg::odd()
    }
}

/// "the standard goal".
pub fn goal_name(goal: &Goal) -> Message {
    match goal {
        Goal::Standard => msg::the_standard_goal(),
        Goal::GapFirst => msg::the_gap_first_goal(),
        Goal::Spiral => msg::the_spiral_goal(),
        _ => msg::the_given_goal(),
    }
}

/// "standard", for a menu or a button.
pub fn goal_label(goal: &Goal) -> Message {
    match goal {
        Goal::Standard => catalogue::goal_standard().into(),
        Goal::GapFirst => catalogue::goal_gap_first().into(),
        Goal::Spiral => catalogue::goal_spiral().into(),
        _ => msg::goal_custom(),
    }
}

/// What the verdict is about: "for the standard goal (3 rows, 4 columns)".
pub fn scope(puzzle: &Puzzle) -> Message {
    msg::scope(goal_name(puzzle.goal()), puzzle.shape())
}

/// The inversions and the gap's row, in a sentence.
pub fn counts(tally: &Tally) -> Message {
    msg::counts(tally.inversions, tally.gap_row)
}

/// "1 + 1 = 2", for an even width.
pub fn sum(tally: &Tally) -> Message {
    msg::sum(tally.inversions, tally.gap_row, tally.total)
}

/// The line of the rule that applies, and how this board meets it.
fn reason(puzzle: &Puzzle, analysis: &Analysis) -> Message {
    let is_standard = *puzzle.goal() == Goal::Standard;
    let rule = match analysis.rule {
        Rule::Line if puzzle.shape().rows() == 1 => msg::rule_for_row(),
        Rule::Line => msg::rule_for_column(),
        Rule::OddWidth if is_standard => msg::rule_for_odd_width(),
        Rule::OddWidth => msg::rule_for_odd_width_and_any_goal(),
        Rule::EvenWidth if is_standard => msg::rule_for_even_width(),
        Rule::EvenWidth => msg::rule_for_even_width_and_any_goal(),
    };
    let is_even = analysis.board.total.is_multiple_of(2);
    let finding = match (analysis.solvable, is_even) {
        (true, _) if analysis.rule == Rule::Line => msg::line_is_in_order(),
        (false, _) if analysis.rule == Rule::Line => msg::line_is_out_of_order(),
        (_, true) if is_standard => msg::here_even(),
        (_, false) if is_standard => msg::here_odd(),
        _ => comparison(analysis),
    };
    sentences(vec![rule, finding])
}

/// Whether the board's parity is the goal's, in a sentence.
pub fn comparison(analysis: &Analysis) -> Message {
    match (analysis.solvable, analysis.board.total.is_multiple_of(2)) {
        (true, true) => msg::both_even(),
        (true, false) => msg::both_odd(),
        (false, true) => msg::board_even_goal_odd(),
        (false, false) => msg::board_odd_goal_even(),
    }
}

/// The counts, and their total where the rule uses it.
pub fn arithmetic(rule: Rule, tally: &Tally) -> Message {
    match rule {
        Rule::EvenWidth => sentences(vec![counts(tally), msg::total_is(sum(tally))]),
        _ => counts(tally),
    }
}

/// What the rule asks of a sum that is on show, and so need not be repeated. The goal's sum is on
/// show too if it is not the standard goal, or if `shows_goal`.
pub fn requirement(puzzle: &Puzzle, rule: Rule, shows_goal: bool) -> Message {
    match rule {
        Rule::Line => reason(puzzle, &puzzle.analyse()),
        _ if shows_goal || *puzzle.goal() != Goal::Standard => msg::parities_must_match(),
        Rule::OddWidth => msg::odd_width_needs(),
        Rule::EvenWidth => msg::even_width_needs(),
    }
}

/// How to mend an unsolvable board, if one swap can.
fn repair(analysis: &Analysis) -> Option<Message> {
    let (first, second) = analysis.repair?;
    let swap = msg::swap_mends(first, second);
    if analysis.rule == Rule::Line {
        return Some(swap);
    }
    Some(sentences(vec![swap, msg::any_two_tiles()]))
}

/// A hint that the reader may have another goal in mind, which gives the opposite verdict.
pub fn other_goal(goal: &Goal, solvable_now: bool) -> Message {
    if solvable_now {
        msg::nearer_goal_unsolvable(goal_name(goal))
    } else {
        msg::nearer_goal_solvable(goal_name(goal))
    }
}

/// What was assumed in reading a text, if anything was.
pub fn assumed(notes: &[Note]) -> Option<Message> {
    if notes.is_empty() {
        return None;
    }
    let notes = notes.iter().map(Message::of).collect();
    Some(msg::assumed(clauses(notes)))
}

/// The whole explanation with no layout, a line at a time. The verdict is first.
pub fn explanation(puzzle: &Puzzle, analysis: &Analysis) -> Vec<Message> {
    let arithmetic = |tally| arithmetic(analysis.rule, tally);
    let goal = goal_name(puzzle.goal());
    let mut lines = vec![if analysis.solvable {
        msg::solvable_for(goal, puzzle.shape())
    } else {
        msg::unsolvable_for(goal, puzzle.shape())
    }];
    if *puzzle.goal() == Goal::Standard || analysis.rule == Rule::Line {
        lines.push(arithmetic(&analysis.board));
    } else {
        lines.push(msg::of_board(arithmetic(&analysis.board)));
        lines.push(msg::of_goal(arithmetic(&analysis.goal)));
    }
    lines.push(reason(puzzle, analysis));
    lines.extend(repair(analysis));
    lines
}
