//! `check`: its input, its output and its exit status.

use serde_json::json;
use snapbox::str;

use crate::support::{Book, EIGHT_SEVEN, has, program, run};

#[test]
fn the_board_is_drawn_and_worked() {
    program()
        .args(["check", "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 16"])
        .assert()
        .code(1)
        .stdout_eq(str![[r#"
┌─────────────┐
│  1  2  3  4 │
│  5  6  7  8 │
│  9 10 11 12 │
│ 13 15 14  _ │
└─────────────┘
Assumed: 16 read as the gap.
Not solvable for the standard goal (4 rows, 4 columns).
1 inversion; gap in row 1 from the bottom. Total: 1 + 1 = 2.
Even width: solvable exactly when the total is odd. Here it is even.
Swapping 15 and 14 mends it. Any two tiles would do.

tile              1  2  3  4  5  6  7  8  9 10 11 12 13 15 14
smaller after it  0  0  0  0  0  0  0  0  0  0  0  0  0  1  0

"#]]);
}

#[test]
fn json_has_the_published_form() {
    let line = concat!(
        r#"{"solvable":false,"rows":[[1,2,3],[4,5,6],[8,7,0]],"#,
        r#""goal":[[1,2,3],[4,5,6],[7,8,0]],"#,
        r#""inversions":1,"gap_row":1,"swap":[8,7],"notes":[],"#,
        r#""misplaced":2,"manhattan":2,"linear_conflicts":1}"#,
    );
    assert_eq!(
        run(&["check", "--json"], EIGHT_SEVEN).out,
        format!("{line}\n")
    );
    assert_eq!(
        run(&["check", "--json", "b a/c _"], "").objects()[0]["labels"],
        json!({ "1": "a", "2": "b", "3": "c" })
    );
}

#[test]
fn the_exit_status_is_the_verdict() {
    assert_eq!(run(&["check", "- 1/3 2"], "").status, 0);
    assert_eq!(run(&["check", "2", "1", "3", "-1", "--json"], "").status, 1);
    run(&["check", "1 2/3 3"], "").fails_with(&["3 is repeated"]);
    run(&["check", "--jsno"], "").fails_with(&["no option --jsno"]);
    run(&["check", "1 2 3 4 5 0"], "").fails_with(&["2 or 3", "--width"]);
    run(&["check", "--file", "lost.txt"], "").fails_with(&["lost.txt"]);
}

#[test]
fn another_goal_is_named_worked_or_suggested() {
    has(
        &run(&["check", "1 0/2 3", "--goal", "gap-first"], "").out,
        &["Solvable for the gap-first goal", "Goal: 0 inversions"],
    );
    has(
        &run(&["check", "2 8 3/1 6 4/7 0 5"], "").out,
        &["Try --goal spiral."],
    );
    has(
        &run(&["check", "2/1/0"], "").out,
        &["3 rows, 1 column", "In a single column"],
    );
}

#[test]
fn each_line_keeps_step_and_goes_on_after_a_bad_line() {
    let run = run(
        &["check", "--each-line", "--json"],
        b"1 2/3 0\r\n1 1/2 0\n\n\xff\n2 1/3 0\r1 2/0 3\n\n",
    );
    let summary = run
        .objects()
        .iter()
        .map(|line| line.get("line").unwrap_or(&line["solvable"]).clone())
        .collect::<Vec<_>>();
    assert_eq!(json!(summary), json!([true, 2, 3, 4, false, true]));
    run.fails_with(&["line 2: 1 is repeated", "line 4: This is not text"]);
}

#[test]
fn files_may_be_utf16_with_a_byte_order_mark() {
    let folder = Book::empty();
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<u8> = "\u{feff}2\t1\r\n3\t□\r\n"
            .encode_utf16()
            .flat_map(to_bytes)
            .collect();
        std::fs::write(folder.path("board.txt"), &bytes).unwrap();
        let read = run(
            &[
                "check",
                "--json",
                "--file",
                folder.path("board.txt").to_str().unwrap(),
            ],
            "",
        );
        assert_eq!(read.objects()[0]["rows"], json!([[2, 1], [3, 0]]));
        run(&["check"], &bytes[2..]).fails_with(&["byte order mark"]);
    }
}

#[test]
fn a_board_too_large_to_draw_gets_its_figures() {
    let text: String = (1..=900).map(|tile| format!("{} ", tile % 900)).collect();
    let out = run(&["check"], text).out;
    has(&out, &["30 rows, 30 columns", "0 + 1 = 1"]);
    assert!(out.lines().count() < 6);
}

#[test]
fn a_text_over_the_limit_is_refused_and_the_next_line_still_read() {
    let text = " ".repeat(16 << 20) + "1 2/3 0\n1 2/3 0\n";
    let folder = Book::empty();
    folder.write("long.txt", &text);
    let file = folder.path("long.txt");
    run(&["check", "--file", file.to_str().unwrap()], "").fails_with(&["16 MB"]);
    let lines = run(
        &["check", "--each-line", "--file", file.to_str().unwrap()],
        "",
    );
    lines.fails_with(&["line 1: The text is too long"]);
    has(&lines.out, &["line 2: solvable"]);
}

#[test]
fn colour_is_for_terminals_and_input_is_never_an_escape() {
    let forced = |no_color| {
        program()
            .env("CLICOLOR_FORCE", "1")
            .env("NO_COLOR", no_color)
            .args(["check", EIGHT_SEVEN])
            .output()
    };
    assert!(forced("").unwrap().stdout.contains(&0x1b));
    assert!(!forced("1").unwrap().stdout.contains(&0x1b));
    let titled = program()
        .env("CLICOLOR_FORCE", "1")
        .args(["check", "title \u{1b}c\u{7}:\n1 2/3 0"])
        .output()
        .unwrap();
    let out = String::from_utf8(titled.stdout).unwrap();
    assert!(out.contains("title") && !out.contains("\u{1b}c") && !out.contains('\u{7}'));
}

#[test]
fn a_texts_own_goal_is_used_unless_one_is_given() {
    let text = "Start: 2 1/3 0\nGoal: 2 1/0 3";
    let goal = |more: &[&str]| {
        let answer = run(&[&["check", "--json"], more].concat(), text);
        answer.objects()[0]["goal"].to_string()
    };
    assert_eq!(goal(&[]), "[[2,1],[0,3]]");
    assert_eq!(goal(&["--goal", "standard"]), "[[1,2],[3,0]]");
}

#[test]
fn the_board_as_read_and_what_was_assumed_come_before_a_lines_verdict() {
    let answer = run(&["check", "--each-line"], "1 2/3 x");
    let start = "line 1: Read as 1 2/3 0. Assumed: x read as the gap. Verdict: solvable";
    has(&answer.out, &[start]);
}

#[test]
fn a_goal_that_is_not_read_gets_no_verdict_until_one_is_given() {
    let text = "start = [2, 1, 3, 0]\ngoal = list(range(4))";
    let asked = run(&["check"], text);
    asked.fails_with(&["“goal = list(range(4))”", "--goal"]);
    assert_eq!(asked.out, "");
    assert_eq!(run(&["check", "--goal", "gap-first"], text).status, 0);
    assert_eq!(run(&["check", "2 1/3 0 to gap-first"], "").status, 0);
}

#[test]
fn each_line_judges_no_goal_line_nor_a_board_that_it_may_be_for() {
    let verdicts = |options: &[&str], text| -> Vec<Option<bool>> {
        let run = run(
            &[&["check", "--each-line", "--json"], options].concat(),
            text,
        );
        assert_eq!(run.status, 2);
        run.objects()
            .iter()
            .map(|it| it["solvable"].as_bool())
            .collect()
    };
    let pair = "Start: 2 1/3 0\nGoal: 0 1/2 3\n";
    assert_eq!(verdicts(&[], pair), [None, None]);
    assert_eq!(verdicts(&["-g", "gap-first"], pair), [Some(true), None]);
    assert_eq!(verdicts(&[], "Goal: spiral\n1 2/3 0\n2 1/3 0"), [None; 3]);
    assert_eq!(verdicts(&[], "2 1/3 0\nto gap-first"), [None; 2]);
    let own_goals = "Goal: 0 1/2 3 Start: 2 1/3 0\n2 1/3 0 to snail\n2 1/3 0";
    assert_eq!(verdicts(&[], own_goals), [Some(true), None, Some(false)]);
}

#[test]
fn a_file_that_is_not_there_is_named() {
    for name in [
        "board.txt",
        "My Boards.CSV",
        "../puzzles/4x4.txt",
        "board",
        "boards/first",
    ] {
        run(&["check", name], "").fails_with(&[name, "no such file"]);
    }
    run(&["check", "src"], "").fails_with(&["cannot", "src"]);
    run(&["solve", "a.txt", "b.txt"], "").fails_with(&["b.txt: there is no such file"]);
    run(&["check", "1 2/3 0", "-g", "goal.txt"], "").fails_with(&["No goal is called"]);
    run(&["check", "abcdefgg_"], "").fails_with(&["repeated"]);
    assert_eq!(run(&["check", "abcdef.gh"], "").status, 0);
}
