//! A board as plain text, for the terminal and for books that are not HTML.

use sliding_core::{Board, GAP, moves};

/// The board in a box, with `_` for the gap. Without `labels`, tiles show their numbers.
pub fn boxed(board: &Board, labels: &[String]) -> String {
    let largest_tile = board.cells().len() - 1;
    let digits = largest_tile.to_string().len();
    let border = "─".repeat(board.shape().columns() * (digits + 1) + 1);

    let mut drawing = format!("┌{border}┐\n");
    for row in board.rows() {
        drawing += "│";
        for &tile in row {
            let face = match tile {
                GAP => "_".into(),
                _ => moves::face(tile, labels),
            };
            drawing += &format!(" {face:>digits$}");
        }
        drawing += " │\n";
    }
    drawing + &format!("└{border}┘")
}
