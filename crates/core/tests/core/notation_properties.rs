//! Random boards, written in many ways and read back.

use proptest::prelude::*;
use proptest::sample::Index;
use sliding_core::{Board, read};

use crate::support::{boards, seeded};

/// Rows of faces, written one way. `None` where that way cannot hold this board.
type Writer = fn(&[Vec<String>]) -> Option<String>;

fn joined(rows: &[Vec<String>], gap: &str, cells: &str, ends: &str) -> String {
    let face = |tile: &String| {
        if tile == "0" {
            gap.to_string()
        } else {
            tile.clone()
        }
    };
    rows.iter()
        .map(|row| row.iter().map(face).collect::<Vec<_>>().join(cells))
        .collect::<Vec<_>>()
        .join(ends)
}

fn mapped(rows: &[Vec<String>], face: impl Fn(u32) -> Option<String>) -> Option<Vec<Vec<String>>> {
    rows.iter()
        .map(|row| row.iter().map(|tile| face(tile.parse().unwrap())).collect())
        .collect()
}

fn padded(rows: &[Vec<String>]) -> Vec<Vec<String>> {
    mapped(rows, |tile| {
        Some(if tile == 0 {
            "   ".into()
        } else {
            format!("{tile:3}")
        })
    })
    .unwrap()
}

const WRITERS: &[Writer] = &[
    |rows| Some(joined(rows, "0", " ", "/")),
    |rows| Some(joined(rows, "_", " ", "\n")),
    |rows| Some(joined(rows, "x", ",", ";")),
    |rows| Some(joined(rows, "-", " ", "\n")),
    |rows| Some(joined(rows, "#", " ", "\n")),
    |rows| Some(joined(rows, "", "\t", "\r\n")),
    |rows| Some(joined(rows, "", ",", "\n")),
    |rows| Some(joined(rows, "0", "-", "\n")),
    |rows| {
        Some(joined(
            rows,
            &(rows.len() * rows[0].len()).to_string(),
            " ",
            "\n",
        ))
    },
    |rows| Some(joined(&padded(rows), "", " ", "\n")),
    |rows| {
        Some(format!(
            "+--+\n|{} |\n+--+",
            joined(&padded(rows), "", " |", " |\n+--+\n|")
        ))
    },
    |rows| {
        Some(format!(
            "board2 = [[{}]]  # case 7",
            joined(rows, "None", ", ", "], [")
        ))
    },
    |rows| {
        Some(format!(
            "int b[{}][{}] = {{{{{}}}}};",
            rows.len(),
            rows[0].len(),
            joined(rows, "-1", ",", "},\n{")
        ))
    },
    |rows| {
        Some(format!(
            "Level 3\n{} {}\n{}",
            rows.len(),
            rows[0].len(),
            joined(rows, "0", " ", "\n")
        ))
    },
    |rows| (rows.len() == rows[0].len()).then(|| joined(rows, "0", " ", " ")),
    |rows| {
        Some(joined(
            &mapped(rows, |tile| char::from_digit(tile, 36).map(String::from))?,
            "0",
            "",
            "\n",
        ))
    },
    |rows| {
        Some(
            joined(
                &mapped(rows, |tile| {
                    char::from_digit(tile + 9, 36).map(String::from)
                })?,
                "",
                "",
                "/",
            )
            .replace('9', "_"),
        )
    },
];

fn written(cells: &[u32], width: usize) -> Vec<String> {
    let rows: Vec<Vec<String>> = cells
        .chunks(width)
        .map(|row| row.iter().map(u32::to_string).collect())
        .collect();
    WRITERS.iter().filter_map(|writer| writer(&rows)).collect()
}

/// Texts made of the words and signs that the parser looks for.
fn pieces() -> impl Strategy<Value = String> {
    let pieces = "1¦2¦3¦0¦_¦1 2¦3 0¦1230¦ ¦ ¦\n¦\n¦,¦:¦=¦[¦]¦(¦)¦->¦→¦#¦/*¦*/¦Start¦Goal:¦to¦Row¦col¦\
                  last¦blank¦空¦列¦b¦x¦?¦.¦<td>¦<tr>¦$¦**¦\\¦'¦Some(¦?board=";
    let piece = prop::sample::select(pieces.split('¦').collect::<Vec<_>>());
    prop::collection::vec(piece, 0..16).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn every_writers_output_reads_back(
        board in prop_oneof![boards(2, 3), boards(2, 6), boards(2, 12)],
    ) {
        for text in written(board.cells(), board.shape().columns()) {
            prop_assert_eq!(text.parse::<Board>(), Ok(board.clone()), "{:?}", text);
        }
    }

    #[test]
    fn a_boards_own_text_reads_back_even_for_a_line(
        board in prop_oneof![boards(1, 3), boards(1, 12)],
    ) {
        prop_assert_eq!(board.to_string().parse::<Board>(), Ok(board));
    }

    #[test]
    fn changing_one_tile_to_another_is_always_refused(
        board in prop_oneof![boards(2, 3), boards(2, 7)],
        from: Index,
        to: Index,
    ) {
        let tiles: Vec<u32> = board.tiles().collect();
        let changed = *from.get(&tiles);
        let others: Vec<u32> = board.tiles().filter(|&tile| tile != changed).collect();
        let change = |&tile: &u32| if tile == changed { *to.get(&others) } else { tile };
        let cells: Vec<u32> = board.cells().iter().map(change).collect();
        for text in written(&cells, board.shape().columns()) {
            prop_assert!(text.parse::<Board>().is_err(), "{:?} was accepted", text);
        }
    }

    #[test]
    fn no_text_panics_and_what_is_read_reads_back(
        text in prop_oneof![any::<String>(), r#"[0-3abx_ ,;|/\\\n\t#=:.*"'\[\](){}é□-]{0,24}"#, pieces()],
        width in prop::option::of(0usize..4),
    ) {
        match read(&text, "standard", width) {
            Ok(reading) => {
                let board = reading.puzzle.board();
                prop_assert_eq!(&board.to_string().parse::<Board>().unwrap(), board);
            }
            Err(error) => {
                let message = error.to_string();
                prop_assert!(message.len() < 600 && !message.contains(char::is_control));
            }
        }
    }
}
