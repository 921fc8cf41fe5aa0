//! Notes and errors as values.

use sliding_core::{Note, Reading, read};

use crate::support::puzzle;

#[test]
fn a_reading_has_its_notes_as_values_and_in_english() {
    let reading = read("Level three\n1 2\n3 x", "1 2/4 3", None).unwrap();
    let goal_gap = Note::GapMark("4".into());
    assert_eq!(
        reading.assumptions,
        [
            Note::TitleLeftOut("Level three".into()),
            Note::GapMark("x".into()),
            Note::InGoal(Box::new(goal_gap.clone())),
        ]
    );
    assert_eq!(
        reading.notes,
        [
            "“Level three” left out, as not part of the board",
            "x read as the gap",
            "in the goal, 4 read as the gap",
        ]
    );
    assert_eq!(reading.assumptions[2].innermost(), &goal_gap);
    assert_eq!(goal_gap.innermost(), &goal_gap);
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
