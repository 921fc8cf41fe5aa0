//! Figures while the engine is on its way, and when it never comes.

use sliding_widgets::engine::{self, Engine};
use sliding_widgets::runtime::{Effect, Event};

use crate::support::{BOARD, Driver, FOURTEEN_FIFTEEN, checker, figure};

const NOT_LOADED: &str = "has not loaded";

fn game() -> Driver {
    figure("play", &[("board", "1 2 3/0 4 6/7 5 8"), ("ladder", "yes")])
}

fn settle(driver: &mut Driver, engine: Engine) -> &mut Driver {
    engine::set(engine);
    driver.send(Event::EngineSettled)
}

#[test]
fn a_paste_waits_in_the_box_with_no_verdict_and_is_one_step() {
    let mut checker = checker();
    checker.keys("517");
    engine::set(Engine::Pending);
    assert!(
        checker
            .paste("2 1/3 0")
            .effects
            .contains(&Effect::LoadEngine)
    );
    assert_eq!(checker.says("Loading").verdict(), "none");
    assert_eq!(checker.reloaded().count("2 1/3 0"), 1);
    assert_eq!(checker.count("sliding-pad"), 0);

    settle(&mut checker, Engine::default()).says("Undo brings back");
    assert_eq!(checker.stored(BOARD).unwrap(), "v=1&board=2,1/3,0");
    assert!(!checker.text().contains("Loading"));
    assert_eq!(checker.undo().squares(), "5 1 7");
}

#[test]
fn nothing_that_was_meant_for_the_old_board_reaches_a_pasted_one() {
    let mut checker = checker();
    engine::set(Engine::Pending);
    checker
        .paste("2 1/3 0")
        .act("swap", "")
        .act("read", "")
        .act("read", "");
    assert_eq!(settle(&mut checker, Engine::default()).board(), "2 1/3 0");
}

#[test]
fn a_text_that_is_edited_while_it_waits_is_not_read_unasked() {
    let mut checker = checker();
    engine::set(Engine::Pending);
    checker
        .paste("1 2 3/4 0 5")
        .act("text", "1 2 3/4 0 5/6 7 8");
    assert_eq!(settle(&mut checker, Engine::default()).verdict(), "none");
    assert_eq!(checker.act("read", "").board(), "1 2 3/4 0 5/6 7 8");
}

#[test]
fn a_game_goes_on_while_a_hint_waits_and_a_paste_is_one_step() {
    let mut game = game();
    engine::set(Engine::Pending);
    assert_eq!(game.act("hint", "").tap(0).board(), "0 2 3/1 4 6/7 5 8");
    assert!(!game.text().contains("Loading"));
    assert_eq!(game.paste("2 1/3 0").verdict(), "none");
    assert_eq!(settle(&mut game, Engine::default()).board(), "2 1/3 0");
    assert_eq!(game.undo().board(), "0 2 3/1 4 6/7 5 8");
}

#[test]
fn a_text_that_the_engine_never_came_for_stays_in_its_box() {
    let mut checker = checker();
    engine::set(Engine::Pending);
    checker.keys("517").paste("2 1/3 0");
    settle(&mut checker, Engine::Failed).says(NOT_LOADED);
    assert_eq!(checker.verdict(), "none");
    assert_eq!(checker.reloaded().undo().squares(), "5 1 7");

    engine::set(Engine::Pending);
    let mut checker = checker.reloaded();
    checker.act("read", "");
    assert_eq!(settle(&mut checker, Engine::default()).board(), "2 1/3 0");
}

#[test]
fn a_hint_waits_for_the_engine_or_says_that_it_did_not_come() {
    let mut game = game();
    engine::set(Engine::Pending);
    game.act("hint", "");
    assert_eq!(
        settle(&mut game, Engine::Failed).says(NOT_LOADED).board(),
        "1 2 3/0 4 6/7 5 8"
    );

    engine::set(Engine::Pending);
    game.act("hint", "");
    settle(&mut game, Engine::default()).says("Slide 4 left");
    assert!(!game.text().contains(NOT_LOADED));
}

#[test]
fn our_own_links_and_snapshots_need_no_engine() {
    let [mut checker, mut game] = [checker(), game()];
    checker.paste("My toy\n2 1\n3 x");
    game.act("show", "");
    engine::set(Engine::Failed);
    checker.reloaded().says("x read as the gap");
    assert_eq!(game.reloaded().act("step", "").board(), "1 2 3/4 0 6/7 5 8");
    let link = format!("?board={}&goal=spiral", FOURTEEN_FIFTEEN.replace(' ', ","));
    assert_eq!(
        checker.open_link(&link).says("spiral").board(),
        FOURTEEN_FIFTEEN
    );
}
