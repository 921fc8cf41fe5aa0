//! Links and stored records as they were released. These strings must never be edited: they are in
//! people's messages and browsers.

use serde_json::Value as Json;
use sliding_widgets::formats::{FigureName, PageMemory, Query, Record, link};

use crate::support::{BOARD, Driver, FOURTEEN_FIFTEEN, GAME, LADDER, checker, figure};

fn game() -> Driver {
    figure("play", &[("board", FOURTEEN_FIFTEEN), ("ladder", "yes")])
}

#[test]
fn links_open_their_board_and_goal() {
    for (query, board, goal) in [
        (
            "?board=1,2,3/4,5,6/8,7,0",
            "1 2 3/4 5 6/8 7 0",
            "1 2 3/4 5 6/7 8 0",
        ),
        ("?board=1,2/3,0&goal=gap-first", "1 2/3 0", "0 1/2 3"),
        ("?board=1,2/3,0&goal=spiral&for=play", "1 2/3 0", "1 2/0 3"),
        ("?board=1,2/3,0&goal=3,1/0,2", "1 2/3 0", "3 1/0 2"),
        (
            "?goal=standard&board=1%2C2%2F0%2C3&highlight=tile",
            "1 2/0 3",
            "1 2/3 0",
        ),
        ("?board=1+2+3/4+_+5", "1 2 3/4 0 5", "1 2 3/4 5 0"),
        ("?board=1,2,3,4,0,5&width=2", "1 2/3 4/0 5", "1 2/3 4/5 0"),
        ("?board=413705826", "4 1 3/7 0 5/8 2 6", "1 2 3/4 5 6/7 8 0"),
        ("?board=1,0,2/", "1 0 2/", "1 2 0/"),
        ("?board=NO/O_&goal=ON/O_", "1 3/2 0", "2 1/3 0"),
    ] {
        for mut figure in [checker(), game()] {
            figure.open_link(query);
            assert_eq!([figure.board(), figure.goal()], [board, goal], "{query}");
        }
    }
}

#[test]
fn a_link_that_needs_no_parser_is_read_as_the_parser_would() {
    let mut canonical = 0;
    for board in [
        "1,2/3,0", "1,2,3,0", "1,2,3,0/", "1/0/2", "1,2/3,4", "1,2/3,", "1,2,3/0", "01,2/3,0",
    ] {
        for rest in [
            "",
            "&goal=spiral",
            "&goal=3,1/0,2",
            "&goal=3,1,0,2",
            "&go",
            "&goal=",
            ").",
            "&for=play",
            "&width=2",
        ] {
            let query = format!("?board={board}{rest}");
            if let Some(puzzle) = link::canonical(&query) {
                assert_eq!(
                    sliding_core::read_link(&query).unwrap().puzzle,
                    puzzle,
                    "{query}"
                );
                canonical += 1;
            }
        }
    }
    assert_eq!(canonical, 10);
}

#[test]
fn links_are_written_as_released() {
    for (goal, link) in [
        ("standard", "index.html?board=3,1/0,2"),
        ("gap-first", "index.html?board=3,1/0,2&goal=gap-first"),
        ("2 1/0 3", "index.html?board=3,1/0,2&goal=2,1/0,3"),
    ] {
        let mut checker = figure("checker", &[("board", "3 1/0 2"), ("goal", goal)]);
        assert_eq!(checker.act("copy-link", "").copied_link(), link);
    }
}

#[test]
fn a_worksheets_number_gives_the_boards_that_it_gave() {
    let html = figure(
        "worksheet",
        &[("size", "3x3"), ("count", "3"), ("seed", "1880")],
    )
    .html();
    let labels = html
        .split("aria-label=\"")
        .filter_map(|it| it.split_once(", row "));
    assert_eq!(
        Vec::from_iter(labels.map(|(face, _)| face)).join(" "),
        "3 5 8 4 6 2 7 1 gap 1 6 8 5 2 3 gap 4 7 5 8 1 2 4 3 6 7 gap"
    );
}

#[test]
fn a_version_1_board_opens_whole() {
    for (record, board, goal) in [
        ("v=1&board=2,1/3,0", "2 1/3 0", "1 2/3 0"),
        ("v=1&board=1,2/0,3&goal=spiral", "1 2/0 3", "1 2/0 3"),
        (
            "v=1&board=1,2,3/4,0,5&goal=5,4,3/2,1,0",
            "1 2 3/4 0 5",
            "5 4 3/2 1 0",
        ),
        ("v=1&board=2,0,1/", "2 0 1/", "1 2 0/"),
    ] {
        let mut offered = checker();
        offered.restore(BOARD, record).act("use-mine", "");
        assert_eq!([offered.board(), offered.goal()], [board, goal], "{record}");
        let mut reloaded = checker();
        let entry = format!("0={}", record.replace('&', "%26"));
        let memory = PageMemory::recall(Some(&entry), None, 1);
        let name = FigureName::new("checker", 0, "");
        reloaded.figure.resume(memory.history(&name).unwrap());
        assert_eq!(
            [reloaded.board(), reloaded.goal()],
            [board, goal],
            "{record}"
        );
    }
}

#[test]
fn a_version_1_game_opens_whole() {
    let mut game = game();
    game.restore(
        GAME,
        "v=1&board=1,2,3/4,5,6/0,7,8&goal=gap-first&level=3&path=6,0,2&at=1",
    );
    assert_eq!(
        game.says("2 moves").says("gap-first").board(),
        "0 2 3/1 5 6/4 7 8"
    );
    assert_eq!(
        game.act("redo", "").says("Level 3").board(),
        "2 3 0/1 5 6/4 7 8"
    );
    assert_eq!(
        game.act("undo", "").act("undo", "").board(),
        "1 2 3/4 5 6/0 7 8"
    );
}

#[test]
fn a_version_1_ladder_opens_whole() {
    let mut game = game();
    game.restore(LADDER, "v=1&3x3=21&4x4=5&1x3=4&12x2=1");
    game.restore(GAME, "v=1&board=1,2,3/4,5,6/7,0,8&level=4&path=7&at=0");
    assert_eq!(game.html().matches("sliding-cleared").count(), 2);
    assert_eq!(
        game.tap(8).stored(LADDER).unwrap(),
        "v=1&4x4=5&1x3=4&12x2=1&3x3=214"
    );
}

fn resume_version_2(driver: &mut Driver, kind: &str, snapshot: &str) {
    let escaped = |text: &str| text.replace('%', "%25").replace('&', "%26");
    let history = escaped(&format!("present={}", escaped(snapshot)));
    let page = PageMemory::recall(Some(&format!("v=2&{kind}-0-123={history}")), None, 1);
    driver
        .figure
        .resume(page.history(&FigureName::new(kind, 0, "")).unwrap());
}

#[test]
fn version_2_snapshots_open_whole() {
    let mut checker = checker();
    resume_version_2(
        &mut checker,
        "checker",
        "squares=size%3D3x3%26under%3D1-2-x-x-x-x-x-x-x%26start%3D2%26keys%3D3%2B45\
         &ownership=3&goal=spiral&goal-from=reader&pad=yes",
    );
    assert_eq!(checker.squares(), "1 2 3 _ 4 5");
    checker.keys("678").says("for the spiral goal");

    let mut game = game();
    resume_version_2(
        &mut game,
        "play",
        "board=1,2,3/0,4,6/7,5,8&level=2&path=3,4&at=1&watched=yes&route-from=1,2,3,0,4,6,7,5,8\
         &route=4,5,8&bound=3&following=yes&speed=1&notation=0",
    );
    game.says("Slide 5 up Move 2 of 3");
}

#[test]
fn a_version_1_picture_opens_whole() {
    let mut picture = figure("picture", &[("board", "1 2/3 0")]);
    picture.restore(
        "will-it-slide:picture",
        "v=1&board=2,1,3/4,0,5&path=4&at=0&twins=3,4&renumbering=&traded=&unsure=1&speed=1\
         &notation=0&step=3&finished=id%3D7%26width%3D40%26height%3D30%26corners%3D1,2,900,0,999,800,0,990",
    );
    assert_eq!(
        picture.count("--sliding-photo-7-1-2-900-0-999-800-0-990"),
        1
    );
    assert_eq!(picture.count("sliding-unsure"), 1);
    picture.act("confirm", "").says("must trade places");
}

/// Each line is one figure of a release's guide, used at random in Chromium and then reloaded. It
/// has what the browser had stored, the figure's `data-setup`, and what the figure then showed.
const RECORDINGS: [&str; 2] = [
    include_str!("stored/0f37ea6.jsonl"),
    include_str!("stored/f4fbbf4.jsonl"),
];

/// Opens a figure as its page would, with the history entry or in a new tab.
fn reopen(case: &Json, entry: Option<&str>) -> Driver {
    let kind = case["kind"].as_str().unwrap();
    let fence = Query::decode(case["fence"].as_str().unwrap());
    let mut driver = figure(kind, &Vec::from_iter(fence.fields()));
    let stored = |key: &str| case["local"][key].as_str().map(String::from);
    for key in Record::KEYS {
        driver.restore(key, &stored(key).unwrap_or_default());
    }
    match PageMemory::recall(entry, None, 1).history(&FigureName::new(kind, 0, "")) {
        Some(history) => driver.figure.resume(history),
        None => driver.figure.reopen(false, &stored),
    }
    driver
}

#[test]
fn what_each_release_stored_in_a_browser_opens_whole() {
    for line in RECORDINGS.into_iter().flat_map(str::lines) {
        let case: Json = serde_json::from_str(line).unwrap();
        let driver = reopen(&case, case["entry"].as_str());
        assert_eq!(driver.board(), case["board"], "{line}");
        assert_eq!(driver.verdict(), case["verdict"], "{line}");
        assert_eq!(driver.squares(), case["squares"], "{line}");
        // A snapshot that cannot be loaded gives the fence's figure.
        assert!(driver.is_changed(), "{line}");
        let is_in_game = case["local"][GAME].is_string() && case["board"] != "";
        if is_in_game || driver.count("--sliding-photo") > 0 {
            let in_new_tab = reopen(&case, None);
            assert_eq!(in_new_tab.squares(), case["squares"], "{line}");
        }
    }
}
