//! The method's basic moves: walk the gap, and bring a tile to a square.

use crate::board::Board;
use crate::direction::Direction;
use crate::shape::Shape;

/// A board being solved, with a record of its slides.
pub(super) struct Workbench {
    pub board: Board,
    /// The goal with its gap slid to the last square, where the method leaves it.
    pub target: Board,
    /// The slides from there back to the real goal.
    pub way_home: Vec<u32>,
    /// The tiles slid since they were last taken.
    pub slid: Vec<u32>,
    /// Squares that the gap must keep out of.
    pub locked: Vec<bool>,
    /// Each tile's cell.
    places: Vec<usize>,
    /// For each cell: the number of the last search that reached it, and the cell it came from.
    /// Numbering the searches saves clearing this before each one.
    trail: Vec<(u32, usize)>,
    searches: u32,
}

impl Workbench {
    pub fn new(board: &Board, goal: &Board) -> Self {
        let shape = goal.shape();
        let mut target = goal.clone();
        let mut way_home = Vec::new();
        for direction in [Direction::Right, Direction::Down] {
            while let Some(cell) = shape.step(target.gap(), direction) {
                way_home.insert(0, target.cells()[cell]);
                target.slide(way_home[0]);
            }
        }
        Self {
            board: board.clone(),
            target,
            way_home,
            slid: Vec::new(),
            locked: vec![false; shape.squares()],
            places: board.places(),
            trail: vec![(0, 0); shape.squares()],
            searches: 0,
        }
    }

    pub fn shape(&self) -> Shape {
        self.board.shape()
    }

    pub fn place(&self, tile: u32) -> usize {
        self.places[tile as usize]
    }

    pub fn is_right(&self, cell: usize) -> bool {
        self.board.cells()[cell] == self.target.cells()[cell]
    }

    pub fn slide(&mut self, tile: u32) {
        let gap = self.board.gap();
        if self.board.slide(tile) {
            self.places[tile as usize] = gap;
            self.slid.push(tile);
        }
    }

    /// Walks the gap round the locked squares to the nearest that is `wanted`, if it can.
    pub fn walk_gap(&mut self, wanted: &dyn Fn(usize) -> bool) -> bool {
        let shape = self.shape();
        let start = self.board.gap();
        self.searches += 1;
        self.trail[start] = (self.searches, start);
        let mut queue = vec![start];
        let mut done = 0;
        let mut end = loop {
            let Some(&cell) = queue.get(done) else {
                return false;
            };
            if wanted(cell) {
                break cell;
            }
            done += 1;
            for next in shape.neighbours(cell) {
                if !self.locked[next] && self.trail[next].0 != self.searches {
                    self.trail[next] = (self.searches, cell);
                    queue.push(next);
                }
            }
        };
        // The path reuses the memory of the queue, as this runs once for each step of a tile.
        let mut path = queue;
        path.clear();
        while end != start {
            path.push(end);
            end = self.trail[end].1;
        }
        while let Some(cell) = path.pop() {
            self.slide(self.board.cells()[cell]);
        }
        true
    }

    /// Brings a tile to a square and locks it there.
    pub fn bring(&mut self, tile: u32, to: usize) {
        let has_arrived = self.try_bring(tile, to);
        assert!(has_arrived, "the method always leaves the gap a way round");
        self.locked[to] = true;
    }

    /// The gap goes round in front of the tile, the tile slides into it, and so on. False if the
    /// gap finds no way round.
    pub fn try_bring(&mut self, tile: u32, to: usize) -> bool {
        let shape = self.shape();
        while self.place(tile) != to {
            let at = self.place(tile);
            let in_front = |cell| {
                shape.distance(cell, at) == 1 && shape.distance(cell, to) < shape.distance(at, to)
            };
            self.locked[at] = true;
            let is_in_front = self.walk_gap(&in_front);
            self.locked[at] = false;
            if !is_in_front {
                return false;
            }
            self.slide(tile);
        }
        true
    }
}
