//! `--each-board`: files of many boards, and the totals that end them.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::json;

use crate::support::{has, run};

const YES: &str = "1 2 3\n4 5 6\n7 8 0\n";
const NO: &str = "1 2 3\n4 5 6\n8 7 0\n";
const FOUR: &str = "1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 0 15\n";

/// `Y` for each solvable board, `N` for each that is not, and `?` for each error.
fn verdicts(input: impl AsRef<[u8]>) -> String {
    let objects = run(&["check", "--each-board", "--json"], input).objects();
    let letters = objects.iter().map(|it| match it["solvable"].as_bool() {
        Some(true) => 'Y',
        Some(false) => 'N',
        None => '?',
    });
    letters.collect()
}

#[track_caller]
fn all_give(expected: &str, inputs: &[&str]) {
    for input in inputs {
        for line_end in ["\n", "\r\n", "\r"] {
            assert_eq!(verdicts(input.replace('\n', line_end)), expected, "{input}");
        }
    }
}

#[test]
fn boards_have_blank_lines_between() {
    all_give(
        "YNY",
        &[
            &format!("{YES}\n{NO}\n{FOUR}"),
            &format!("\u{feff}\n\nSaved 2026-12-31\n\n{YES} \n\n{NO},,\n{FOUR}\n\n"),
            &format!("Easy:\n\n{YES}\n# not this one\n\n{NO}\nCase 3:\n{FOUR}"),
            &format!("3\n{YES}\n3\n{NO}\n4\n{FOUR}"),
            &format!("1 2 3\n4 5 0\n,,\n7 8 6\n\n{NO}\n---\n\n{FOUR}"),
            "123\n456\n780\n\n123\n456\n870\n\n123456708",
            "[1, 2, 3]\n[4, 5, 0]\n\n[[2 1]\n [3 0]]\n\nabc/de_",
        ],
    );
    let utf16 = format!("\u{feff}{YES}\n{NO}");
    let utf16 = Vec::from_iter(utf16.encode_utf16().flat_map(u16::to_le_bytes));
    assert_eq!(verdicts(utf16), "YN");
}

#[test]
fn a_count_is_followed_by_that_many_square_boards() {
    all_give(
        "YNY",
        &[
            &format!("3\n{YES}{NO}{FOUR}"),
            &format!("Sample input\n3\n\n{YES}\n{NO}\n{YES}"),
            &format!("3\nCase 1:\n{YES}Case 2:\n{NO}Case 3:\n{YES}"),
            &format!("3\n3\n{YES}3\n{NO}4\n{FOUR}"),
            "3\n1 2 3 4 5 6 7 8 x\n1 2 3 4 5 6 8 7 x\n1 2 3 4 5 6 7 x 8\n",
            "3\n123\n456\n780\n123\n456\n870\n123\n456\n708\n",
        ],
    );
    let cases = String::from_iter((1..=120).map(|case| format!("{case}\n{YES}")));
    assert_eq!(verdicts(format!("120\n{cases}")), "Y".repeat(120));
    assert_eq!(verdicts(format!("10000\n{YES}{NO}")), "YN");
    let short = run(&["check", "--each-board"], format!("5\n{YES}{NO}"));
    short.fails_with(&["The count says 5, but the boards end after 2.", "2 in all"]);
}

#[test]
fn json_has_an_array_of_boards_or_records_with_their_own_goals() {
    let records = json!([
        {"id": 1, "start": [[2, 1], [3, 0]], "goal": [[2, 1], [0, 3]]},
        {"goal": "spiral", "board": "1 2 3/4 5 6/7 8 0"},
        {"name": "a [quoted\" bracket", "tiles": [1, 2, 0, 3]},
    ]);
    let lines = records.as_array().unwrap().iter();
    all_give(
        "YNY",
        &[
            "[[[1,2],[3,0]],[[2,1],[3,0]],[[1,2],[0,3]]]",
            "[\n  [1,2,3,0],\n\n  [2,1,3,0],\n  [1,2,0,3],\n]\n",
            r#"["123456780", "1,2,3,4,5,6,8,7,0", "1 2/0 3"]"#,
            "[[1,2],[3,0]]\n[[2,1],[3,0]]\n[[1,2],[0,3]]\n",
            &format!("```json\n{records}\n```\n"),
            &records.to_string(),
            &format!("{records:#}"),
            &String::from_iter(lines.clone().map(|it| format!("{it}\n"))),
            &String::from_iter(lines.map(|it| format!("{it:#}\n"))),
        ],
    );
    all_give("N", &["[[1,2,3],[4,5,6],[8,7,0]]", "[[2,1,3,0]]"]);
}

#[test]
fn one_bad_board_stops_no_other_and_none_is_read_in_part() {
    all_give(
        "Y?N",
        &[
            &format!("{YES}\n1 1\n2 0\n\n{NO}"),
            &format!("{YES}\nhello\n\n{NO}"),
            &format!("{YES}\n[[1 2 3]\n [4 5 0]\n\n{NO}"),
            &format!("3\n{YES}1 2 3\n4 5\n7 8 0\n{NO}"),
            &format!("3\n{YES}1 2 3\n4 5 0\n{NO}"),
            &format!("3\n{YES}1 2 3\n4 5 0\n\n{NO}"),
            "[[[1,2],[3,0]], null, [2,1,3,0]]",
            "{\"a\":[1,2,3,0]}\n{\"a\":[[1,2,3],[4,5,0]\n{\"a\":[2,1,3,0]}\n",
        ],
    );
    all_give("Y?", &["[[[1,2],[3,0]],[[1,2,3],[4,5,0]"]);
    run(&["check", "--each-board"], "\n[]\n").fails_with(&["the input is empty"]);
}

#[test]
fn a_goal_stays_with_its_board() {
    let goals = format!("Start:\n{NO}\nGoal:\n{NO}\n{NO}\n{YES}\nGoal: spiral\n");
    all_give("YNN", &[&goals]);
    all_give("YN", &[&format!("2\n{NO}Goal:\n{NO}{NO}")]);
    all_give("???", &[&format!("Goal: spiral\n\n{YES}\n{NO}")]);
}

#[test]
fn each_answer_names_its_board_and_line_and_totals_end_both_kinds_of_file() {
    let file = format!("{YES}\n1 1\n2 0\n\n{NO}");
    for command in ["check", "solve"] {
        let all = run(&[command, "--each-board"], &file);
        has(
            &all.out,
            &["board 1, line 1: solvable", "board 3, line 8: uns"],
        );
        all.fails_with(&["board 2, line 5: 1 is repeated"]);
        let totals = "3 in all: 1 solvable, 1 unsolvable, 1 unanswered.\n";
        assert!(all.err.ends_with(totals), "{}", all.err);
        let lines = run(&[command, "--each-line"], "1 2/3 0\nbad\n2 1/3 0");
        assert!(lines.err.ends_with(totals), "{}", lines.err);
    }
    let error = &run(&["check", "--each-board", "--json"], &file).objects()[1];
    assert_eq!([&error["board"], &error["line"]], [2, 5]);

    let routes = ["verify", "--each-board", "--moves", "15\n14"];
    let verified = run(&routes, format!("2\n{FOUR}{FOUR}"));
    assert_eq!(verified.status, 1);
    assert_eq!(verified.err, "2 in all: 1 right, 1 wrong, 0 unanswered.\n");
}

#[test]
fn a_board_is_answered_before_the_input_ends() {
    for first in [
        format!("{YES}\n"),
        format!("9\n{YES}"),
        "[[[1,2],[3,0]],".into(),
        "{\"start\":[1,2,3,0]}\n".into(),
    ] {
        let mut program = Command::new(env!("CARGO_BIN_EXE_mdbook-sliding"));
        program
            .args(["check", "--each-board"])
            .stderr(Stdio::null());
        let program = program.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = program.spawn().unwrap();
        let mut input = child.stdin.take().unwrap();
        input.write_all(first.as_bytes()).unwrap();
        let mut answer = String::new();
        let mut output = BufReader::new(child.stdout.take().unwrap());
        output.read_line(&mut answer).unwrap();
        has(&answer, &["board 1, ", "solvable"]);
        drop(input);
        child.wait().unwrap();
    }
}
