//! Boards in posts and programs, where every other word has to be accounted for.

use sliding_core::read_pasted;

use super::{EIGHT, all_read_as, all_refused};

const STUCK: &str = "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0";
const TOP: &str = "1 2 3 4\n5 6 7 8\n9 10 11 12\n";
const ROWS: &str = "2 8 3\n1 0 4\n7 6 5";
const CHANGES: &str = "may change its list";
const LIST: &str = "[[2,8,3],[1,0,4],[7,6,5]]";

#[test]
fn a_row_may_share_its_line_with_words() {
    for last in [
        "13 15 14 _ <- these two are swapped",
        "13 15 14 _ <- 14 and 15 are swapped",
        "13 15 14 _ <- should be 13 14 15 _",
        "13 15 14 _ <- last column is right",
        "13 15 14 _ (14 and 15 swapped)",
        "13 15 14 0 - why?",
        "13 15 14 _ ← ここが逆",
        "13 15 14 _？为什么",
        "13 15 14 _ :(",
        "13 15 14 X. Is this solvable?",
        "13 15 14 vide : les deux dernières",
        "13 15 14 [ ] <- here",
        "13 15 14 _\n   ^  ^ swapped",
        "13 (15 14) _",
        "and the last row is 13 15 14 0",
    ] {
        all_read_as(STUCK, &[&format!("{TOP}{last}")]);
    }
    all_read_as(
        STUCK,
        &[
            "*01*02*03*04*\n*05*06*07*08*\n*09*10*11*12*\n*13*15*14*XX*",
            "1 2 3 4 <- fine\n5 6 7 8 <- 4 more\n9 10 11 12\n13 15 14 _ <- bad",
            "My board is 1,2,3,4,5,6,7,8,9,10,11,12,13,15,14,blank.",
        ],
    );
}

#[test]
fn what_could_be_more_of_the_board_is_asked_about() {
    let part = "part of the board?";
    all_refused(&[
        (&format!("{TOP}then 13, 15 and 14"), part),
        (&format!("{TOP}13 15 <- swapped"), part),
        (&format!("{TOP}13 15 14 - swapped"), "Where in that row"),
        ("1 2 3\n4 5 6\nthen eight, seven and the blank", part),
        ("1 2 3\n4 5 0\nthen 6, and then 8, and then 7", part),
        ("hf/bc/a_/id/ef", "F is repeated"),
        ("Row 1: 1 2 3\nRow 2: 4 5 0\nRow 3: 1 2 4", "repeated"),
        ("2 8 3\n1 0 4\n7 6 5\n7 5 6", "repeated"),
        ("b.add([1,2,3]);\nb.add([4,0,6]);\nb.add([8,7,5]);", CHANGES),
        ("b = [[1,2,3],[4,5,6]]\nb.push([8,7,0])", CHANGES),
        (&format!("b = {LIST}\nb[0][0]=1"), CHANGES),
        ("t = [1,2,3,0]\nrandom.shuffle(t)", CHANGES),
        ("r1 = [1,2]\nr2 = [3,0]\nb = [r2, r1]", CHANGES),
        ("xs = [1,2,3]\nys = [4,5,0]", "by columns"),
    ]);
    all_read_as("0 6 3/4 8 7/2 1 5", &["I tried 空63487215."]);
    all_read_as("4 0/5 3/1 2", &["1. 4   \n2. 5 3\n3. 1 2 is wrong"]);
    all_read_as("1 2 3/4 0 5", &["1  2  3, <- here\n4     5,"]);
    all_read_as("1 2 3/4 5 0/8 7 6", &["[[1,2,3],[4,5,0]] + [[8,7,6]]"]);
}

#[test]
fn a_row_in_a_pasted_comment_is_asked_about() {
    for text in ["1 2 3\n4 5 6\n// 8 7 0", "1 2 3\n4 0 5\n# 6 7 8"] {
        let error = read_pasted(text, None, None).unwrap_err().to_string();
        assert!(error.contains("part of the board?"), "{error}");
    }
}

#[test]
fn columns_are_never_read_as_rows() {
    let labels = [
        "Spalte #:",
        "Столбец #:",
        "Columna #:",
        "Coluna #:",
        "Colonne # :",
    ];
    for label in labels
        .iter()
        .chain(&["#列目:", "第#列：", "C#:", "Column #\n"])
    {
        let line = |number, cells| format!("{} {cells}\n", label.replace('#', number));
        let text = line("1", "2 1 7") + &line("2", "8 0 6") + &line("3", "3 4 5");
        all_refused(&[(&text, "by columns")]);
    }
    for text in [
        "第一列：2 1 7\n第二列：8 0 6\n第三列：3 4 5",
        "left: 2 1 7\nmiddle: 8 0 6\nright: 3 4 5",
        "2 1 7 <- column 1\n8 0 6 <- column 2\n3 4 5 <- column 3",
        "the first column is 2 1 7, the second 8 0 6, the third 3 4 5",
        &format!("Each line is a column\n{ROWS}"),
        &format!("{ROWS}\n(read by columns)"),
        &format!("cols = {LIST}"),
        &format!("np.column_stack({LIST})"),
        &format!("a = np.array({LIST})\na = a.T"),
        &format!("{LIST} // board[col][row]"),
    ] {
        all_refused(&[(text, "by columns")]);
    }
}

#[test]
fn other_talk_of_columns_is_harmless() {
    all_read_as(
        EIGHT,
        &[
            &format!("{LIST} # no need to transpose"),
            &format!("{LIST} # transpose not needed"),
            &format!("{LIST} // rows, not columns"),
            &format!("{{\"board\": {LIST}, \"blank\": {{\"row\": 1, \"col\": 1}}}}"),
            &format!("board = {LIST}\nrow, col = find_blank(board)"),
            &format!("{ROWS}\nThe gap is in the middle column."),
            &format!("column1 column2 column3\n{ROWS}"),
            &format!("随机排列：\n{ROWS}"),
        ],
    );
}

#[test]
fn rows_must_stand_in_the_order_of_their_labels() {
    let order = "In which order";
    all_refused(&[
        ("Row 3: 7 6 5\nRow 2: 1 0 4\nRow 1: 2 8 3", "“Row 3:”"),
        ("Row 1: 1 2 3\nRow 3: 4 5 0", order),
        ("bottom: 7 6 5\nmiddle: 1 0 4\ntop: 2 8 3", order),
        ("第三行：7 6 5\n第二行：1 0 4\n第一行：2 8 3", order),
        ("r2 = [7,6,5]\nr1 = [1,0,4]\nr0 = [2,8,3]", order),
        ("3: 7 6 5\n2: 1 0 4\n1: 2 8 3", order),
        ("7 6 5 # row 2\n1 0 4 # row 1\n2 8 3 # row 0", order),
        ("the last row is 7 6 5\n2 8 3\n1 0 4", order),
        (&format!("bottom to top:\n{ROWS}"), order),
        (&format!("从右往左：\n{ROWS}"), order),
        (&format!("de derecha a izquierda:\n{ROWS}"), order),
        (&format!("снизу вверх\n{ROWS}"), order),
    ]);
    all_read_as(
        EIGHT,
        &[
            "top: 2 8 3\nmiddle: 1 0 4\nbottom: 7 6 5",
            "Row 1\n2 8 3\nRow 2\n1 0 4\nRow 3\n7 6 5",
            "row1 = [2,8,3]\nrow2 = [1,0,4]\nrow3 = [7,6,5]",
            "[[2,8,3], # row 0\n[1,0,4], # row 1, 0 is the blank\n[7,6,5]] # row 2",
        ],
    );
}

#[test]
fn a_label_that_is_not_known_gets_a_note() {
    let notes = |word: &str| {
        let text = format!("{word} 1: 1 2\n{word} 2: 3 0");
        read_pasted(&text, None, None).unwrap().notes
    };
    assert_eq!(
        notes("Kolom"),
        [
            "“Kolom 1:” left out, as not part of the board",
            "“Kolom 2:” left out, as not part of the board"
        ]
    );
    for word in ["Row", "Zeile", "Строка", "Fila", "Linha", "Ligne", "行"] {
        assert_eq!(notes(word), [""; 0], "{word}");
    }
}

#[test]
fn a_whole_board_may_stand_beside_other_numbers() {
    for below in [
        "Moves: 9",
        "cost = 11, depth = 9",
        "Time: 0.012 s",
        "Output:\n17",
    ] {
        let reading = read_pasted(&format!("{ROWS}\n{below}"), None, None).unwrap();
        assert_eq!(reading.puzzle.board().to_string(), EIGHT);
        assert!(reading.notes[0].contains("left out"), "{below}");
    }
    all_read_as(
        EIGHT,
        &[
            "Input: 2 8 3 1 0 4 7 6 5 Output: 17",
            "输入样例：\n283104765\n输出样例：\n17",
            "std::array<int, 9>{2,8,3,1,0,4,7,6,5}",
            "[np.uint16(2), np.uint16(8), 3, 1, 0, 4, 7, 6, np.uint16(5)]",
            "[2u64,8u64,3u64,1u64,0u64,4u64,7u64,6u64,5u64]",
            "[Just 2, Just 8, Just 3, Just 1, Nothing, Just 4, Just 7, Just 6, Just 5]",
            "solve(\"283104765\", 3)",
            "['2','8','3','1','[]','4','7','6','5']",
            "Some inputs never finish, like \"283104765\".",
            "I got this in 2023. It looks like this: 2 8 3\n1 0 4\n7 6 5",
            &format!("from a import b\nMOVES = [(-1,0),(1,0),(0,-1),(0,1)]\nboard = {LIST}"),
            "python puzzle.py --board 2,8,3,1,0,4,7,6,5",
        ],
    );
}

#[test]
fn tables_may_be_marked_up() {
    all_read_as(
        EIGHT,
        &[
            "<TABLE border=\"1\">\n<tr>\n<td class=\"a1\"><b>2</b></td><td>8</td><td>3</td>\n</tr>\
             <tr><td>1<td>&nbsp;<td>4<tr><td>7</td><td>6</td><td>5</td></tr></TABLE>",
            "| **2** | __8__ | *3* |\n|-|-|-|\n| `1` | &nbsp; | $4$ |\n| 7 | 6 | 5 |",
            "[code]\n2 8 3\n[b]1 _[/b] 4\n7 6 5\n[/code]",
            "$$\\begin{pmatrix} 2&8&3 \\\\ 1&\\square&4 \\\\ 7&\\mathbf{6}&5 \\end{pmatrix}$$",
            "A,B,C\n2,8,3\n1,,4\n7,6,5",
            "\tA\tB\tC\n1\t2\t8\t3\n2\t1\t\t4\n3\t7\t6\t5",
        ],
    );
    all_refused(&[("A B C D E\n1 2 3 4 5\n6 7 8 9 0", "Which is yours?")]);
}

#[test]
fn the_gap_has_a_name_in_many_languages() {
    for gap in "空 空白 空き 口 пусто Пусто Х vacío VACÍO vazio Leer vide #f".split(' ')
    {
        all_read_as(
            EIGHT,
            &[
                &format!("2 8 3\n1 {gap} 4\n7 6 5"),
                &format!("(define s '(2 8 3 1 {gap} 4 7 6 5))"),
            ],
        );
    }
}

#[test]
fn facts_and_coordinates_are_refused_as_what_they_are() {
    for text in [
        "(:init (at t1 p1) (at t2 p2) (at t3 p3) (blank p4))",
        "at(1,1,3).\nat(1,2,1).\nat(2,1,2).\nat(2,2,0).",
        "{3:(0,0),1:(0,1),6:(0,2),5:(1,0),0:(1,1),2:(1,2),4:(2,0),8:(2,1),7:(2,2)}",
        "[2/2,1/3,3/2,2/3,3/3,3/1,2/1,1/1,1/2]",
    ] {
        all_refused(&[(text, "facts or coordinates")]);
    }
}
