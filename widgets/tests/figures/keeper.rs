//! Nothing is lost: Undo, reloads, Use my board, Reset, and the examples in the prose.

use sliding_widgets::formats::{FigureName, History, PageMemory, Query};
use sliding_widgets::runtime::{Event, Grid};

use crate::support::{BOARD, Driver, FOURTEEN_FIFTEEN, GAME, LADDER, checker, figure};

const MINE: &str = "v=1&board=2,1/3,0";

fn game() -> Driver {
    figure("play", &[("board", FOURTEEN_FIFTEEN), ("ladder", "yes")])
}

#[test]
fn a_figure_that_cannot_take_a_board_says_why() {
    let mut quiz = figure("quiz", &[("board", "1 2/3 0")]);
    quiz.restore(BOARD, "v=1&board=2,1,3,0/");
    quiz.act("use-mine", "").says("from 2×2 up");
    assert_eq!(quiz.verdict(), "unsolvable");
    assert_eq!(quiz.undo().board(), "1 2/3 0");
    quiz.example("?board=2,1,3,0/");
    assert_eq!(quiz.reloaded().says("from 2×2 up").board(), "2 1 3 0/");
    assert_eq!(quiz.act("reset", "").board(), "1 2/3 0");
}

#[test]
fn reset_does_not_lose_the_ladder() {
    let mut game = game();
    game.restore(LADDER, "v=1&4x4=13");
    assert_eq!(game.act("reset", "").count("sliding-cleared"), 2);
}

#[test]
fn a_half_typed_board_carries_on_after_a_reload() {
    let mut checker = checker().keys("5 1 7 3 9 2 1").reloaded();
    assert_eq!(checker.keys("1 4").squares(), "5 1 7 3 9 2 11 4");
}

#[test]
fn whatever_replaces_the_readers_board_says_so_and_is_undone_even_after_a_reload() {
    let replacements: [fn(&mut Driver) -> &mut Driver; 7] = [
        |checker| checker.open_link("?board=1,2/3,0"),
        |checker| checker.example("?board=1,2/3,0"),
        |checker| checker.act("size", "3"),
        |checker| checker.act("clear", ""),
        |checker| checker.act("reset", ""),
        |checker| checker.paste("1 2/3 0"),
        |checker| checker.restore(BOARD, MINE).act("use-mine", ""),
    ];
    for replace in replacements {
        let mut checker = checker();
        replace(checker.keys("5,1,7")).says("Undo brings back");
        let replaced = checker.squares();
        let mut checker = checker.reloaded();
        assert_eq!(checker.undo().squares(), "5 1 7");
        assert_eq!(checker.act("redo", "").squares(), replaced);
    }
}

#[test]
fn a_refused_paste_leaves_the_tiles_without_a_verdict_until_it_is_dismissed() {
    let mut checker = checker();
    checker.paste("3 1/2 0").paste("1 1/2 0");
    assert_eq!(
        (checker.squares().as_str(), checker.verdict()),
        ("3 1 2 _", "none")
    );
    assert_eq!(checker.act("goal", "spiral").reloaded().verdict(), "none");
    assert_eq!(checker.act("close-text", "").board(), "3 1/2 0");
}

#[test]
fn a_link_does_not_become_my_board_if_there_is_one_and_undo_finds_that() {
    let key = BOARD;
    let link = "?board=3,1/2,0";
    assert!(checker().open_link(link).stored(key).is_some());
    let mut checker = checker();
    assert_eq!(checker.restore(key, MINE).open_link(link).stored(key), None);
    assert_eq!(checker.undo().board(), "2 1/3 0");
}

#[test]
fn whatever_ends_a_game_can_be_undone_and_the_stored_game_follows() {
    let replacements: [fn(&mut Driver) -> &mut Driver; 8] = [
        |game| game.open_link("?board=1,2,3,4/5,6,7,8/9,10,11,12/13,15,14,0"),
        |game| game.act("new", ""),
        |game| game.act("restart", ""),
        |game| game.act("level", "2"),
        |game| game.act("size", "3"),
        |game| game.act("reset", ""),
        |game| game.paste("1 2/0 3"),
        |game| game.restore(BOARD, MINE).act("use-mine", ""),
    ];
    let stored = |game: &mut Driver| {
        let shelf = Query::decode(&game.stored(GAME).unwrap());
        shelf.get("present").unwrap().to_string()
    };
    for replace in replacements {
        let mut game = game();
        let played = stored(game.keys("↓→"));
        assert_ne!(stored(replace(&mut game)), played);
        let mut game = game.says("Undo brings back").reloaded();
        assert_eq!(stored(game.undo().says("2 moves")), played);
        game.undo().says("1 move");
    }
}

#[test]
fn compare_keeps_a_goal_of_another_size_until_its_start_arrives() {
    let goal = "15 14 13 12/11 10 9 8/7 6 5 4/3 2 1 0";
    let mut compare = figure("compare", &[("board", "1 2 3/4 5 6/7 8 0")]);
    compare.send(Event::Square(Grid::Goal, 0)).paste(goal);
    assert_eq!(compare.says("but the goal has 4 rows").verdict(), "none");
    compare.tap(0).paste(FOURTEEN_FIFTEEN);
    assert_eq!([compare.board(), compare.goal()], [FOURTEEN_FIFTEEN, goal]);
}

#[test]
fn a_damaged_snapshot_gives_the_fences_figure() {
    for snapshot in [
        "",
        "squares=(size=9x9&under=1&start=0)&ownership=reader&goal=standard&side=board",
        "board=1,2/3,0&path=9&at=4&level=0&speed=slow&notation=tiles",
    ] {
        for mut figure in [checker(), game()] {
            figure.figure.resume(History::new(Query::decode(snapshot)));
            assert_eq!(figure.board(), FOURTEEN_FIFTEEN, "{snapshot}");
        }
    }
}

#[test]
fn a_page_is_recalled_from_its_own_visit_and_otherwise_from_the_last() {
    let name = FigureName::new("checker", 0, "board=1");
    let history = |snapshot| History::new(Query::decode(snapshot));
    let written = |visit, snapshot| {
        let mut memory = PageMemory::recall(None, None, visit);
        memory.set_history(&name, &history(snapshot));
        memory.encode()
    };
    let recalled = |entry: Option<&str>, latest: Option<&str>| {
        let memory = PageMemory::recall(entry, latest, 9);
        memory.history(&name)
    };
    let [stale, fresh, later] = [
        written(1, "stale"),
        written(1, "fresh"),
        written(2, "later"),
    ];
    assert_eq!(recalled(Some(&stale), Some(&fresh)), Some(history("fresh")));
    assert_eq!(recalled(Some(&fresh), Some(&later)), Some(history("fresh")));
    assert_eq!(recalled(Some(&fresh), None), Some(history("fresh")));
    assert_eq!(recalled(None, Some(&later)), Some(history("later")));
    assert_eq!(recalled(None, Some(&later.replace("v=3", "v=4"))), None);
    let edited = FigureName::new("checker", 0, "board=2");
    assert_eq!(
        PageMemory::recall(Some(&fresh), None, 9).history(&edited),
        None
    );
}

#[test]
fn undo_takes_back_a_move_among_the_loops() {
    let mut cycles = figure("cycles", &[("board", "2 1/3 0")]);
    assert_eq!(cycles.tap(2).tap(0).reloaded().undo().board(), "2 1/0 3");
}
