//! The arrows that show a strip's next step.

use sliding_core::Board;

use crate::components::arrows::{Arrow, Style};
use crate::components::marks::Marks;

/// The purple of a repair, among the loops' colours.
const SWAP: Style = Style::Loop(2);

pub fn gap_arrow(board: &Board, tiles: &[u32]) -> Arrow {
    Arrow {
        cells: gap_path(board, tiles),
        style: Style::Gap,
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

/// The gap's cell at first and after each slide.
fn gap_path(board: &Board, tiles: &[u32]) -> Vec<usize> {
    let mut board = board.clone();
    let mut cells = vec![board.gap()];
    for &tile in tiles {
        board.slide(tile);
        cells.push(board.gap());
    }
    cells
}
