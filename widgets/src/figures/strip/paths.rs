//! The arrows that show a strip's next step.

use sliding_core::Board;

use crate::components::arrows::{Arrow, Style, gap_path, walk_then_slide};
use crate::components::marks::Marks;

/// The purple of a repair, among the loops' colours.
const SWAP: Style = Style::Loop(2);

/// The gap's path. If a highlighted tile slides last, that slide is drawn as the tile's.
pub fn gap_arrows(board: &Board, tiles: &[u32], marks: &Marks) -> Vec<Arrow> {
    match tiles.split_last() {
        Some((last, walk)) if marks.highlighted.contains(last) => {
            walk_then_slide(board, walk, Some(*last))
        }
        _ => walk_then_slide(board, tiles, None),
    }
}

/// The path of each tile that ends somewhere else, unless it is greyed.
pub fn tile_arrows(board: &Board, tiles: &[u32], marks: &Marks) -> Vec<Arrow> {
    let gap = gap_path(board, tiles);
    let path_of = |tile: u32| {
        // A tile that slides ends where the gap was.
        let stops = tiles.iter().zip(&gap).filter(|(slid, _)| **slid == tile);
        let mut cells = vec![board.places()[tile as usize]];
        cells.extend(stops.map(|(_, &cell)| cell));
        cells
    };
    let paths: Vec<Vec<usize>> = board
        .tiles()
        .filter(|tile| !marks.greyed.contains(tile))
        .map(path_of)
        .filter(|cells| cells.first() != cells.last())
        .collect();
    let style = if paths.len() == tiles.len() {
        Style::Tile
    } else {
        Style::Journey
    };
    paths
        .into_iter()
        .map(|cells| Arrow { cells, style })
        .collect()
}

pub fn swap_arrows(board: &Board, first: u32, second: u32) -> Vec<Arrow> {
    let places = board.places();
    let arrow = |from: u32, to: u32| Arrow {
        cells: vec![places[from as usize], places[to as usize]],
        style: SWAP,
    };
    vec![arrow(first, second), arrow(second, first)]
}
