//! Notes and errors as values.

use sliding_core::{Cause, Note, Reading, read, read_pasted};

use crate::support::{puzzle, shape};

#[test]
fn a_reading_has_its_notes_as_values_and_in_english() {
    let reading = read("Level three\n1 2\n3 x", "1 2/4 3", None).unwrap();
    let goal_gap = Note::GapMark("4".into());
    assert_eq!(
        reading.assumptions,
        [
            Note::WordsLeftOut("Level three".into()),
            Note::InGoal(Box::new(goal_gap)),
            Note::GapMark("x".into()),
        ]
    );
    assert_eq!(
        reading.notes,
        [
            "“Level three” left out, as not part of the board",
            "in the goal, 4 read as the gap",
            "x read as the gap",
        ]
    );
}

#[test]
fn a_puzzle_alone_makes_a_reading_with_nothing_assumed() {
    let text = "1 2/3 0";
    assert_eq!(
        Ok(Reading::from(puzzle(text, "standard"))),
        read(text, "standard", None)
    );
}

#[test]
fn an_error_knows_whether_the_goal_is_at_fault() {
    let is_about_goal = |board, goal| read(board, goal, None).unwrap_err().is_about_goal();
    for goal in ["snake", "1 2/3 ?!a", "1 1/2 0", "1 2 3/4 5 0"] {
        assert!(is_about_goal("1 2/3 0", goal), "{goal}");
    }
    assert!(is_about_goal("1 1/2 0", "1 2/2 0"));
    assert!(is_about_goal("1 2/2 0", "1 1/2 0"));

    assert!(!is_about_goal("1 2 3/4 goal 6/7 8 0", "spiral"));
    assert!(!is_about_goal("1 1/2 0", "1 2/3 0"));
}

#[test]
fn an_error_gives_its_cause() {
    let widths = Cause::Width(vec![shape(3, 2), shape(2, 3)]);
    for (text, cause) in [
        ("", Cause::NoBoard),
        ("1 2 3/4 5 0\nthen 6 7 8", Cause::MoreRows),
        ("by columns: 1 2/3 0", Cause::Order),
        ("[1, 2, 3, 0] [2, 1, 3, 0]", Cause::SeveralBoards),
        (
            "[1, 2, 3, 0] [2, 1, 3, 0] [0, 1, 2, 3]",
            Cause::SeveralBoards,
        ),
        ("Goal: 0 1/2 3", Cause::OnlyGoal),
        ("1 2 3 4 5 0", widths),
        ("1 1/2 0", Cause::Tiles),
        ("2 1/3 0 to snail", Cause::GoalNeeded),
        ("Start: 1 2/3 0\nGoal: 1 2 3/4 5 0", Cause::Goal),
        ("1 2 3/4 5/6 7 0", Cause::Other),
    ] {
        let error = read_pasted(text, None, None).unwrap_err();
        assert_eq!(*error.cause(), cause, "{text}: {error}");
    }
}
