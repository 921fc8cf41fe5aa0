//! The picture puzzle.

use sliding_widgets::runtime::Event;

use crate::support::{Driver, figure};

#[test]
fn twins_that_traded_places_take_them_back_when_unmarked() {
    let mut picture = figure("picture", &[("board", "2 1 3/4 5 0")]);
    picture
        .act("stage", "twins")
        .tap(3)
        .tap(4)
        .act("stage", "check")
        .act("confirm", "")
        .says("must trade places");
    picture
        .act("stage", "check")
        .tap(0)
        .tap(1)
        .act("stage", "twins")
        .tap(3)
        .tap(3)
        .act("stage", "check")
        .act("confirm", "");
    assert_eq!(picture.board(), "1 2 3/4 5 0");
}

#[test]
fn confirming_twins_changes_no_piece_that_the_reader_sees() {
    let pieces = |html: String| {
        html.split("--home-x")
            .skip(1)
            .map(|piece| piece[..13].to_string())
            .collect::<Vec<_>>()
    };
    let mut picture = figure("picture", &[("board", "2 1 3/4 5 0")]);
    let before = pieces(
        picture
            .act("stage", "twins")
            .tap(0)
            .tap(1)
            .act("stage", "check")
            .html(),
    );
    assert_eq!(picture.act("confirm", "").board(), "1 2 3/4 5 0");
    assert_eq!(pieces(picture.html()), before);
    assert!(
        !picture.text().contains("must trade places"),
        "it is solved already"
    );
}

#[test]
fn coming_back_to_the_toy_plays_no_old_glide() {
    let mut picture = figure("picture", &[("board", "2 1 3/4 5 0")]);
    assert!(
        picture
            .act("stage", "check")
            .tap(0)
            .tap(1)
            .html()
            .contains("--from")
    );
    assert!(
        !picture
            .act("stage", "twins")
            .act("stage", "check")
            .html()
            .contains("--from")
    );
}

#[test]
fn a_look_at_another_step_keeps_the_verdict_and_the_route() {
    for step in ["finished", "toy-photo", "check", "missing", "twins"] {
        let mut picture = figure("picture", &[("board", "4 1 2/5 0 3")]);
        picture.act("show", "").act("step", "").says("Move 2 of");
        assert_eq!(picture.act("stage", step).verdict(), "none");
        picture.act("stage", "arrange").says("Move 2 of");
        picture
            .act("stage", "check")
            .act("confirm", "")
            .says("Move 2 of");
    }
}

#[test]
fn under_a_verdict_a_drag_exchanges_nothing_and_a_correction_withdraws_it() {
    let mut picture = figure("picture", &[("board", "4 1 2/5 0 3")]);
    picture.act("hint", "").send(Event::Drag(0, 1));
    assert_eq!(picture.says("Slide").board(), "4 1 2/5 0 3");
    picture.act("stage", "check").send(Event::Drag(0, 1));
    assert_eq!(picture.act("stage", "arrange").verdict(), "none");
}

#[test]
fn a_new_size_keeps_the_gap_that_was_chosen() {
    for (cell, goal) in [(0, "0 1 2/3 4 5/6 7 8"), (2, "1 2 3/4 5 6/0 7 8")] {
        let mut picture = figure("picture", &[("board", "1 2/3 0")]);
        picture.act("stage", "missing").tap(cell).act("size", "3");
        assert_eq!(picture.act("confirm", "").goal(), goal);
    }
}

/// A 3×3 whose pieces on these homes are paired, in this order.
fn with_twins(board: &str, homes: &[usize]) -> Driver {
    let mut picture = figure("picture", &[("board", board)]);
    picture.act("stage", "twins");
    for &home in homes {
        picture.tap(home);
    }
    picture.act("stage", "check").act("confirm", "");
    picture
}

#[test]
fn two_pairs_of_twins_stay_two_pairs() {
    let mut exchanged = with_twins("7 2 3/4 5 6/1 8 0", &[0, 1, 6, 7]);
    assert!(!exchanged.says("Solvable").text().contains("Solved"));
    with_twins("2 1 3/4 5 6/8 7 0", &[0, 1, 6, 7]).says("Solved");
}

#[test]
fn three_twins_among_their_own_homes_are_solved_already() {
    for board in ["2 3 1/4 5 6/7 8 0", "3 2 1/4 5 6/7 8 0"] {
        with_twins(board, &[0, 1, 1, 2]).says("Solved");
    }
}

#[test]
fn tapping_the_gap_already_chosen_loses_nothing() {
    let mut picture = figure("picture", &[("board", "2 1 3/4 5 0")]);
    picture.act("stage", "missing").tap(5).act("stage", "check");
    assert_eq!(picture.act("confirm", "").board(), "2 1 3/4 5 0");
}
