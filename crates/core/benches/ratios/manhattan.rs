//! The baseline: IDA* on Manhattan distance alone, with its distances in a table.

use sliding_core::Puzzle;

struct Search {
    cells: Vec<u32>,
    /// For each tile, its distance from home on each cell.
    away: Vec<[u8; 16]>,
    neighbours: Vec<Vec<usize>>,
    nodes: u64,
}

/// The shortest length, and the boards generated.
pub fn shortest(puzzle: &Puzzle) -> (usize, u64) {
    let shape = puzzle.shape();
    let gap = puzzle.board().gap();
    let away = |home| std::array::from_fn(|cell| shape.distance(cell, home) as u8);
    let mut search = Search {
        cells: puzzle.board().cells().to_vec(),
        away: puzzle.target().places().into_iter().map(away).collect(),
        neighbours: (0..shape.squares())
            .map(|cell| shape.neighbours(cell).collect())
            .collect(),
        nodes: 0,
    };
    let distance = puzzle.distance() as u8;
    let mut bound = distance;
    while !search.descend(gap, gap, distance, bound) {
        // The lengths of all routes have the same parity.
        bound += 2;
    }
    (bound.into(), search.nodes)
}

impl Search {
    fn descend(&mut self, gap: usize, last: usize, distance: u8, left: u8) -> bool {
        if distance == 0 {
            return true;
        }
        for way in 0..self.neighbours[gap].len() {
            let from = self.neighbours[gap][way];
            if from == last {
                continue;
            }
            self.nodes += 1;
            let tile = self.cells[from];
            let distance =
                distance + self.away[tile as usize][gap] - self.away[tile as usize][from];
            if distance >= left {
                continue;
            }
            self.cells[gap] = tile;
            let found = self.descend(from, gap, distance, left - 1);
            self.cells[from] = tile;
            if found {
                return true;
            }
        }
        false
    }
}
