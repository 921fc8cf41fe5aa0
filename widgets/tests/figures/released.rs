//! Links and stored records as they were released. These strings must never be edited: they are in
//! people's messages and browsers.

use sliding_widgets::formats::{FigureName, History, PageMemory, Query};

use crate::support::{Driver, FOURTEEN_FIFTEEN, checker, figure};

const BOARD: &str = "will-it-slide:board";
const GAME: &str = "will-it-slide:game";
const LADDER: &str = "will-it-slide:ladder";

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
        let entry = Query::default().with("0", &record).encode();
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
    let record = "v=1&board=1,2,3/4,5,6/0,7,8&goal=gap-first&level=3&path=6,0,2&at=2";
    assert_eq!(game.act("redo", "").stored(GAME).unwrap(), record);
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

#[test]
fn version_2_snapshots_open_whole() {
    let mut checker = checker();
    checker.figure.resume(History::new(
        "squares=size%3D3x3%26under%3D1-2-x-x-x-x-x-x-x%26start%3D2%26keys%3D3%2B45\
         &ownership=3&goal=spiral&goal-from=reader&pad=yes"
            .into(),
    ));
    assert_eq!(checker.squares(), "1 2 3 _ 4 5");
    checker.keys("678").says("for the spiral goal");

    let mut game = game();
    game.figure.resume(History::new(
        "board=1,2,3/0,4,6/7,5,8&level=2&path=3,4&at=1&watched=yes&route-from=1,2,3,0,4,6,7,5,8\
         &route=4,5,8&bound=3&following=yes&speed=1&notation=0"
            .into(),
    ));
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
