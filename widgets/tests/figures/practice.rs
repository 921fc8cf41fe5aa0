//! The quiz and the worksheet.

use sliding_core::{Board, Tally};
use sliding_lessons::counts::{descents, out_of_sequence};

use sliding_widgets::figures::{self, embed};
use sliding_widgets::formats::Setup;
use sliding_widgets::runtime::{Effect, RenderMode};

use crate::support::{Driver, figure, refusal};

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

fn off_home(board: &Board) -> u64 {
    let tiles = board.cells().iter().zip(1..);
    tiles
        .filter(|&(&tile, home)| tile != 0 && tile != home)
        .count() as u64
}

#[test]
fn misplaced_tiles_are_known_whether_counted_on_the_board_or_in_the_list() {
    for (count, cause) in [
        ("8", "off their home squares"),
        ("4", "out of place in the list"),
    ] {
        figure("quiz", &[("board", "0 1 2/3 4 8/5 6 7")])
            .act("inversions", count)
            .act("answer", "unsolvable")
            .says(cause);
    }
}

#[test]
fn the_verdicts_are_on_show_at_once_and_ask_for_the_working() {
    let mut quiz = figure("quiz", &[("board", "1 2/3 0")]);
    assert!(quiz.html().contains(r#"data-value="solvable">"#));
    quiz.act("inversions", "0").act("answer", "solvable");
    assert_eq!(quiz.effects[0], Effect::Focus("[data-action=gap-row]"));
    quiz.says("Fill in the working first");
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
            (off_home(&board), "off their home squares"),
        ] {
            let mut quiz = quiz.reloaded();
            quiz.act("inversions", &count.to_string())
                .act("gap-row", "1");
            quiz.act("answer", "solvable").says(cause);
        }
    }
}

fn key(sheet: &Driver) -> String {
    sheet.text().split_once("The key").unwrap().1.into()
}

#[test]
fn a_worksheets_number_can_be_typed() {
    let mut typed = figure("worksheet", &[("size", "3x3")]);
    let fenced = figure("worksheet", &[("size", "3x3"), ("seed", "1880")]);
    assert_eq!(key(&typed.act("seed", " 1880").reloaded()), key(&fenced));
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

#[test]
fn a_sets_number_gives_the_boards_that_it_always_has() {
    let mut climb = figure("worksheet", &[("climb", "yes"), ("seed", "1880")]);
    for list in ["1 4 2 5 3", "6 3 4 5 1 8 2 7", "1 2 4 6 3 7 8 5"] {
        climb.says(&format!("In reading order: {list}."));
    }
    climb.says("the 14 passes 7, 11, 13");
    let sized = figure("worksheet", &[("size", "4x4"), ("seed", "1880")]);
    assert_eq!(key(climb.act("size", "4x4")), key(&sized));
}

#[test]
fn every_set_that_climbs_has_a_swap_that_mends_and_a_slide_of_three_hops() {
    for (seed, goal) in (0..60).zip(["standard", "gap-first", "spiral"].iter().cycle()) {
        let seed = seed.to_string();
        let key = figure(
            "worksheet",
            &[("climb", "yes"), ("seed", &seed), ("goal", goal)],
        )
        .text();
        let (before, after) = key.split_once(" mends it.").unwrap();
        assert!(
            before
                .rsplit_once("Swapping")
                .unwrap()
                .0
                .ends_with("Not solvable.")
        );
        assert!(before.contains("Solvable."), "{before}");
        let (mended, reason) = after.split_once("In the list").unwrap();
        assert!(mended.ends_with("Solvable."), "{mended}");
        let numbers = reason.split(|c: char| !c.is_ascii_digit());
        let numbers = Vec::from_iter(numbers.filter_map(|it| it.parse::<u64>().ok()));
        let [_tile, _, _, _, _, row, total, _, new_row, new_total] = numbers[..] else {
            panic!("{reason}");
        };
        assert_eq!((row.abs_diff(new_row), total % 2), (1, new_total % 2));
    }
}

#[test]
fn a_set_that_climbs_takes_no_size_and_no_goal_of_one_size() {
    let refused = |option| refusal("worksheet", &[("climb", "yes"), option]);
    assert!(refused(("size", "3x3")).contains("its own `size`"));
    assert!(refused(("count", "3")).contains("its own `count`"));
    assert!(refused(("goal", "2 1 3/4 5 6/7 8 0")).contains("several sizes"));
}

#[test]
fn a_classs_link_has_the_same_exercises_and_no_key() {
    for options in [
        &[("climb", "yes"), ("goal", "spiral")][..],
        &[("size", "2x3"), ("count", "3"), ("goal", "1 0 2/3 4 5")],
        &[("boards", "2 1/3 0|1 2 3/4 0 5"), ("goal", "gap-first")],
    ] {
        let mut sheet = figure("worksheet", options);
        sheet.act("new", "").act("copy-link", "");
        let link = sheet.copied_link().to_string();
        let embedded = Effect::CopyEmbedCode(link.clone());
        assert_eq!(sheet.act("copy-embed", "").effects, [embedded]);
        let (_, query) = link.split_once('?').unwrap();
        let setup = Setup::new(embed::setup("worksheet", query).unwrap(), "", 0);
        let linked = figures::named("worksheet").unwrap().figure(&setup).unwrap();
        let html = linked.view(RenderMode::Live).into_string();
        let exercises = |html: &str| {
            let (_, sheet) = html.split_once("sliding-sheet").unwrap();
            sheet.split_once("</ol>").unwrap().0.to_string()
        };
        assert_eq!(exercises(&html), exercises(&sheet.html()));
        assert!(!html.contains("In reading order"));
    }
}

#[test]
fn boards_that_one_goal_cannot_describe_get_no_link() {
    let boards = ("boards", "2 1/3 0|1 2 3/4 0 5");
    let mut sheet = figure("worksheet", &[boards, ("goal", "gap-at-3")]);
    assert_eq!(sheet.count("copy-link"), 0);
    assert_eq!(sheet.act("copy-link", "").effects, []);
}
