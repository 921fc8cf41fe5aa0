//! Titles, headings and other words that come with a board.

use sliding_core::read;

use super::{EIGHT, FIFTEEN, GAP_LAST, WIDE, all_read_as, all_refused};

#[test]
fn titles_labels_comments_and_size_lines_are_set_aside() {
    for above in [
        "Start:",
        "Level 12",
        "My 8 puzzle",
        "8-puzzle",
        "Puzzle (3x3):",
        "# 1 2 3",
        "#FIXME!",
        "// hard",
        "% case 4",
        "3",
        "3 3",
        "3x3",
        "3 × 3",
        "8",
        "n = 3",
        "Size: 3",
        "Головоломка",
    ] {
        all_read_as(
            EIGHT,
            &[
                &format!("{above}\n2 8 3\n1 0 4\n7 6 5"),
                &format!("{above}\n2 8 3 1 0 4 7 6 5"),
            ],
        );
    }
    all_read_as(
        EIGHT,
        &[
            "Row 1: 2 8 3\nRow 2: 1 0 4\nRow 3: 7 6 5",
            "2 8 3\n1 0 4\n7 6 5\nCan this be solved?",
            "3\n283\n104\n765",
        ],
    );
    all_read_as(WIDE, &["2 4\n2 7 3 1\n4 0 6 5", "4 2\n2 7 3 1\n4 0 6 5"]);
    all_read_as("3 2/1 0/4 5/6 7", &["3 2\n1 0\n4 5\n6 7"]);
    all_read_as("3 2/1 0", &["2 2\n3 2\n1 0", "2\n3 2\n1 0"]);
    all_read_as(
        "3 0 2/1 4 5/6 7 8/9 10 11",
        &["3 x 2\n1 4 5\n6 7 8\n9 10 11"],
    );
}

#[test]
fn what_was_assumed_is_said() {
    let notes = |text| read(text, "standard", None).unwrap().notes;
    assert_eq!(notes(EIGHT), [""; 0]);
    assert_eq!(
        notes("Mine:\n1 2 4 3"),
        [
            "“Mine:” left out, as not part of the board",
            "4 squares read as 2 rows, 2 columns",
            "4 read as the gap"
        ]
    );
    assert_eq!(
        notes("2\n1,2\n,3"),
        ["“2” read as the size", "the empty square read as the gap"]
    );
    assert_eq!(notes("1/2/3/0"), ["4 squares read as 4 rows, 1 column"]);
}

#[test]
fn a_row_in_a_comment_is_mentioned() {
    let notes = |text: &str| read(text, "standard", None).unwrap().notes;
    let padding = "# nothing here\n".repeat(50);
    for text in [
        "1 2 3\n4 0 5\n# 6 7 8",
        "// 8 6 7\n1 2 3\n4 0 5",
        "[[1,2,3],\n [4,0,5],\n #[6,7,8]\n]",
        "1 2 3\n4 0 5 # 6 7 8",
        "[[1,2,3],[4,0,5]] // ,[6,7,8],[9,10,11]]",
        "[[1,2,3],[4,0,5] /* ,[6,7,8] */]",
        "[[1,2,3],[4,0,5] /* ,[6,7,8] last row */]",
        &format!("{padding}1 2 3\n4 0 5\n# 6 7 8\n{padding}"),
    ] {
        assert_eq!(notes(text), ["a row in a comment left out"], "{text}");
    }
    assert_eq!(
        notes("1 2 3\n4 5 6\n// 7 8 0"),
        ["a row in a comment left out", "6 read as the gap"]
    );
    assert_eq!(
        notes("[1,2,3,0, // 4,5,6,7,8\n]")[0],
        "a row in a comment left out"
    );
    assert_eq!(notes("1 2 3\n4 0 5\n6 7 8 # 10:15:12"), [""; 0]);
    for text in [
        "# 1 2 3\n1 2 3\n4 0 5",
        "# saved 2024-11-30\n1 2 3\n4 0 5",
        "1 2 3\n4 0 5\n# 21 moves",
    ] {
        assert_eq!(notes(text), [""; 0], "{text}");
    }
}

#[test]
fn a_comment_in_a_list_is_not_part_of_the_board() {
    let board =
        |text: &str| read(text, "standard", None).map(|reading| reading.puzzle.board().to_string());
    for text in [
        "{{1,2,3}, /* {4,5,0}, */ {4,0,5}}",
        "[/* 0 */ [1,2,3],\n /* 1 */ [4,0,5]]",
        "[[1,2,3],[4,0,5] /* ,[6,7,8] */]",
        "[[1,2,3],\n [4,None,5],\n # [6,7,8]\n]",
        "[[1,2,3],\n [4,0,5]\n -- ,[6,7,8]\n]",
        "{{1,2,3},\n --{4,5,0},\n {4,0,5}}",
        "[[1,2,3],\n [4,0,5],\n %% [6,7,8]\n]",
        "((1 2 3)\n (4 0 5)\n ;; (6 7 8)\n)",
        "#(#(1 2 3)\n  #(4 0 5))",
        "% [[1,2,3],\n%  [4,0,5]]",
        "/* [[1,2,3],[4,0,5]] */",
    ] {
        assert_eq!(board(text).as_deref(), Ok("1 2 3/4 0 5"), "{text}");
    }
    assert!(board("[[1,2,3,4],[5,6,7,8],[9,1/* and */0,11,0]]").is_err());
}

#[test]
fn a_comments_mark_that_is_something_else_costs_no_row() {
    all_read_as(
        "1 2 3/4 5 6/0 8 7",
        &[
            "[1] [2] [3]\n[4] [5] [6]\n-- [8] [7]",
            "[1] [2] [3]\n[4] [5] [6]\n# [8] [7]",
            "#((1 2 3)\n  (4 5 6)\n  (_ 8 7))",
            "% [[1,2,3],\n  [4,5,6],\n  [0,8,7]]",
            "print(board) /* [[1,2,3],[4,5,6],[0,8,7]] */",
        ],
    );
    all_read_as("1 2 3/4 0 5", &["[1] [2] [3]\n[4] -- [5]"]);
}

#[test]
fn words_about_something_else_raise_no_doubt() {
    let around = [
        "# 0 is the blank, 8 tiles",
        "# 0 = blank, 8 moves to solve",
        "# 0 = empty (8 moves)",
        "# the blank in this 8-tile puzzle",
        "# tiles 1..8 as numbers, blank = 0",
        "# goal has the blank at index 8",
        "# 1 to 8 for tiles and blank last",
        "# row-major, not column-major",
        "path.reverse()",
        "print(solve(board)[::-1])",
        "pygame.display.flip()",
        ">>> np.flipud(a)",
    ];
    for line in around {
        all_read_as(
            "1 2 3/4 0 5/6 7 8",
            &[&format!("{line}\nstart = [[1,2,3],[4,0,5],[6,7,8]]")],
        );
    }
    all_read_as(
        "1 2 3/4 0 8/5 6 7",
        &["BLANK = 0\nstart = [[1,2,3],[4, BLANK, 8],[5,6,7]]"],
    );
}

#[test]
fn a_named_number_is_not_one_more_cell_of_a_column() {
    all_read_as(
        "2/1/3/4/0",
        &[
            "start = 2\n1\n3\n4\n0",
            "Row 1: 2\nRow 2: 1\nRow 3: 3\nRow 4: 4\nRow 5: 0",
        ],
    );
    all_refused(&[
        ("2\n1\n3\n4\nblank: 0", "Is “blank: 0” part of"),
        ("blank = 0\n2\n1\n3\n4", "Is “blank = 0” part of"),
        ("2\n1\n3\n0\nmoves: 4", "4 squares could"),
    ]);
}

#[test]
fn what_consoles_print_is_read() {
    all_read_as(
        EIGHT,
        &[
            "[np.int64(2), np.int64(8), np.int64(3), 1, np.int64(0), 4, 7, 6, np.int64(5)]",
            "(9) [2, 8, 3, 1, 0, 4, 7, 6, 5]",
            "Uint8Array(9) [\n  2, 8, 3, 1, 0,\n  4, 7, 6, 5\n]",
            "\u{1b}[33m2\u{1b}[39m 8 3\n1 \u{1b}[1;31m0\u{1b}[m 4\n7 6 5",
            "     [,1] [,2] [,3]\n[1,]    2    8    3\n[2,]    1    0    4\n[3,]    7    6    5",
            "┌─────────┬───┬───┬───┐\n│ (index) │ 0 │ 1 │ 2 │\n\
             ├─────────┼───┼───┼───┤\n│ 0       │ 2 │ 8 │ 3 │\n\
             │ 1       │ 1 │ 0 │ 4 │\n│ 2       │ 7 │ 6 │ 5 │\n└─────────┴───┴───┴───┘",
            "2 8 3\n1 ... 4\n7 6 5\nSolving ...",
            "[2, 8, 3, 1, 0, 4, 7, 6, 5] # case 3x7",
            "[[B, H, C], [A, N/A, D], [G, F, E]]",
        ],
    );
    all_refused(&[
        (
            "[\n  1, 2, 3,  4,  5,\n  6, 7, 8,  9, 10,\n  0, 11\n]",
            "How wide",
        ),
        ("1 2 3\n4 0 5\n...", "cut short"),
        ("[[1, 2, 3], [4, 0, 5], …]", "cut short"),
        (
            "     [,1] [,2]\n[1,] 1 2\n[2,] 5 6\n     [,3] [,4]\n[1,] 3 4\n[2,] 7 0",
            "In which order",
        ),
    ]);
    all_read_as(GAP_LAST, &["2 8 3\n1 5 4\n7 6 ..."]);
    all_read_as("3 2 1 5 0/7 6 4 8 9", &["[3,2,1,5,,\n7,6,4,8,9]"]);
    let wrapped = read("[\n  2, 7, 3, 1,\n  4, 0, 6, 5\n]", "standard", None).unwrap();
    assert_eq!(wrapped.notes, ["8 squares read as 2 rows, 4 columns"]);
}

#[test]
fn numbered_rows_and_scientific_notation_are_read() {
    all_read_as(
        EIGHT,
        &[
            "   0  1  2\n0  2  8  3\n1  1  0  4\n2  7  6  5",
            ",0,1,2\n0,2,8,3\n1,1,,4\n2,7,6,5",
            "1. 2 8 3\n2. 1 0 4\n3. 7 6 5",
            "2 8 3<br>1 N/A 4<br>7 6 5",
            "2,8,3\n1,n/a,4\n7,6,5",
        ],
    );
    let saved = "2 1 12 4\n5 11 0 8\n15 10 6 3\n13 9 14 7"
        .replace("12", "1.2000e+01")
        .replace("15 10", "1.5E+01 1e+01");
    all_read_as(FIFTEEN, &[&saved, "0x21c45b08fa63d9e7"]);
}

#[test]
fn the_words_around_a_board_are_heeded() {
    all_read_as(
        WIDE,
        &[
            "int b[2][4] = {2,7,3,1,4,0,6,5};",
            "np.array([2,7,3,1,4,0,6,5]).reshape(2, 4)",
            "{\"width\": 4, \"tiles\": [2,7,3,1,4,0,6,5]}",
            "width: 4\n2 7 3 1 4 0 6 5",
            "// 2 rows, 4 columns\n[2,7,3,1,4,0,6,5]",
            "{\"width\": 4, \"tiles\": [2,7,3,1,4,0,6,5], \"blank\": 5}",
        ],
    );
    all_read_as(
        "8 1 2/3 0 4/5 6 7",
        &[
            "/* 0 is the blank */ [8,1,2,3,0,4,5,6,7]",
            "# 8-puzzle with a blank\n8 1 2\n3 0 4\n5 6 7",
        ],
    );
    all_read_as(
        "1 2 3/4 0 5/6 7 8",
        &[
            "[1,2,3,4,0,5,6,7,8] // blank is 0",
            "1 2 3\n4 0 5\n6 7 8 # gap in row 2",
            "# mind the gap in this 8-puzzle\n1 2 3\n4 0 5\n6 7 8",
            "# 8 tiles and a gap\n1 2 3\n4 0 5\n6 7 8",
        ],
    );
    all_read_as(
        GAP_LAST,
        &["{\"tiles\": [2,8,3,1,5,4,7,6,0], \"blank\": 8}"],
    );
    all_refused(&[
        ("[2 1; 3 0]'", "by columns"),
        ("matrix(c(2,1,3,0), nrow=2)", "by columns"),
        ("np.array([[2,1],[3,0]]).T", "by columns"),
        ("array(c(2,1,3,0), dim=c(2,2))", "by columns"),
        ("Column 1: 1 4\nColumn 2: 2 5\nColumn 3: 3 0", "by columns"),
        ("col0 = [1,3]\ncol1 = [2,0]", "by columns"),
        ("list(zip(*[[1,3],[2,0]]))", "by columns"),
        ("[1,3,2,0] // column-major", "by columns"),
        ("np.flipud([[3,0],[1,2]])", "In which order"),
        ("[0,3,2,1].reverse()", "In which order"),
        ("[0,3,2,1][::-1]", "In which order"),
        (
            "const BLANK = 8;\nconst tiles = [0,1,2,3,4,5,6,7,8];",
            "calls 8 the gap",
        ),
        (
            "const EMPTY_TILE: u8 = 8;\nlet tiles = [0,1,2,3,4,5,6,7,8];",
            "calls 8 the gap",
        ),
        (
            "{\"tiles\": [0,1,2,3,4,5,6,7,8], \"emptyTile\": 8}",
            "calls 8 the gap",
        ),
        ("[0,1,2,3,4,5,6,8,7] // 8 is the blank", "calls 8 the gap"),
        (
            "# blank = 8, 0-7 are tiles\n0 1 2\n3 4 5\n6 7 8",
            "calls 8 the gap",
        ),
        (
            "{\"tiles\": [0,1,2,3,4,5,6,7,8], \"tileEmpty\": 8}",
            "calls 8 the gap",
        ),
        ("blank = 8 puzzle = [0,1,2,3,4,5,6,7,8]", "calls 8 the gap"),
        (
            "#define BLANK 8\nint tiles[] = {0,1,2,3,4,5,6,7,8};",
            "calls 8 the gap",
        ),
        ("np.flipud(np.array([\n[3,0],\n[1,2]\n]))", "In which order"),
        ("[\n0,3,\n2,1\n].reverse()", "In which order"),
        ("# 8 = blank\n0 1 2\n3 4 5\n6 7 8", "calls 8 the gap"),
        ("blank: 8\n0 1 2\n3 4 5\n6 7 8", "calls 8 the gap"),
        (
            "{\"tiles\": [0,1,2,3,4,5,6,7,8], \"blank\": 8}",
            "calls 8 the gap",
        ),
        (
            "[1,2,3,4,5,6,7,0,9,10,11,12,13,14,15,8] // 2x8",
            "a width of 2, 4 or 8",
        ),
        ("3 rows, 3 columns:\n1 2 3\n4 5 0", "size as 3 by 3"),
        ("int b[3][3] = {{1,2,3},{4,5,0}};", "size as 3 by 3"),
        ("# 3x3\n1 2 3\n4 5 0", "size as 3 by 3"),
        ("[[1,2,3],[4,5,0],6]", "“6]” part of"),
        ("1/2/3/4/5/0/7/8/6", "a width of 3 or 1"),
    ]);
    assert!(
        read("1 2/3 0\nGoal: spiral", "standard", None)
            .unwrap()
            .notes[0]
            .contains("goal that the text mentions")
    );
}

#[test]
fn a_unix_timestamp_is_no_second_board() {
    all_read_as(EIGHT, &["1735689600\n2 8 3\n1 0 4\n7 6 5"]);
}
