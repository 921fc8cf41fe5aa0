//! The width and the goal, which are given beside the text.

use sliding_core::read;

use super::WIDE;

#[test]
fn a_width_folds_a_list_but_never_overrules_rows() {
    let board = |text, width| {
        read(text, "standard", Some(width)).map(|reading| reading.puzzle.board().to_string())
    };
    assert_eq!(board("27314065", 4).unwrap(), WIDE);
    assert_eq!(board("1\n0\n3\n2", 2).unwrap(), "1 0/3 2");
    assert_eq!(board("1 0 3 2", 4).unwrap(), "1 0 3 2/");
    assert!(
        board(WIDE, 2)
            .unwrap_err()
            .to_string()
            .contains("the width given is 2")
    );
    assert!(board("27314065", 3).is_err() && board("27314065", 0).is_err());
}

#[test]
fn a_goal_is_a_name_or_a_board_of_the_same_shape() {
    let goal = |text| {
        read(WIDE, text, None)
            .map(|reading| reading.puzzle.target().to_string())
            .map_err(|e| e.to_string())
    };
    assert_eq!(goal("Gap-First").unwrap(), "0 1 2 3/4 5 6 7");
    assert_eq!(goal("76543210").unwrap(), "7 6 5 4/3 2 1 0");
    assert!(
        goal("snake")
            .unwrap_err()
            .contains("No goal is called “snake”")
    );
    assert!(
        goal("1 2/3 4/5 6/7 0")
            .unwrap_err()
            .contains("the goal has 4 rows, 2 columns")
    );
    assert!(
        goal("1 2 3 4/5 6 6 0")
            .unwrap_err()
            .contains("The goal cannot be read. 6 is repeated")
    );
}
