//! Every board near a goal, listed by its distance. It is for boards of up to 16 squares.

use crate::packing::{pack, swap, unpack};
use crate::{Board, GAP, Shape};

/// The listing stops after a layer of this many. Boards of up to ten squares have none so large.
const LARGEST_LAYER: usize = 200_000;

pub struct Layers {
    /// The packed boards at each distance, in ascending order.
    pub boards: Vec<Vec<u64>>,
    /// Whether no solvable board is further away than these.
    pub is_complete: bool,
}

impl Layers {
    /// Searches breadth first, to `depth` moves at most.
    pub fn around(goal: &Board, depth: usize) -> Self {
        let mut boards = Vec::new();
        let mut layer = vec![pack(goal.cells().iter().map(|&tile| tile as usize))];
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

/// One of the listed boards, unpacked.
pub fn board(shape: Shape, packed: u64) -> Board {
    let cells = (0..shape.squares()).map(|cell| unpack(packed, cell) as u32);
    Board::from_arrangement(shape, cells.collect())
}

fn neighbours(shape: Shape, board: u64) -> impl Iterator<Item = u64> {
    let before_gap = (0..shape.squares()).take_while(|&cell| unpack(board, cell) as u32 != GAP);
    let gap = before_gap.count();
    let cells = shape.neighbours(gap);
    cells.map(move |cell| swap(board, gap, cell))
}
