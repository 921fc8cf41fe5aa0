//! A text with several readings: each is printed with the arguments that select it.

use serde_json::{Value, json};

use crate::support::{has, run};

/// The board and goal that each line of a question selects.
fn answers(text: &str) -> Vec<Value> {
    let question = run(&["check"], text);
    assert_eq!((question.status, &question.out[..]), (2, ""));
    let lines = question.err.lines().filter(|line| line.starts_with("  "));
    let answer = |line: &str| {
        let mut arguments = vec!["check", "--json"];
        for (at, part) in line.split('"').enumerate().skip(1) {
            match at % 2 {
                1 => arguments.push(part),
                _ => arguments.extend(part.split_whitespace()),
            }
        }
        let object = &run(&arguments, "").objects()[0];
        json!([object["rows"], object["goal"]])
    };
    lines.map(answer).collect()
}

#[test]
fn each_reading_comes_with_arguments_that_select_it() {
    let (first, second) = (json!([[2, 1], [3, 0]]), json!([[3, 1], [0, 2]]));
    let standard = json!([[1, 2], [3, 0]]);
    assert_eq!(
        answers("2 1\n3 0\n\n3 1\n0 2"),
        [
            json!([first, second]),
            json!([second, first]),
            json!([first, standard]),
            json!([second, standard]),
        ]
    );
    assert_eq!(answers("2 1 3 4 5 0")[1][0], json!([[2, 1, 3], [4, 5, 0]]));
    assert_eq!(
        answers("# listed downwards\nb a\nc _")[0][0],
        json!([[2, 3], [1, 0]])
    );
    let reversed = answers("reversed: 0 7 8 6 5 4 3 2 1");
    assert_eq!(reversed[0][0], json!([[1, 2, 3], [4, 5, 6], [8, 7, 0]]));
}

#[test]
fn a_missing_tile_may_be_the_gaps_home_which_the_goal_can_name() {
    let (board, goal) = (
        [[1, 2, 3], [4, 0, 5], [6, 8, 7]],
        [[1, 2, 3], [4, 0, 5], [6, 7, 8]],
    );
    assert_eq!(answers("1 2 3/4 _ 6/7 9 8"), [json!([board, goal])]);
    run(&["check", "1 2 3/4 _ 6/7 9 8"], "").fails_with(&["--goal gap-at-4"]);

    let named = run(
        &["check", "--json", "-g", "gap-at-4", "1 2 3/4 5 6/7 8 0"],
        "",
    );
    assert_eq!(named.objects()[0]["goal"], json!(goal));
    run(&["check", "-g", "gap-at-4", "1 2/3 0"], "").fails_with(&["from 0 to 3"]);
}

#[test]
fn a_goal_of_letters_is_spelled_out_even_if_they_are_in_order() {
    let answers = answers("# listed downwards\nstart: T E/_ A\ngoal: A E/_ T");
    assert_eq!(answers[1], json!([[[3, 2], [0, 1]], [[1, 2], [0, 3]]]));
}

#[test]
fn ignored_words_and_comments_are_named_before_the_verdict() {
    let out = run(&["check"], "My toy fell upside down\n1 2 # oops\n3 0").out;
    let (before, _) = out.split_once("Solvable").unwrap();
    has(
        before,
        &["“My toy fell upside down” left out", "oops” left out"],
    );
}
