//! Every board near a goal, listed by its distance. It is for boards of up to 16 squares.

use crate::{Board, GAP, Shape};

/// The listing stops after a layer of this many. Boards of up to ten squares have none so large.
const LARGEST_LAYER: usize = 200_000;

const CELL_BITS: usize = 4;

pub struct Layers {
    /// The packed boards at each distance, in ascending order.
    pub boards: Vec<Vec<u64>>,
    /// Whether no solvable board is further away than these.
    pub is_complete: bool,
}

impl Layers {
    /// Searches breadth first, to `depth` moves at most.
    pub fn around(goal: &Board, depth: usize) -> Self {
        let cells = goal.cells().iter().rev();
        let packed = cells.fold(0, |packed, &tile| packed << CELL_BITS | u64::from(tile));
        let mut boards = Vec::new();
        let mut layer = vec![packed];
        while !layer.is_empty() && boards.len() < depth && layer.len() < LARGEST_LAYER {
            let before = boards.last().map_or(&[][..], Vec::as_slice);
            let mut next: Vec<u64> = layer
                .iter()
                .flat_map(|&board| neighbours(goal.shape(), board))
                .collect();
            next.sort_unstable();
            next.dedup();
            // A slide always changes the distance by one, so only the layer before can recur.
            next.retain(|board| before.binary_search(board).is_err());
            boards.push(std::mem::replace(&mut layer, next));
        }
        let is_complete = layer.is_empty();
        boards.extend((!is_complete).then_some(layer));
        Self {
            boards,
            is_complete,
        }
    }
}

pub fn unpack(shape: Shape, board: u64) -> Vec<u32> {
    let cells = 0..shape.squares();
    cells.map(|cell| tile_on(board, cell)).collect()
}

fn tile_on(board: u64, cell: usize) -> u32 {
    (board >> (CELL_BITS * cell)) as u32 % (1 << CELL_BITS)
}

fn neighbours(shape: Shape, board: u64) -> impl Iterator<Item = u64> {
    let gap = (0..shape.squares()).take_while(|&cell| tile_on(board, cell) != GAP);
    let gap = gap.count();
    shape.neighbours(gap).map(move |cell| {
        let tile = u64::from(tile_on(board, cell));
        board ^ tile << (CELL_BITS * cell) ^ tile << (CELL_BITS * gap)
    })
}
