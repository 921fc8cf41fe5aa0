//! Random boards in random dress. The result is that board or a question, never another board.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;
use sliding_core::{Board, read_pasted};

use crate::support::{boards, seeded};

#[derive(Clone, Debug)]
struct Dress {
    above: &'static str,
    /// `#` stands for the row's number.
    label: &'static str,
    /// What opens a row, parts its cells, and closes it.
    frame: [&'static str; 3],
    gap: &'static str,
    remarks: Vec<(Index, &'static str)>,
    /// It goes on the last row, whose loss is the easiest to miss.
    last_remark: &'static str,
    below: &'static str,
}

fn dresses() -> impl Strategy<Value = Dress> {
    let one_of = |choices: &'static str| select(choices.split('¦').collect::<Vec<_>>());
    let above = one_of(
        "¦¦My puzzle¦Level 7¦Case 12:¦# test 3¦Start:¦我的拼图¦I got it in 1998.¦1¦\
         Posted 2024-09-10 11:12",
    );
    let label = one_of("¦¦¦¦Row #: ¦#. ¦#) ¦r# = ¦Zeile #: ¦Rij #: ¦第#行：");
    let frame = select(vec![
        ["", " ", ""],
        ["", ",", ""],
        ["", "\t", ""],
        ["| ", " | ", " |"],
        ["*", "*", "*"],
        ["[", ", ", "]"],
        ["b.push([", ",", "])"],
        ["> ", " ", ""],
        ["", "-", ""],
        ["<tr><td>", "</td><td>", "</td></tr>"],
    ]);
    let gap = one_of("0¦0¦_¦_¦x¦XX¦.¦?¦□¦blank¦None¦空¦пусто¦largest");
    let remark = || {
        one_of("¦¦ <- swapped¦ <- 14 and 15¦ is wrong¦ (stuck)¦ - why?¦ // 2 wrong¦ как собрать?")
    };
    let remarks = prop::collection::vec((any::<Index>(), remark()), 0..2);
    let below = one_of("¦¦¦Is it solvable?¦Moves: 12¦Output: 17¦took 4 seconds¦help :(¦2 R D¦RDLU");
    (above, label, frame, gap, remarks, remark(), below).prop_map(
        |(above, label, frame, gap, remarks, last_remark, below)| Dress {
            above,
            label,
            frame,
            gap,
            remarks,
            last_remark,
            below,
        },
    )
}

impl Dress {
    fn put_on(&self, board: &Board) -> String {
        let face = |&tile: &u32| match (tile, self.gap) {
            (0, "largest") => board.shape().squares().to_string(),
            (0, gap) => gap.into(),
            _ => tile.to_string(),
        };
        let [open, between, close] = self.frame;
        let mut lines = Vec::new();
        for (row, number) in board.rows().zip(1..) {
            let label = self.label.replace('#', &format!("{number}"));
            let cells = row.iter().map(face).collect::<Vec<_>>().join(between);
            lines.push(format!("{label}{open}{cells}{close}"));
        }
        for (row, remark) in &self.remarks {
            row.get_mut(&mut lines).push_str(remark);
        }
        let rows = lines.join("\n") + self.last_remark;
        [self.above, &rows, self.below].join("\n")
    }
}

/// Solved but for the last few squares, so that the rows above them are a valid board too.
fn nearly_solved() -> impl Strategy<Value = Board> {
    (boards(2, 5), 2..6usize).prop_map(|(board, unsolved)| {
        let settled = board.shape().squares().saturating_sub(unsolved) as u32;
        let rest = board
            .cells()
            .iter()
            .filter(|&&tile| tile == 0 || tile > settled);
        let cells = (1..=settled).chain(rest.copied()).collect();
        Board::new(board.shape(), cells).unwrap()
    })
}

#[test]
fn a_dressed_board_is_read_or_asked_about() {
    const CASES: u32 = 20_000;
    let mut runner = TestRunner::new(seeded(CASES));
    let cases = (prop_oneof![boards(2, 5), nearly_solved()], dresses());
    let mut read = 0;
    for _ in 0..CASES {
        let (board, dress) = cases.new_tree(&mut runner).unwrap().current();
        let text = dress.put_on(&board);
        if let Ok(reading) = read_pasted(&text, None, None) {
            assert_eq!(*reading.puzzle.board(), board, "{text}");
            read += 1;
        }
    }
    // A reader that always asked would pass the rest.
    assert!(read > CASES * 3 / 4, "only {read} were read");
}
