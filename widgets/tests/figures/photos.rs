//! The picture puzzle, from the reader's photos.

use sliding_widgets::formats::Shelf;
use sliding_widgets::formats::shot::{set_album, worth_keeping};
use sliding_widgets::runtime::{Effect, Event};

use crate::support::{Driver, PICTURE, figure, photo};

const GAP: usize = 9;
const SOLVED: [usize; 9] = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const SCRAMBLED: [usize; 9] = [3, 0, 2, 6, GAP, 4, 1, 7, 5];

/// A 3×3 of 90 pixels a side. The pieces from the first homes, so many, are the same blue.
fn image(homes: [usize; 9], blank: usize) -> Vec<u8> {
    let pixel = |at: usize| {
        let (x, y) = (at % 90, at / 90);
        let home = homes[y / 30 * 3 + x / 30];
        let spot = (home * 9 + y % 30 / 10 * 3 + x % 30 / 10 + 1).pow(2) * 2_654_435_761;
        match home {
            GAP => [20, 20, 20, 255],
            _ if home < blank => [80, 140, 230, 255],
            _ => [spot >> 24, spot >> 16, spot >> 8, 255].map(|value| value as u8),
        }
    };
    (0..90 * 90).flat_map(pixel).collect()
}

fn images(blank: usize) -> [Vec<u8>; 2] {
    [image(SOLVED, blank), image(SCRAMBLED, blank)]
}

fn with_photos() -> Driver {
    let mut picture = figure("picture", &[("board", "1 2/3 0")]);
    picture
        .act("image", &photo(1))
        .says("How does your toy stand");
    picture.act("toy-image", &photo(2));
    picture
}

fn read(blank: usize) -> Driver {
    let mut picture = with_photos();
    picture.run_job_on(&images(blank));
    picture
}

#[test]
fn two_photos_and_one_look_give_the_verdict() {
    let mut picture = read(0);
    assert_eq!(picture.says("As we read it").verdict(), "none");
    assert_eq!(picture.act("confirm", "").board(), "4 1 3/7 0 5/2 8 6");
}

#[test]
fn a_reading_shows_its_progress_and_can_be_stopped_and_started_again() {
    let mut picture = with_photos();
    assert_eq!(picture.report("progress=40").count("value=\"40\""), 1);
    assert_eq!(picture.act("stop", "").effects, [Effect::StopJob]);
    assert_eq!(picture.act("confirm", "").verdict(), "none");
    picture.act("match", "").run_job_on(&images(0));
    picture.says("As we read it");
}

#[test]
fn after_a_new_size_gap_or_corner_there_is_no_board_until_the_photos_are_read_again() {
    let corrections: [fn(&mut Driver) -> &mut Driver; 4] = [
        |picture| picture.act("rows", "4"),
        |picture| picture.act("stage", "missing").tap(0),
        |picture| {
            picture
                .act("stage", "toy-corners")
                .send(Event::Handle(0, [9, 9]))
        },
        |picture| picture.act("stage", "corners").act("turn", ""),
    ];
    for correct in corrections {
        let mut picture = read(0);
        correct(picture.act("confirm", "").act("stage", "check"));
        assert_eq!(picture.act("confirm", "").verdict(), "none");
        picture.act("stage", "arrange").says("Reading the pieces");
        assert!(!picture.reloaded().text().contains("It matches"));
        assert_eq!(
            picture.undo().act("confirm", "").board(),
            "4 1 3/7 0 5/2 8 6"
        );
    }
}

#[test]
fn a_photo_finds_the_missing_piece_unless_the_reader_has_chosen_it() {
    let images = [image(SOLVED, 0), image([3, 0, 2, 6, GAP, 4, 8, 7, 5], 0)];
    let mut picture = with_photos();
    picture.run_job_on(&images).act("confirm", "");
    assert_eq!(picture.goal(), "1 0 2/3 4 5/6 7 8");

    picture.act("stage", "missing").tap(8).act("stage", "check");
    picture.run_job_on(&images).act("confirm", "");
    assert_eq!(picture.goal(), "1 2 3/4 5 6/7 8 0");
}

#[test]
fn a_turn_of_the_picture_turns_the_reading() {
    let mut picture = read(0);
    picture
        .act("stage", "corners")
        .act("turn", "")
        .act("stage", "check");
    picture.run_job_on(&images(0)).act("confirm", "");
    assert_eq!(picture.goal(), "1 2 3/4 5 6/0 7 8");
}

#[test]
fn doubtful_squares_are_set_beside_the_photos() {
    let mut picture = read(2);
    picture
        .says("Check the 2 pieces")
        .says("Row 1, column 2")
        .says("Row 3, column 1");
    assert_eq!(picture.count("sliding-unsure"), 2);
}

#[test]
fn twins_are_offered_before_any_verdict_by_photo_and_by_hand() {
    let mut by_hand = figure("picture", &[("board", "2 1 3/4 5 6/7 8 0")]);
    by_hand.act("image", &photo(1)).act("by-hand", "");
    by_hand.run_job_on(&images(2)[..1]).tap(4).tap(5);
    let mut by_photo = read(2);
    by_photo.tap(0).tap(2);
    for picture in [&mut by_photo, &mut by_hand] {
        picture.says("Pieces 1 and 2 look identical");
        assert_eq!(picture.act("confirm", "").verdict(), "none");
        picture.act("accept-twins", "").act("confirm", "");
        assert_eq!(picture.verdict(), "solvable");
    }
    by_hand.undo().undo().act("reject-twins", "");
    assert_eq!(by_hand.act("confirm", "").verdict(), "unsolvable");
}

#[test]
fn a_file_that_will_not_open_is_named_if_it_is_a_heic() {
    let mut picture = figure("picture", &[("board", "1 2/3 0")]);
    picture.act("image", "shopping lis").says("not a picture");
    picture.act("image", "\0\0\0\x18ftypheic").says("HEIC");
}

#[test]
fn a_photo_that_is_gone_is_asked_for_and_the_arrangement_kept() {
    let mut picture = read(0);
    picture.act("confirm", "");
    set_album(String::new());
    let mut later = picture.reloaded();
    later.says("no longer on this device");
    set_album("3 3-0-0-1000-0-1000-1000-0-1000".into());
    later.act("image", &photo(3)).run_job_on(&images(0)[..1]);
    assert_eq!(later.act("confirm", "").board(), "4 1 3/7 0 5/2 8 6");
    assert!(!later.text().contains("no longer"));
}

#[test]
fn the_photos_in_use_are_kept_however_many_others_were_tried() {
    let mut picture = read(0);
    for id in 3..40 {
        picture.act("toy-image", &photo(id));
    }
    let shelved = Shelf::Pictures.decode(&picture.stored(PICTURE).unwrap());
    let names = worth_keeping(&shelved.unwrap(), picture.figure.history());
    assert_eq!([&names[0], &names[2], &names[4]], ["1", "39", "38"]);
    assert_eq!(names.len(), 16);
}

#[test]
fn work_on_a_photo_is_stored_until_it_is_forgotten_which_is_offered_even_after_reset() {
    let mut picture = read(0);
    let record = picture.act("confirm", "").stored(PICTURE).unwrap();
    let mut later = figure("picture", &[("board", "1 2/3 0")]);
    assert_eq!(later.restore(PICTURE, &record).board(), picture.board());

    let hidden = "data-action=\"forget\" aria-disabled";
    set_album("1".into());
    assert_eq!(later.act("reset", "").count(hidden), 0);
    assert!(
        later
            .act("forget", "")
            .effects
            .contains(&Effect::ForgetPhotos)
    );
    set_album(String::new());
    assert_eq!(
        (later.undo().board().as_str(), later.count(hidden)),
        ("1 2/3 0", 1)
    );
}
