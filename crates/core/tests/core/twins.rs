//! Identical tiles, against a search that cannot tell them apart.

use std::collections::HashSet;

use sliding_core::{Board, Solver, read};

use crate::exhaustive::every_board;
use crate::support::shape;

const PLA: &str = "R A T E/Y O U R/M I N D/P L A _";
const PAL: &str = "R A T E/Y O U R/M I N D/P A L _";

/// The board with each tile shown by its face, where `faces[0]` is the gap's.
fn shown(board: &Board, faces: &[char]) -> String {
    board
        .rows()
        .map(|row| {
            row.iter()
                .map(|&tile| format!("{} ", faces[tile as usize]))
                .collect::<String>()
                + "/"
        })
        .collect()
}

#[test]
fn the_verdict_with_twins_agrees_with_search() {
    for (rows, columns, faces) in [
        (2, 2, "_aab"),
        (2, 3, "_abcdb"),
        (3, 2, "_11223"),
        (2, 3, "_words"),
        (1, 5, "_abab"),
        (4, 1, "_aab"),
    ] {
        let faces: Vec<char> = faces.chars().collect();
        let goal = every_board(shape(rows, columns)).nth(9).unwrap();
        let mut reached = HashSet::from([shown(&goal, &faces)]);
        let mut unexplored = vec![goal.clone()];
        while let Some(board) = unexplored.pop() {
            for cell in board.shape().neighbours(board.gap()) {
                let mut next = board.clone();
                next.slide(board.cells()[cell]);
                if reached.insert(shown(&next, &faces)) {
                    unexplored.push(next);
                }
            }
        }
        for text in every_board(goal.shape()).map(|board| shown(&board, &faces)) {
            let reading = read(&text, &shown(&goal, &faces), None).unwrap();
            assert_eq!(
                reading.puzzle.is_solvable(),
                reached.contains(&text),
                "{text}"
            );
            let labels: Vec<char> = ['_']
                .into_iter()
                .chain(reading.labels.iter().flat_map(|label| label.chars()))
                .collect();
            assert_eq!(shown(reading.puzzle.board(), &labels), text.to_uppercase());
        }
    }
}

#[test]
fn rate_your_mind_pal_is_solved_by_trading_twins() {
    let reading = read(PLA, PAL, None).unwrap();
    assert!(
        reading.has_twins()
            && reading
                .notes
                .iter()
                .any(|note| note.contains("trade places"))
    );
    assert_eq!(reading.labels.concat(), "AADEILMNOPRRTUY");
    assert!(Solver::new().good(&reading.puzzle).is_ok());
    assert!(
        !read(PAL, PAL, None)
            .unwrap()
            .notes
            .concat()
            .contains("trade")
    );
    assert!(
        read("RATE/YOUR/MIND/PLA_", "RATEYOURMINDPAL_", None)
            .unwrap()
            .puzzle
            .is_solvable()
    );
}

#[test]
fn a_repeat_is_refused_unless_the_goal_has_the_same() {
    let refusal = |board, goal| read(board, goal, None).unwrap_err().to_string();
    assert!(refusal(PLA, "standard").contains("repeated"));
    assert!(refusal("1 1/2 0", "1 2/3 0").contains("1 is repeated"));
    assert!(
        refusal("1 1/2 0", "1 2/2 0").contains("The board has more of the tile “1” than the goal")
    );
    assert!(refusal("1 1/0 0", "1 1/0 0").contains("gaps"));
}
