//! `solve` and `shuffle`.

use serde_json::{Value, json};

use crate::support::{EIGHT_SEVEN, has, run};

fn solved(arguments: &[&str]) -> Value {
    run(&[&["solve", "--json"], arguments].concat(), "")
        .objects()
        .remove(0)
}

#[test]
fn a_route_is_the_tiles_to_slide_or_letters_that_say_what_moves() {
    let answer = solved(&["1 2 3/_ 4 6/7 5 8", "--directions", "gap"]);
    assert_eq!(answer["route"], json!([4, 5, 8]));
    assert_eq!(answer["shortest"], true);
    assert_eq!(answer["gap_moves"], "RDR");
    has(
        &run(&["solve", "1 2 3/_ 4 6/7 5 8", "--directions", "tile"], "").out,
        &["The shortest route: 3 moves.", "The tile moves: L U L"],
    );
    assert_eq!(solved(&["1 2/3 0"])["route"], json!([]));
}

#[test]
fn an_impossible_board_has_no_route_and_the_method_stops_short() {
    let answer = solved(&[EIGHT_SEVEN, "--shortest"]);
    assert_eq!(answer.get("route"), Some(&Value::Null));
    assert_eq!(answer["shortest"], false);
    let staged = run(&["solve", "--method", "2 1 3/4 5 6/7 8 _"], "");
    has(
        &staged.out,
        &[
            "Bring 1 home. Tiles to slide:",
            "as near as slides can come",
        ],
    );
    assert_eq!(staged.status, 1);
}

#[test]
fn an_unproved_route_says_why() {
    let stopped = solved(&[
        "0 15 14 13/12 11 10 9/8 7 6 5/4 3 2 1",
        "--shortest",
        "--time-limit",
        "0",
    ]);
    assert!(stopped["shortest"] == json!(false) && stopped["route"].is_array());
    has(&stopped["notes"].to_string(), &["time limit"]);
    let large = run(&["shuffle", "--width", "5", "--seed", "1"], "").out;
    has(
        &run(&["solve", "--shortest"], large).out,
        &["out of reach", "A route of"],
    );
    run(&["solve", "1 2/3 0", "--time-limit", "soon"], "").fails_with(&["seconds"]);
    run(&["solve"], run(&["shuffle", "--width", "101"], "").out).fails_with(&["10,000 squares"]);
}

#[test]
fn shuffles_pass_the_check_for_their_goal_and_half() {
    for (goal, solvable) in [("spiral", true), ("3 1 0/2 5 4", false)] {
        let mut arguments = vec!["shuffle", "--width", "3", "--count", "50", "--goal", goal];
        if !solvable {
            arguments.push("--unsolvable");
        }
        let boards = run(&arguments, "").out;
        let answers = run(&["solve", "--each-line", "--json", "--goal", goal], boards).objects();
        assert_eq!(answers.len(), 50);
        assert!(answers.iter().all(|answer| answer["solvable"] == solvable));
    }
    run(
        &["shuffle", "--width", "2", "--height", "1", "--unsolvable"],
        "",
    )
    .fails_with(&["single tile"]);
}

#[test]
fn a_seed_always_gives_the_same_boards() {
    assert_eq!(
        run(
            &["shuffle", "--width", "3", "--count", "2", "--seed", "15"],
            ""
        )
        .out,
        "8 6 5/4 7 0/1 2 3\n1 0 4/3 2 5/8 7 6\n"
    );
}

#[test]
fn twins_get_a_route_that_is_never_called_shortest() {
    let words = [
        "R A T E/Y O U R/M I N D/P L A _",
        "--goal",
        "R A T E/Y O U R/M I N D/P A L _",
    ];
    let answer = solved(&[&words[..], &["--shortest"]].concat());
    assert_eq!(answer["solvable"], true);
    assert_eq!(answer["shortest"], false);
    assert_eq!(answer["labels"]["12"], "R");
    has(
        &run(&[&["solve"], &words[..]].concat(), "").out,
        &["trade places", "│  P  L  A  _ │", "Tiles to slide: "],
    );
}

#[test]
fn high_effort_finds_a_shorter_route() {
    let board = run(&["shuffle", "-w", "5", "-s", "1"], "").out;
    let length = |effort| {
        let route = &solved(&[&board, "--effort", effort])["route"];
        route.as_array().unwrap().len()
    };
    assert!(length("high") + 10 <= length("normal"));
}
