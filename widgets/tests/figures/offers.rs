//! A question about a paste is answered in one tap, in every figure that reads texts.

use crate::support::{Driver, checker, figure};

const ROWS: &str = "1 2 3\n4 5 6\n8 7 0";

/// Each figure that reads a board's text, after it has been given this one.
fn given(text: &str) -> [Driver; 4] {
    ["checker", "compare", "play", "verify"].map(|kind| {
        let mut figure = figure(kind, &[("board", "1 2/3 0")]);
        match kind {
            "verify" => figure.act("board", text),
            _ => figure.paste(text),
        };
        figure
    })
}

fn offers(figure: &Driver) -> usize {
    figure.count(r#"data-action="choose""#)
}

#[test]
fn each_question_has_drawn_answers_that_outlast_a_reload() {
    for (text, answer, board) in [
        ("[2,1,3,0]\n[1,2,0,3]\n[1,0,3,2]", "2", "1 0/3 2"),
        ("2 1\n3 0\n\n3 1\n0 2", "1", "3 1/0 2"),
        ("# listed downwards\n1 4\n2 5\n3 0", "0", "1 2 3/4 5 0"),
        ("1 2 3 4 5 0", "1", "1 2 3/4 5 0"),
        ("2 1\n3 0\nthe goal is odd", "0", "2 1/3 0"),
        ("1 2 3\n4 5 0\n# 6 7 8", "0", "1 2 3/4 5 0/6 7 8"),
        ("1 2 3/4 _ 6/7 9 8", "0", "1 2 3/4 0 5/6 8 7"),
    ] {
        for figure in given(text) {
            let mut figure = figure.reloaded();
            assert!(
                figure.count("sliding-small") >= offers(&figure).max(1),
                "{text}"
            );
            assert_eq!(figure.says("No verdict yet").verdict(), "none");
            assert_eq!(figure.act("choose", answer).board(), board);
            assert_eq!((offers(&figure), &*figure.reloaded().board()), (0, board));
        }
    }
}

#[test]
fn ignored_words_are_shown_round_the_board_until_a_tap_confirms_it() {
    for mut figure in given(&format!("My toy <b>fell</b> upside down\n{ROWS}")) {
        assert_eq!(
            figure.count(&format!("upside down\n<mark>{ROWS}</mark>")),
            1
        );
        assert_eq!((figure.count("<b>fell"), offers(&figure)), (0, 1));
        assert_eq!(figure.verdict(), "none");
        assert_eq!(figure.act("choose", "0").board(), "1 2 3/4 5 6/8 7 0");
    }
}

#[test]
fn a_clean_paste_or_one_with_labels_and_code_needs_no_tap() {
    let code = "int[][] start = {{1,2,3},{4,5,6},{8,7,0}};";
    for text in [ROWS, &format!("Start:\n{ROWS}"), code] {
        for figure in given(text) {
            assert_eq!(figure.board(), "1 2 3/4 5 6/8 7 0");
        }
    }
}

#[test]
fn a_long_text_is_shortened_round_its_board() {
    let words = "many more words ".repeat(1000);
    let mut checker = checker();
    let html = checker.paste(&format!("{words}\n{ROWS}\n{words}")).html();
    let excerpt = html.split("sliding-offers").nth(1).unwrap();
    assert!(excerpt.find(&format!("<mark>{ROWS}</mark>")).unwrap() < 1000);
}

#[test]
fn the_chosen_order_is_said_with_the_verdict() {
    let mut checker = checker();
    checker.paste(&format!("# listed downwards\n{ROWS}"));
    checker.act("choose", "0").says("Assumed: by columns;");
}

#[test]
fn undo_brings_back_the_paste_and_its_question() {
    let mut checker = checker();
    checker.paste("1 2 3 4 5 0").act("choose", "0");
    // The second tap of a double tap.
    assert_eq!(checker.act("choose", "1").board(), "1 2/3 4/5 0");
    assert_eq!(checker.undo().count(r#"data-value="1 2 3 4 5 0""#), 1);
    assert_eq!(checker.act("choose", "1").board(), "1 2 3/4 5 0");
}

#[test]
fn the_answers_to_one_text_are_not_given_for_another() {
    let [mut checker, _, _, mut verify] = given("1 2 3 4 5 0");
    checker.act("text", "2 1 3 4 5 0").act("choose", "0");
    assert_eq!((offers(&checker), checker.verdict()), (0, "none"));
    assert_eq!(
        checker.act("read", "").act("choose", "0").board(),
        "2 1/3 4/5 0"
    );
    verify.act("choose", "0").act("board", "2 1 3 4 5 0");
    assert_eq!((offers(&verify), &*verify.board()), (2, ""));
}

#[test]
fn the_menu_gives_a_goal_by_the_gaps_home() {
    let mut checker = checker();
    checker.paste(ROWS).says("Goal: gap at row 2 column 2");
    assert_eq!(checker.act("goal", "4").goal(), "1 2 3/4 0 5/6 7 8");
    assert_eq!(checker.reloaded().count(r#"<option value="4" selected"#), 1);
    checker.act("goal", "standard").paste("1 2 3/4 _ 6/7 9 8");
    assert_eq!(checker.act("choose", "0").goal(), "1 2 3/4 0 5/6 7 8");
}
