//! Texts that fuzzing found to panic, to be misread, or to give a question with no answer.

use sliding_core::{Reading, read, read_pasted};

use super::{all_read_as, all_refused};

#[test]
fn a_width_of_nothing_is_refused() {
    assert!(read("□/b", "standard", Some(0)).is_err());
    assert!(read("1 2 3 0", "standard", Some(0)).is_err());
}

#[test]
fn numbers_that_only_count_up_by_chance_are_no_headings() {
    all_read_as("1 2 3/4 0 5", &["[/* 0 */ [1,2,3],\n /* 1 */ [4,0,5]]"]);
    let own = "9 3 1 6/10 5 0 2/11 4 8 7";
    all_read_as(own, &[own]);
    all_read_as("1 0 4/2 5 3", &["Level 3\n2 3\n1 0 4\n2 5 3"]);
}

#[test]
fn no_part_of_a_faulty_board_passes_for_a_smaller_one() {
    all_refused(&[
        ("1;2;#NAME?\n3;0;#NAME?", "#NAME?"),
        ("_a/ac", "A is repeated"),
    ]);
}

#[test]
fn repeated_tiles_that_are_run_together_keep_their_rows() {
    for (board, goal) in [
        ("NO/O_", "ON/O_"),
        ("61/_6", "16/6_"),
        ("2232/_222", "2222/223_"),
    ] {
        let shape = read(board, goal, None).expect(board).puzzle.shape();
        assert_eq!((shape.rows(), shape.squares()), (2, board.len() - 1));
    }
}

#[test]
fn a_small_board_with_a_guessed_gap_is_confirmed_if_anything_is_left_out() {
    let reading = read_pasted("-5\n3-2\n4-1", None, None).unwrap();
    assert_eq!((reading.ignored.len(), &reading.ignored[0]), (1, &(0..2)));
}

#[test]
fn a_goal_in_doubt_is_a_fault_as_no_choice_can_answer_it() {
    let fault = read_pasted("1 2 3/4 5 0", Some("1 2 3\n4 5 0\nsix seven 8"), None).unwrap_err();
    assert!(fault.is_about_goal() && fault.choices().is_empty());
    assert!(fault.to_string().ends_with("Give its rows alone."));
}

#[test]
fn spans_lie_in_the_text_that_was_given() {
    for text in ["起?board=始65021487数", "?board=始+1+2+3+4+5+0+数"] {
        let readings: Vec<Reading> = match read_pasted(text, None, None) {
            Ok(reading) => vec![reading],
            Err(error) => Vec::from_iter(error.choices().iter().map(|it| it.reading.clone())),
        };
        for span in readings
            .iter()
            .flat_map(|it| it.rows.iter().chain(&it.ignored))
        {
            assert!(text.get(span.clone()).is_some(), "{text}: {span:?}");
        }
    }
}
