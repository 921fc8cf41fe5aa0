//! The picture puzzle.

use sliding_widgets::runtime::Effect;

use crate::support::{Driver, PICTURE, figure, photo};

#[test]
fn twins_that_traded_places_take_them_back_when_unmarked() {
    let mut picture = figure("picture", &[("board", "2 1 3/4 5 0")]);
    picture
        .act("stage", "twins")
        .tap(3)
        .tap(4)
        .act("stage", "arrange")
        .act("confirm", "")
        .says("must trade places");
    picture
        .tap(0)
        .tap(1)
        .act("stage", "twins")
        .tap(3)
        .tap(3)
        .act("stage", "arrange")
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
            .act("stage", "arrange")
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
    assert!(picture.tap(0).tap(1).html().contains("--from"));
    assert!(
        !picture
            .act("stage", "twins")
            .act("stage", "arrange")
            .html()
            .contains("--from")
    );
}

#[test]
fn a_visit_to_an_earlier_step_withdraws_the_pictures_verdict() {
    for step in ["finished", "missing", "twins"] {
        let mut picture = figure("picture", &[("board", "2 1 3/4 5 0")]);
        assert_eq!(picture.act("stage", "arrange").verdict(), "unsolvable");
        assert_eq!(
            picture.act("stage", step).act("stage", "arrange").verdict(),
            "none"
        );
    }
}

/// A 3×3 whose pieces on these homes are paired, in this order.
fn with_twins(board: &str, homes: &[usize]) -> Driver {
    let mut picture = figure("picture", &[("board", board)]);
    picture.act("stage", "twins");
    for &home in homes {
        picture.tap(home);
    }
    picture.act("stage", "arrange").act("confirm", "");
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
    picture
        .act("stage", "missing")
        .tap(5)
        .act("stage", "arrange");
    assert_eq!(picture.act("confirm", "").board(), "2 1 3/4 5 0");
}

/// A 2×2 of 40 pixels a side. The pieces from homes 0 and 1 are the same blue.
fn image(homes: [usize; 4]) -> Vec<u8> {
    let pixel = |at: usize| match homes[at / 800 * 2 + at % 40 / 20] {
        0 | 1 => [80, 140, 230, 255],
        2 => [(at % 20 * 12) as u8, 160, 40, 255],
        _ => [20, 20, 20, 255],
    };
    (0..1600).flat_map(pixel).collect()
}

fn read_from_photos() -> Driver {
    let mut picture = figure("picture", &[("board", "1 2/3 0")]);
    picture.act("image", &photo(1));
    picture.act("stage", "missing").tap(3);
    start_matching(&mut picture).run_job_on(&[image([0, 1, 2, 3]), image([2, 0, 3, 1])]);
    picture
}

fn start_matching(picture: &mut Driver) -> &mut Driver {
    picture.act("toy-image", &photo(2)).act("match", "")
}

#[test]
fn a_photo_finds_the_missing_piece_unless_the_reader_has_chosen_it() {
    let patterned = |homes: [usize; 4]| -> Vec<u8> {
        let pixel = |at: usize| match homes[at / 800 * 2 + at % 40 / 20] {
            4 => [20, 20, 20, 255],
            home => [
                (at % 20 * 12) as u8,
                (home * 80) as u8,
                (at / 40 % 20 * home * 4) as u8,
                255,
            ],
        };
        (0..1600).flat_map(pixel).collect()
    };
    let images = [patterned([0, 1, 2, 3]), patterned([3, 2, 0, 4])];
    let mut picture = figure("picture", &[("board", "1 2/3 0")]);
    picture.act("image", &photo(1));
    start_matching(&mut picture)
        .run_job_on(&images)
        .act("confirm", "");
    assert_eq!([picture.board(), picture.goal()], ["3 2/1 0", "1 0/2 3"]);

    picture.act("stage", "missing").tap(3);
    start_matching(&mut picture)
        .run_job_on(&images)
        .act("confirm", "");
    assert_eq!(picture.goal(), "1 2/3 0");
}

#[test]
fn a_photo_marks_doubtful_squares_offers_twins_and_waits_to_be_confirmed() {
    let mut picture = read_from_photos();
    picture
        .says("Check the 2 pieces")
        .says("Pieces 1 and 2 look identical");
    assert_eq!(
        (picture.verdict(), picture.count("sliding-unsure")),
        ("none", 2)
    );
    assert_eq!(
        picture.act("accept-twins", "").act("confirm", "").verdict(),
        "solvable"
    );
}

#[test]
fn work_on_a_photo_is_stored_until_it_is_forgotten() {
    let key = PICTURE;
    let mut picture = read_from_photos();
    let record = picture.act("confirm", "").stored(key).unwrap();
    let mut later = figure("picture", &[("board", "1 2/3 0")]);
    assert_eq!(later.restore(key, &record).board(), picture.board());
    assert!(
        later
            .act("forget", "")
            .effects
            .contains(&Effect::ForgetPhotos)
    );
    assert_eq!(later.undo().board(), "1 2/3 0");
}
