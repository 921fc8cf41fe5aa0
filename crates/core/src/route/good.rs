//! A good route: a beam search, helped by the method.
//!
//! Where the beam stalls, the method finishes one line and the beam starts again on the smaller
//! board that is left. The board keeps shrinking, so this always ends.

use super::beam::{self, Effort, MAX_SQUARES};
use super::costs::Weights;
use super::method::Method;
use super::outcome::Route;
use crate::board::Board;
use crate::puzzle::Puzzle;
use crate::shape::Shape;

/// Replaces the route, if a beam of this breadth finds a shorter one.
pub(super) fn improve(puzzle: &Puzzle, best: &mut Route, breadth: usize) {
    let mut effort = Effort {
        breadth,
        weights: |squares| Weights {
            step: 4,
            conflict: 6,
            spread: i32::from(squares > 25),
        },
        keep_going: &mut |nodes| {
            best.nodes += nodes;
            true
        },
    };
    let tiles = route(puzzle, &mut effort);
    best.keep_shorter(tiles);
}

/// The tiles of a route. If the search is stopped, the method finishes it.
pub(super) fn route(puzzle: &Puzzle, effort: &mut Effort) -> Vec<u32> {
    let mut method = Method::new(puzzle);
    let mut is_solved = search(&mut method, puzzle.target(), effort);
    if !is_solved {
        let target = method.bench.target.clone();
        while !is_solved && method.rows_left().max(method.columns_left()) > 2 {
            if method.rows_left() >= method.columns_left() {
                method.finish_row()
            } else {
                method.finish_column()
            }
            is_solved = search(&mut method, &target, effort);
        }
        if !is_solved {
            method.circle();
        }
        method.go_home();
    }
    let staged = method.stages.into_iter().flat_map(|stage| stage.tiles);
    without_reversals(staged.chain(method.bench.slid))
}

/// Runs the beam on the unsolved rectangle, makes its slides, and says whether they finished it.
fn search(method: &mut Method, target: &Board, effort: &mut Effort) -> bool {
    let part = Shape::new(method.rows_left(), method.columns_left()).ok();
    let Some(part) = part.filter(|part| part.squares() <= MAX_SQUARES) else {
        return false;
    };
    let first = method.first_cell();
    let columns = target.shape().columns();
    let homes = target.places();
    // These convert between the cells of the part and those of the whole board.
    let on_board = |cell: usize| first + cell / part.columns() * columns + cell % part.columns();
    let in_part =
        |cell: usize| ((cell - first) / columns * part.columns() + (cell - first) % columns) as u8;
    let cells = (0..part.squares())
        .map(|cell| in_part(homes[method.bench.board.cells()[on_board(cell)] as usize]));
    let (gaps, is_solved) = beam::search(part, cells.collect(), in_part(target.gap()), effort);
    for gap in gaps {
        method
            .bench
            .slide(method.bench.board.cells()[on_board(gap)]);
    }
    is_solved
}

/// Drops each pair of slides of the same tile in a row, because they cancel out.
pub(super) fn without_reversals(tiles: impl Iterator<Item = u32>) -> Vec<u32> {
    let mut kept = Vec::new();
    for tile in tiles {
        if kept.pop_if(|last| *last == tile).is_none() {
            kept.push(tile);
        }
    }
    kept
}
