//! What is ordinary round a board is read, and what is not known to be harmless is reported.

use sliding_core::{Reading, read_pasted};

const ROWS: &str = "1 2 3\n4 0 6\n7 5 8";

#[track_caller]
fn reading(text: &str) -> Reading {
    let reading = read_pasted(text, None, None).unwrap_or_else(|error| panic!("{text}: {error}"));
    assert_eq!(
        reading.puzzle.board().to_string(),
        "1 2 3/4 0 6/7 5 8",
        "{text}"
    );
    reading
}

#[track_caller]
fn ignored(text: &str) -> Vec<&str> {
    let spans = reading(text).ignored.into_iter();
    spans.map(|span| &text[span]).collect()
}

#[test]
fn counts_settings_case_numbers_and_timestamps_may_stand_above() {
    let above = "1¦4¦2\n3¦8\n-1¦100\n3 3¦3 3 1000¦Case #3:¦Test case 12¦n=3 k=10¦depth limit 30¦\
                 Posted 2024-09-10 11:12¦2024-09-10T11:12:13Z¦[09:10:11] INFO¦10/09/24¦9/10/11¦\
                 Sep 10, 2024 at 11:12 AM¦1699999999¦My toy fell upside down¦\
                 The last two tiles are reversed";
    for above in above.split('¦') {
        assert!(
            !reading(&format!("{above}\n{ROWS}")).notes.is_empty(),
            "{above}"
        );
    }
}

#[test]
fn a_route_may_stand_below() {
    let routes = "5 8¦5 8 6¦DR¦2 D R¦2\nD R¦down right¦Moves: 5, 8¦['Down', 'Right']¦5 -> 8¦-1¦\
                  5 8 6 3 2 1 4 7 8 5¦0 1 2 3¦(1,1) -> (2,1) -> (2,2)¦1. move 5 up\n2. move 8 left";
    for route in routes.split('¦') {
        assert!(
            !reading(&format!("{ROWS}\n{route}")).notes.is_empty(),
            "{route}"
        );
    }
}

#[test]
fn a_board_may_be_written_twice_or_only_in_a_comment() {
    for again in [
        ROWS,
        "so the line is 1 2 3 4 x 6 7 5 8",
        "123406758",
        "[[1,2,3],[4,0,6],[7,5,8]]",
    ] {
        reading(&format!("{ROWS}\n{again}"));
    }
    for text in [
        "/*\n\n123406758\n\n*/",
        "/*\n * 1 2 3\n * 4 0 6\n * 7 5 8\n */\nint n = 3;",
        "// 1 2 3\n// 4 0 6\n// 7 5 8",
        "# 123406758\nmoves = [(0,1),(1,0),(0,-1),(-1,0)]",
        "# board = [[1,2,3],[4,0,6],[7,5,8]]",
        "-- 1 2 3 4 0 6 7 5 8",
        "<!-- 1 2 3 4 0 6 7 5 8 -->",
    ] {
        reading(text);
    }
}

#[test]
fn labels_and_code_need_no_confirming() {
    for text in [
        ROWS,
        &format!("My puzzle:\n{ROWS}"),
        &format!("Case 3:\n3 3\n{ROWS}\nMoves: 12"),
        &format!("Start:\n{ROWS}\nGoal: spiral"),
        "Row 1: 1 2 3\nRow 2: 4 0 6\nRow 3: 7 5 8",
        "import numpy as np\nfoo = np.array([[1,2,3],[4,0,6],[7,5,8]], dtype=int)  # case 7\nsolve(foo)",
        "static final int[][] TILES = {\n  {1,2,3},\n  {4,0,6},\n  {7,5,8}\n};",
        r#"{"id": 3, "tiles": [1,2,3,4,0,6,7,5,8], "goal": "spiral"}"#,
    ] {
        assert_eq!(ignored(text), [""; 0], "{text}");
    }
}

#[test]
fn other_words_are_reported_with_their_place_and_named_first() {
    let text = format!("Level 3\n{ROWS} # as seen from behind\nverkehrt herum");
    assert_eq!(ignored(&text), ["as seen from behind", "verkehrt herum"]);
    let found = reading(&text);
    let rows = Vec::from_iter(found.rows.iter().map(|span| &text[span.clone()]));
    assert_eq!(rows.join("\n"), ROWS);
    assert!(found.notes[0].contains("“as seen from behind” left out"));
    assert!(found.notes[2].contains("“Level 3” left out"));
    assert_eq!(ignored("baklänges: 1 2 3 4 0 6 7 5 8"), ["baklänges:"]);
    let link = "turned round https://example.org/?board=1,2,3/4,0,6/7,5,8";
    assert_eq!(ignored(link), ["turned round "]);
}

#[test]
fn a_long_text_is_all_reported_though_not_all_quoted() {
    let found = reading(&format!("{}{ROWS}", "so many words\n".repeat(40)));
    assert_eq!((found.ignored.len(), found.notes.len()), (40, 17));
}
