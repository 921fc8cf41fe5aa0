//! The coach's lesson, in each figure that has it.

use proptest::prelude::*;
use sliding_core::{Goal, Puzzle, Shape, Shuffler};
use sliding_widgets::runtime::{Event, Grid};

use crate::support::{Driver, FOURTEEN_FIFTEEN, figure, refusal, seeded};

const TRAPPED: &str = "1 3 2/4 6 5/7 8 0";

fn coached(kind: &str, board: &str, goal: &str) -> Driver {
    let mut driver = figure(kind, &[("board", board), ("goal", goal)]);
    if driver.count("data-part=\"step\"") == 0 {
        driver.act("coach", "");
    }
    driver
}

fn step(driver: &Driver) -> String {
    let html = driver.html();
    let (_, rest) = html.split_once("data-part=\"step\">").unwrap();
    rest.split('<').next().unwrap().into()
}

/// The cells whose squares have this class.
fn marked(driver: &Driver, class: &str) -> Vec<usize> {
    let html = driver.html();
    let squares = html.split("class=\"sliding-square").skip(1);
    let cell_of = |square: &str| {
        let (classes, rest) = square.split_once('"')?;
        let (_, cell) = rest.split('>').next()?.split_once("data-cell=\"")?;
        let is_marked = classes.split(' ').any(|it| it == class);
        cell.split('"').next()?.parse().ok().filter(|_| is_marked)
    };
    squares.filter_map(cell_of).collect()
}

fn take_hint(driver: &mut Driver) -> &mut Driver {
    driver.act("hint", "").act("hint", "")
}

#[test]
fn every_figure_names_the_same_step_and_marks_it() {
    for kind in ["play", "route", "attempt", "picture"] {
        let mut driver = coached(kind, "1 2 0/4 5 6/7 3 8", "standard");
        assert_eq!(
            step(&driver),
            "Park the 2 in the corner, so that the 3 can come in under it."
        );
        let marks = |driver: &Driver| {
            ["sliding-home", "sliding-hint", "sliding-destination"].map(|it| marked(driver, it))
        };
        assert_eq!(marks(&driver), [[0], [1], [2]], "{kind}");
        driver.tap(1).says("Bring the 3 under the parked 2");
        assert_eq!(marks(&driver), [[0], [7], [5]], "{kind}");
        assert_eq!(marked(&driver, "sliding-parked"), [2]);
    }
}

#[test]
fn help_comes_by_degrees() {
    let mut game = coached("play", "4 5 6/7 0 1/8 2 3", "standard");
    let arrows = |game: &Driver| ["gap", "tile"].map(|it| game.count(&format!("-{it}-arrow")));
    assert_eq!(arrows(game.tap(5)), [0, 0]);
    assert_eq!(arrows(game.act("path", "")), [1, 1]);
    assert!(!game.text().contains("Slide 6"));
    game.act("hint", "").says("Slide 6 down");
    assert_eq!(marked(&game, "sliding-in-the-way"), [2]);
    assert_eq!(game.act("hint", "").board(), "4 5 0/7 1 6/8 2 3");
    game.act("show", "").says("Pause").wait().says("Park the 2");
    game.act("play-route", "").wait();
    assert_eq!(game.board(), "1 2 3/4 5 6/7 8 0");
}

#[test]
fn the_way_out_of_a_trap_is_kept_through_a_reload() {
    let mut game = coached("play", TRAPPED, "standard");
    game.says("The 3 is trapped in the 2’s home");
    game.keys("↓→↓")
        .says("because the 3 would be trapped there");
    // The 2 has left the corner, so the board alone would ask for it to be parked.
    assert_eq!(
        step(&game.keys("←↑↑").reloaded()),
        "The 3 could get trapped, so take it two rows away from home before you park the 2."
    );
    game.keys("→↓").reloaded().says("Now park the 2");
    // One slip brings the 3 back, and parking would now walk into the trap again.
    game.tap(7).says("The 3 could get trapped");
    coached("play", "1 2 3/4 7 5/0 8 6", "standard").says("two columns away");
}

#[test]
fn a_pair_waits_while_the_gap_walks_round_it() {
    let mut game = coached("play", "1 5 2/4 0 3/7 8 6", "standard");
    assert_eq!(marked(&game, "sliding-parked"), [2, 5]);
    assert_eq!(marked(game.tap(1), "sliding-hint"), [2, 5]);
    game.says("Slide the 2 into the gap and the 3 after it");
}

#[test]
fn a_twin_on_the_square_is_told_from_the_tile_in_hand() {
    let mut game = coached("play", "RATE/YOUR/MIND/PLA_", "RATE/YOUR/MIND/PAL_");
    game.says("Bring the yellow ");
    assert!(!game.act("play-route", "").wait().text().contains("yellow"));
}

#[test]
fn breaking_what_was_finished_is_allowed_and_named() {
    let mut game = coached("play", "1 2 3/4 8 0/7 6 5", "standard");
    game.tap(2).says("That broke a finished row.");
    game.tap(1).reloaded().says("That broke a finished row.");
    assert!(!game.undo().undo().text().contains("broke"));
    game.tap(3).says("That broke a finished column.");
    assert!(!game.tap(4).text().contains("broke"));

    let mut game = coached("play", "1 0 2/4 5 6/7 3 8", "standard");
    game.tap(0).says("A finished tile has moved.");
    let mut game = coached("play", "1 2 0/4 5 3/8 6 7", "standard");
    assert_eq!(marked(game.tap(5), "sliding-home"), [0, 1, 2]);
    assert!(!game.undo().text().contains("broke"));
}

#[test]
fn an_impossible_board_is_told_its_end_and_offered_the_swap() {
    for kind in ["play", "route", "picture"] {
        let mut driver = coached(kind, "2 1 3/4 5 6/7 8 0", "standard");
        driver.says("The method will end one swap short.");
        assert_eq!(driver.count("data-action=\"swap\""), 0);
        driver.act("play-route", "").wait().says("One swap short");
        driver.says("Lift out the 8 and the 6");
        assert_eq!(marked(&driver, "sliding-repair"), [5, 7]);
        assert_eq!(driver.act("swap", "").board(), "1 2 3/4 5 6/7 8 0");
        assert_eq!(driver.says("Solved").undo().board(), "1 2 3/4 5 8/7 6 0");
    }
}

#[test]
fn another_goals_tiles_go_straight_to_their_own_homes() {
    let route = coached("route", "4 1 3/7 0 5/8 2 6", "gap-first");
    assert!(step(&route).starts_with("Bring the 6 home"));
    assert_eq!(marked(&route, "sliding-destination"), [6]);
    coached("play", "1 2 8/4 5 3/6 7 0", "gap-first").says("the 8 can come in above it");
    coached("play", "TA/C_", "CA/T_").says("until the C is home");
}

#[test]
fn the_coach_stays_for_a_new_game_but_not_for_a_link_or_a_line() {
    let mut game = figure("play", &[("board", TRAPPED), ("ladder", "yes")]);
    let is_on = |game: &Driver| game.count("data-part=\"step\"") == 1;
    assert!(is_on(&game.act("coach", "").act("new", "").reloaded()));
    assert!(!is_on(game.open_link("?board=1,2,3/4,0,5")));
    assert!(!is_on(game.open_link("?board=1,0,2/").act("coach", "")));
    game.act("hint", "").says("Slide 2 left");
}

#[test]
fn a_route_is_written_out_step_by_step() {
    figure("route", &[("board", TRAPPED)])
        .says("so first slide it out. 5 6 3Slide the 2 into the gap")
        .says("can turn in. 5 2 3");
}

#[test]
fn an_attempt_has_a_coach_only_where_the_method_can_do_it() {
    let has_coach = |options: &[_]| figure("attempt", options).count("data-part=\"step\"") == 1;
    let corner = ("board", "1 2 5/4 6 3/7 8 0");
    assert!(has_coach(&[corner, ("locked", "1"), ("aim", "3")]));
    assert!(!has_coach(&[corner, ("locked", "1 2"), ("aim", "3")]));
    assert!(!has_coach(&[corner, ("coach", "no")]));
    assert!(!has_coach(&[("board", FOURTEEN_FIFTEEN)]));
    let why = refusal("attempt", &[corner, ("locked", "2"), ("coach", "yes")]);
    assert!(why.contains("only finished tiles can be locked"));

    let mut odd = figure("attempt", &[("board", "2 1/3 0"), ("coach", "yes")]);
    odd.says("will end one swap short").act("show", "").wait();
    odd.act("show", "").wait().act("swap", "");
    odd.reloaded().says("Done!");
}

#[test]
fn an_attempt_stops_at_its_aim_and_gives_no_verdict() {
    let board = ("board", "2 1 3/4 5 6/7 8 0");
    let mut attempt = figure("attempt", &[board, ("aim", "1")]);
    assert!(!attempt.text().contains("Impossible"));
    let done = attempt.act("show", "").wait().says("Done!").board();
    assert_eq!(take_hint(&mut attempt).board(), done);
}

#[test]
fn a_picture_slides_while_it_is_coached_and_is_arranged_when_it_is_checked() {
    let mut picture = coached("picture", TRAPPED, "standard");
    picture.send(Event::Drag(0, 1));
    assert_eq!(picture.tap(6).board(), "1 3 2/4 6 5/0 7 8");
    picture.act("stage", "check").tap(0).tap(1);
    assert_eq!(picture.verdict(), "none");
}

proptest! {
    #![proptest_config(seeded(24, 27))]

    #[test]
    fn hints_end_the_lesson_whatever_taps_come_between(
        kind in prop::sample::select(&["play", "route"][..]),
        (rows, columns) in (2..5usize, 2..5usize),
        goal in prop::sample::select(Goal::COMMON),
        seed in any::<u64>(),
        turns in prop::collection::vec((0..8usize, 0..16usize), 0..12),
    ) {
        let like = Puzzle::solved(Shape::new(rows, columns).unwrap(), goal.clone()).unwrap();
        let puzzle = Shuffler::new(seed).any(&like);
        let mut driver = coached(kind, &puzzle.board().to_string(), goal.name());
        for (hints, cell) in turns {
            for _ in 0..hints {
                take_hint(&mut driver);
            }
            driver.send(Event::Square(Grid::Game, cell));
        }
        let mut finished = Vec::new();
        for _ in 0..400 {
            let before = driver.board();
            if take_hint(&mut driver).board() == before || driver.board() == driver.goal() {
                break;
            }
            let now = marked(&driver, "sliding-home");
            assert!(finished.iter().all(|cell| now.contains(cell)));
            finished = now;
        }
        if !puzzle.is_solvable() {
            driver.says("One swap short").act("swap", "");
        }
        assert_eq!(driver.board(), driver.goal());
    }
}
