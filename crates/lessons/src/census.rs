//! Every board of a small shape: searched breadth first from the goal, then set against the rule.

use sliding_core::{Board, Goal, Puzzle, Shape};

/// Ten squares have 3,628,800 boards; twelve have 132 times as many.
pub const MOST_SQUARES: usize = 10;

const HARDEST_KEPT: usize = 2;
const UNREACHED: u8 = u8::MAX;

/// What the search has found so far.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Census {
    /// How many boards are 0, 1, 2… moves from the goal.
    pub by_distance: Vec<u32>,
    /// The boards set against the rule. It is 0 until the search has ended.
    pub checked: u32,
    /// Those on which the search and the rule agree.
    pub agreed: u32,
    /// The first few boards at the greatest distance.
    pub hardest: Vec<Board>,
}

impl Census {
    /// Counts a shape from 2×2 up to [`MOST_SQUARES`]. `progress` sees each new distance.
    pub fn take(shape: Shape, progress: &mut dyn FnMut(&Self)) -> Option<Self> {
        if shape.squares() > MOST_SQUARES || shape.is_line() {
            return None;
        }
        let solved = Puzzle::solved(shape, Goal::Standard).ok()?;
        let mut census = Self::default();
        let distances = census.search(solved.target(), progress);
        solved.for_every_board(&mut |puzzle| {
            let distance = distances[census.checked as usize];
            census.check(puzzle, distance);
        });
        Some(census)
    }

    /// How many boards the search has reached.
    pub fn reached(&self) -> u64 {
        self.by_distance.iter().copied().map(u64::from).sum()
    }

    /// The boards on which the search and the rule differ.
    pub fn disagreements(&self) -> u32 {
        self.checked - self.agreed
    }

    /// Gives each board's distance from the goal, in dictionary order.
    fn search(&mut self, goal: &Board, progress: &mut dyn FnMut(&Self)) -> Vec<u8> {
        let shape = goal.shape();
        let squares = shape.squares();
        let neighbours: Vec<Vec<usize>> = (0..squares)
            .map(|cell| shape.neighbours(cell).collect())
            .collect();
        let mut distances = vec![UNREACHED; (1..=squares).product()];
        distances[rank(pack(goal), squares)] = 0;
        let mut frontier = vec![(pack(goal), goal.gap())];
        while !frontier.is_empty() {
            self.by_distance.push(frontier.len() as u32);
            progress(self);
            for (board, gap) in std::mem::take(&mut frontier) {
                for &from in &neighbours[gap] {
                    let tile = nibble(board, from);
                    let moved = board ^ (tile << (4 * from)) ^ (tile << (4 * gap));
                    let distance = &mut distances[rank(moved, squares)];
                    if *distance == UNREACHED {
                        *distance = self.by_distance.len() as u8;
                        frontier.push((moved, from));
                    }
                }
            }
        }
        distances
    }

    fn check(&mut self, puzzle: &Puzzle, distance: u8) {
        self.checked += 1;
        if puzzle.is_solvable() == (distance != UNREACHED) {
            self.agreed += 1;
        }
        let is_farthest = usize::from(distance) + 1 == self.by_distance.len();
        if is_farthest && self.hardest.len() < HARDEST_KEPT {
            self.hardest.push(puzzle.board().clone());
        }
    }
}

/// A board as four bits a cell, with the first cell lowest.
fn pack(board: &Board) -> u64 {
    let cells = board.cells().iter().rev();
    cells.fold(0, |packed, &tile| packed << 4 | u64::from(tile))
}

fn nibble(packed: u64, at: usize) -> u64 {
    packed >> (4 * at) & 15
}

/// A packed board's place among all of them in dictionary order.
fn rank(board: u64, squares: usize) -> usize {
    // Nibble n holds how many numbers below n have not been passed yet.
    let mut smaller_left = 0xfedc_ba98_7654_3210u64;
    let mut rank = 0;
    // Not a `for`, which is slow when built for size.
    let mut at = 0;
    while at < squares {
        let tile = nibble(board, at) as usize;
        rank = rank * (squares - at) + nibble(smaller_left, tile) as usize;
        smaller_left -= 0x1111_1111_1111_1110 << (4 * tile);
        at += 1;
    }
    rank
}
