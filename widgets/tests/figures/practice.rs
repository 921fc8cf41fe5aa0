//! The quiz and the worksheet.

use sliding_core::{Board, Tally};
use sliding_lessons::counts::{descents, out_of_sequence};

use crate::support::{Driver, figure};

#[test]
fn the_quiz_names_the_likely_cause() {
    for (inversions, verdict, words) in [
        ("3", "solvable", "counted only neighbours"),
        ("7", "solvable", "counted misplaced tiles"),
        ("8", "solvable", "counted the gap, as a 0"),
        ("12", "solvable", "counted the gap, as the largest"),
        ("22", "solvable", "pairs that are in order"),
        ("1", "unsolvable", "You missed 5 pairs"),
        ("6", "unsolvable", "check the rule"),
        ("6", "solvable", "Right 1 in a row"),
    ] {
        let mut quiz = figure("quiz", &[("board", "2 1 0/3 6 7/4 8 5")]);
        quiz.act("inversions", inversions)
            .act("answer", verdict)
            .says(words);
    }
}

#[test]
fn the_quiz_asks_for_the_row_only_on_an_even_width() {
    assert_eq!(
        figure("quiz", &[("board", "1 2 3/4 5 0")]).count("gap-row\""),
        0
    );
    let mut quiz = figure("quiz", &[("board", "1 2/3 0")]);
    quiz.act("inversions", "0")
        .act("answer", "solvable")
        .says("give your verdict");
    quiz.act("gap-row", "2")
        .act("answer", "solvable")
        .says("rows from the top");
}

#[test]
fn a_count_that_two_slips_would_give_is_blamed_on_neither() {
    let mut quiz = figure("quiz", &[("board", "2 4 3/1 0 5/7 8 6")]);
    quiz.act("inversions", "10")
        .act("answer", "solvable")
        .says("4 pairs too many");
}

#[test]
fn on_every_board_dealt_each_slip_is_told_its_own_cause() {
    let mut quiz = figure("quiz", &[("board", "1 2/3 0")]);
    for size in ["3", "4", "5"].repeat(10) {
        let board: Board = quiz.act("size", size).board().parse().unwrap();
        let tally = Tally::of(&board);
        let after_gap = board.cells().len() - 1 - board.gap();
        for (count, cause) in [
            (tally.inversions + board.gap() as u64, "as a 0"),
            (tally.inversions + after_gap as u64, "as the largest"),
            (descents(&tally), "only neighbours"),
            (out_of_sequence(&tally), "misplaced tiles"),
        ] {
            let mut quiz = quiz.reloaded();
            quiz.act("inversions", &count.to_string())
                .act("gap-row", "1");
            quiz.act("answer", "solvable").says(cause);
        }
    }
}

#[test]
fn a_worksheets_number_can_be_typed() {
    let key = |sheet: &mut Driver| sheet.text().split_once("The key").unwrap().1.to_string();
    let mut typed = figure("worksheet", &[("size", "3x3")]);
    let mut fenced = figure("worksheet", &[("size", "3x3"), ("seed", "1880")]);
    assert_eq!(
        key(&mut typed.act("seed", " 1880").reloaded()),
        key(&mut fenced)
    );
    typed
        .act("seed", "x")
        .says("Type a whole number")
        .says("Set 1880");
}

#[test]
fn a_worksheet_is_fixed_by_its_seed() {
    let sheet = |seed| {
        figure(
            "worksheet",
            &[("size", "3x3"), ("count", "4"), ("seed", seed)],
        )
        .text()
    };
    assert_eq!(sheet("1"), sheet("1"));
    assert_ne!(sheet("1"), sheet("2"));
    assert_eq!(sheet("1").matches("In reading order").count(), 4);
}

#[test]
fn the_quiz_says_why_it_cannot_take_an_answer() {
    figure("quiz", &[("board", "1 2/3 0")])
        .act("inversions", "six")
        .says("one whole number");
}

#[test]
fn the_quiz_judges_by_its_goal_and_keeps_it_for_later_boards() {
    let mut quiz = figure("quiz", &[("board", "1 2/3 0")]);
    quiz.example("?board=2,1/3,0&goal=gap-first");
    quiz.act("inversions", "1").act("gap-row", "1");
    quiz.act("answer", "solvable").says("Right");
    assert_eq!(quiz.act("size", "3").reloaded().goal(), "0 1 2/3 4 5/6 7 8");
}

#[test]
fn a_worksheets_key_is_for_its_goal() {
    let sheet = |goal| figure("worksheet", &[("boards", "2 1/3 0"), ("goal", goal)]);
    sheet("standard").says("That is even: Not solvable.");
    sheet("gap-first").says("Both are even. Solvable.");
}
