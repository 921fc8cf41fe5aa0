//! Figures that follow the reader's board, and captions that belong to their example.

use sliding_lessons::cases::Whose;
use sliding_widgets::figures::KINDS;
use sliding_widgets::runtime::Effect;

use crate::support::{BOARD, Driver, FOURTEEN_FIFTEEN, checker, figure};

const EXAMPLE: &str = "4 1 3/7 0 5/8 2 6";
const MINE: &str = "v=1&board=1,2,3/4,0,5&goal=spiral";
const NEWER: &str = "v=1&board=2,1/3,0";

fn follower(kind: &str) -> Driver {
    figure(kind, &[("board", EXAMPLE), ("yours", "yes")])
}

#[test]
fn every_kind_that_can_follow_opens_on_the_readers_board_and_goal() {
    for kind in KINDS.iter().filter(|kind| kind.can_follow()) {
        let mut lesson = follower(kind.name);
        lesson.says("you have entered no board");
        assert_eq!(lesson.figure.whose(), Whose::Example);
        lesson.restore(BOARD, MINE).says("Your board");
        assert_eq!(
            [lesson.board(), lesson.goal()],
            ["1 2 3/4 0 5", "1 2 3/0 5 4"]
        );
        assert_eq!(lesson.figure.whose(), Whose::Yours, "{}", kind.name);
        assert!(!lesson.figure.shows_example());
        assert!(lesson.undo().board() != EXAMPLE && lesson.count("use-mine") == 0);
    }
}

#[test]
fn work_in_a_lesson_is_on_a_copy_and_reset_returns_to_the_readers_board() {
    let mut slides = follower("slides");
    assert_eq!(slides.restore(BOARD, MINE).tap(1).stored(BOARD), None);
    assert_eq!(slides.figure.whose(), Whose::Yours);
    assert_eq!(slides.act("reset", "").board(), "1 2 3/4 0 5");

    let mut swap = follower("swap");
    assert_eq!(swap.restore(BOARD, MINE).tap(0).tap(1).stored(BOARD), None);
    assert_eq!(swap.says("Changed here").figure.whose(), Whose::Other);
}

#[test]
fn a_reload_keeps_the_work_until_there_is_a_newer_board_and_then_undo_does() {
    let mut slides = follower("slides");
    let slid = slides.restore(BOARD, MINE).tap(1).board();
    let reopened = |record, from: &Driver| {
        let mut lesson = follower("slides");
        lesson.restore(BOARD, record);
        lesson.figure.resume(from.figure.history().clone());
        lesson
    };
    assert_eq!(reopened(MINE, &slides).board(), slid);
    let mut newer = reopened(NEWER, &slides);
    assert_eq!(newer.board(), "2 1/3 0");
    assert_eq!(newer.undo().reloaded().board(), slid);

    slides.example("?board=3,1/0,2").says("not your board");
    assert_eq!(reopened(MINE, &slides).board(), "3 1/0 2");
}

#[test]
fn a_board_that_the_figure_cannot_show_is_told_so_and_still_has_its_sentences() {
    let mut cycles = follower("cycles");
    cycles.restore(BOARD, "v=1&board=2,1,0/").says("single row");
    assert_eq!(
        (cycles.verdict(), cycles.figure.whose()),
        ("unsolvable", Whose::Yours)
    );
    cycles.restore(BOARD, MINE).says("Swaps needed");
}

#[test]
fn a_board_can_be_entered_in_a_lesson() {
    let mut lesson = follower("inversions");
    lesson.act("enter", "").keys("12345").says("Cancel");
    assert_eq!(lesson.reloaded().verdict(), "none");
    assert_eq!(lesson.reloaded().act("leave", "").board(), EXAMPLE);
    let stored = lesson.keys("6870").stored(BOARD);
    assert_eq!(stored.unwrap(), "v=1&board=1,2,3/4,5,6/8,7,0");
    lesson.says("Use it").act("leave", "").says("Next tile");
    assert_eq!(lesson.says("Your board").board(), "1 2 3/4 5 6/8 7 0");
    assert!(lesson.effects.contains(&Effect::RevealFigure));
}

#[test]
fn the_first_checker_takes_a_board_that_was_entered_since() {
    let mut front = checker();
    front.paste("3 1/0 2").restore(BOARD, NEWER);
    assert!(front.figure.take_newer_board());
    assert_eq!(front.board(), "2 1/3 0");
    assert_eq!(front.undo().board(), "3 1/0 2");
}

#[test]
fn a_caption_stays_through_slides_and_steps_aside_for_anything_else() {
    let board = ("board", FOURTEEN_FIFTEEN);
    for kind in [
        "play",
        "slides",
        "leap",
        "cycles",
        "attempt",
        "route",
        "inversions",
    ] {
        let mut lesson = figure(kind, &[board]);
        assert!(
            lesson.tap(14).act("next", "").wait().figure.shows_example(),
            "{kind}"
        );
    }
    for kind in KINDS.iter().filter(|kind| kind.can_follow()) {
        let mut lesson = figure(kind.name, &[board]);
        lesson.restore(BOARD, MINE);
        assert!(lesson.figure.shows_example());
        assert!(
            !lesson.act("use-mine", "").figure.shows_example(),
            "{}",
            kind.name
        );
    }
    type Change = fn(&mut Driver) -> &mut Driver;
    let changes: [(&str, Change); 9] = [
        ("checker", |it| it.keys("2")),
        ("verify", |it| it.act("moves", "14")),
        ("graph", |it| it.act("link", "3")),
        ("strings", |it| it.tap(0).tap(1)),
        ("hops", |it| it.tap(0).tap(1)),
        ("swap", |it| it.tap(0).tap(1)),
        ("rule", |it| it.tap(0)),
        ("compare", |it| it.act("goal", "spiral")),
        ("census", |it| it.act("run", "2x3")),
    ];
    for (kind, change) in changes {
        let mut lesson = figure(kind, &[board, ("size", "2x2")]);
        assert!(
            !change(&mut lesson).reloaded().figure.shows_example(),
            "{kind}"
        );
        assert!(lesson.act("reset", "").figure.shows_example(), "{kind}");
    }
}

#[test]
fn no_figure_explains_a_single_row_by_parity() {
    for kind in KINDS
        .iter()
        .filter(|kind| kind.can_follow() || kind.name == "checker")
    {
        for line in ["2,3,1,0/", "1/0/2/3"] {
            let mut lesson = figure(kind.name, &[("board", EXAMPLE)]);
            let text = lesson
                .example(&format!("?board={line}"))
                .act("sum", "")
                .text();
            let text = text.to_lowercase();
            for word in ["even", "odd", "parity"] {
                assert!(!text.contains(word), "{}: {text}", kind.name);
            }
        }
    }
    let strip = figure("strip", &[("board", "2 3 1 0/"), ("count", "total")]);
    assert!(!strip.text().contains("even"));
}
