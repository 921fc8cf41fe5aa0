//! Every question comes with its answers.

use sliding_core::{Cause, Goal, read, read_pasted};

const ROWS: &str = "1 2 3\n4 0 6\n7 5 8";

/// Each choice as `label: board`, with ` to goal` if it has one.
#[track_caller]
fn choices(text: &str) -> Vec<String> {
    let question = read_pasted(text, None, None).expect_err(text);
    let mut lines = Vec::new();
    for choice in question.choices() {
        let puzzle = &choice.reading.puzzle;
        let mut line = format!("{}: {}", choice.label, puzzle.board());
        if choice.reading.has_goal {
            line += &format!(" to {}", puzzle.target());
        }
        lines.push(line);
    }
    lines
}

#[test]
fn which_board_and_which_is_the_start() {
    assert_eq!(
        choices("2 1\n3 0\n\n3 1\n0 2"),
        [
            "from board 1 to board 2: 2 1/3 0 to 3 1/0 2",
            "from board 2 to board 1: 3 1/0 2 to 2 1/3 0",
            "board 1: 2 1/3 0",
            "board 2: 3 1/0 2",
        ]
    );
    assert_eq!(
        choices("[2,1,3,0]\n[1,2,0,3]\n[1,0,3,2]"),
        ["board 1: 2 1/3 0", "board 2: 1 2/0 3", "board 3: 1 0/3 2"]
    );
    assert_eq!(
        choices("a = [2,1,3,0]\nb = [1,2,0,3]\ngoal = [0,1,2,3]")[1],
        "board 2: 1 2/0 3 to 0 1/2 3"
    );
    let sizes = choices(&format!("{ROWS}\n\n1 2 3\n4 5 0"));
    assert_eq!(
        sizes,
        ["board 1: 1 2 3/4 0 6/7 5 8", "board 2: 1 2 3/4 5 0"]
    );
    assert_eq!(
        choices("1234 5678"),
        ["board 1: 1 2 3/4 0 5/6 7 8", "board 2: 1 2 3 4/5 6 7 0"]
    );
}

#[test]
fn a_number_for_the_gaps_home_is_the_likeliest_goal() {
    let first = |words| choices(&format!("{words}\n{ROWS}")).remove(0);
    assert!(first("gap home: 4").ends_with("to 1 2 3/4 0 5/6 7 8"));
    assert!(first("the goal is 1-8 and then the blank").starts_with("standard"));
}

#[test]
fn by_rows_or_by_columns_or_backwards() {
    assert_eq!(
        choices("# listed downwards\n1 4\n2 5\n3 0"),
        ["by columns: 1 2 3/4 5 0", "as written: 1 4/2 5/3 0"]
    );
    assert_eq!(
        choices("reversed: 0 7 8 6 5 4 3 2 1"),
        [
            "backwards: 1 2 3/4 5 6/8 7 0",
            "as written: 0 7 8/6 5 4/3 2 1",
            "bottom row first: 3 2 1/6 5 4/0 7 8",
            "right to left: 8 7 0/4 5 6/1 2 3",
        ]
    );
    assert_eq!(
        choices("Row 1: 3 1 6\nRow 3: 4 8 7\nRow 2: 5 0 2")[0],
        "by the labels: 3 1 6/5 0 2/4 8 7"
    );
    assert_eq!(
        choices("by columns\nStart: 1 3/0 2\nGoal: 0 2/1 3")[0],
        "by columns: 1 0/3 2 to 0 1/2 3"
    );
}

#[test]
fn how_wide_and_two_questions_at_once() {
    assert_eq!(
        choices("1 2 3 4 5 0"),
        [
            "3 rows, 2 columns: 1 2/3 4/5 0",
            "2 rows, 3 columns: 1 2 3/4 5 0"
        ]
    );
    let both = choices("column-major: 1 4 2 5 3 0");
    assert_eq!(both.len(), 4);
    assert_eq!(both[2], "2 rows, 3 columns, by columns: 1 2 3/4 5 0");
}

#[test]
fn whether_a_line_is_part_of_the_board() {
    assert_eq!(
        choices("1 2 3\n4 5 6\n// 8 7 0"),
        ["with it: 1 2 3/4 5 6/8 7 0", "without it: 1 2 3/4 5 0"]
    );
    assert_eq!(choices("1 2/3 0\nthen 4 4 5"), ["without it: 1 2/3 0"]);
    assert_eq!(
        choices("17 2 8 3 1 0 4 7 6 5"),
        ["as written: 2 8 3/1 0 4/7 6 5"]
    );
}

#[test]
fn which_goal_with_the_likeliest_first() {
    for (words, goal) in [
        (
            "it should end with the numbers going clockwise",
            "1 2 3/8 0 4/7 6 5",
        ),
        (
            "the goal has the blank in the top left corner",
            "0 1 2/3 4 5/6 7 8",
        ),
        ("target has the blank in the middle", "1 2 3/4 0 5/6 7 8"),
        ("goal: blank at index 2", "1 2 0/3 4 5/6 7 8"),
        ("goal = list(range(9))", "1 2 3/4 5 6/7 8 0"),
    ] {
        let choices = choices(&format!("{ROWS}\n{words}"));
        assert!(choices[0].ends_with(goal), "{words}: {choices:?}");
        assert!(choices.len() >= 3, "{words}: {choices:?}");
    }
    assert!(choices(&format!("8\n4\n{ROWS}"))[0].ends_with("1 2 3/4 0 5/6 7 8"));
}

#[test]
fn a_missing_tile_offers_its_square_as_the_gaps_home() {
    let text = "1 2 3/4 _ 6/7 9 8";
    assert_eq!(
        choices(text),
        ["gap in place of 5: 1 2 3/4 0 5/6 8 7 to 1 2 3/4 0 5/6 7 8"]
    );
    let chosen = read(text, "gap-at-4", None).unwrap();
    assert_eq!(chosen.labels.join(" "), "1 2 3 4 6 7 8 9");
    assert!(!chosen.puzzle.is_solvable());
    for goal in ["gap-at-3", "standard"] {
        assert_eq!(*read(text, goal, None).unwrap_err().cause(), Cause::Tiles);
    }
    let first = read_pasted("2 3/_ 4", None, None).unwrap_err();
    assert_eq!(*first.choices()[0].reading.puzzle.goal(), Goal::GapFirst);
}

#[test]
fn a_number_that_is_called_the_gap_is_offered_as_that() {
    assert_eq!(
        choices("BLANK = 3\ntiles = [1, 0, 3, 2]"),
        ["3 read as the gap: 2 1/0 3", "as written: 1 0/3 2"]
    );
    assert_eq!(
        choices("blank = 5\n[1,2,3,4,5,6,7,9,8]")[0],
        "5 read as the gap: 1 2 3/4 0 5/6 8 7 to 1 2 3/4 0 5/6 7 8"
    );
}

#[test]
fn a_goal_can_be_given_by_the_gaps_home() {
    let goal = |name| read(ROWS, name, None).map(|reading| reading.puzzle.goal().clone());
    assert_eq!(goal("gap-at-0"), Ok(Goal::GapFirst));
    assert_eq!(goal("Gap-At-8"), Ok(Goal::Standard));
    let middle = Goal::Custom("1 2 3/4 0 5/6 7 8".parse().unwrap());
    assert_eq!(goal("gap-at-4"), Ok(middle.clone()));
    assert!(
        goal("gap-at-9")
            .unwrap_err()
            .to_string()
            .contains("from 0 to 8")
    );
    let own = read_pasted("1 2 3/4 0 6/7 5 8 to gap-at-4", None, None).unwrap();
    assert_eq!(*own.puzzle.goal(), middle);
}

#[test]
fn a_fault_has_no_choices() {
    for text in [
        "",
        "1 2 3/4 5 5/7 8 0",
        "1 2 3\n4 5\n7 8 0",
        "1 2 3/4 15 6/7 8 0",
    ] {
        assert_eq!(choices(text), [""; 0], "{text}");
    }
}
