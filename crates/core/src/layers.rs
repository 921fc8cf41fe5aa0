//! Every board near a goal, listed by its distance. It is for boards of up to 16 squares.

use crate::packing::{pack, swap, unpack};
use crate::{Board, GAP, Shape};

/// The listing stops after a layer of this many. Boards of up to ten squares have none so large.
const LARGEST_LAYER: usize = 200_000;

/// The packed boards at each distance up to `depth`, in ascending order. If no solvable board is
/// further away than those listed, an empty layer comes last.
pub fn around(goal: &Board, depth: usize) -> Vec<Vec<u64>> {
    let mut layers = Vec::new();
    let mut layer = vec![pack(goal.cells().iter().map(|&tile| tile as usize))];
    while (1..LARGEST_LAYER).contains(&layer.len()) && layers.len() < depth {
        let before = layers.last().map_or(&[][..], Vec::as_slice);
        let next = layer.iter().flat_map(|&it| neighbours(goal.shape(), it));
        let mut next: Vec<u64> = next.collect();
        next.sort_unstable();
        next.dedup();
        // A slide always changes the distance by one, so only the layer before can recur.
        next.retain(|board| before.binary_search(board).is_err());
        layers.push(std::mem::replace(&mut layer, next));
    }
    layers.push(layer);
    layers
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
