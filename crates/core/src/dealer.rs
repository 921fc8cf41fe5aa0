//! Random boards whose shortest routes have a chosen length.
//!
//! A length is drawn evenly from those asked for. Near the goal, all boards are listed, and one of
//! that length is drawn evenly. Further out there are too many, so a random walk leads away from
//! the goal, and the solver measures it after each stretch.
//!
//! The draws depend on the solver's lengths alone, so a faster solver keeps a seed's boards.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::ops::RangeInclusive;

use crate::{Board, MAX_SHORTEST_SQUARES, Puzzle, Shape, Shuffler, Solver, layers};

/// No 4×4 board needs more moves, if the gap's home is a corner (Brüngger and others, 1999).
const LONGEST_4X4: usize = 80;

/// The longest route that is looked for on other shapes, which is far beyond any search.
const MAX_LENGTH: usize = 200;

/// A walk settles for any length in the range after this many stretches that got no further.
const PATIENCE: usize = 20;

/// It gives up after this many, or once the solver has generated so many boards for it.
const MAX_FAILURES: usize = 300;
const MAX_NODES: u64 = 1_500_000_000;

/// A stretch has up to this many more pairs of slides than are needed, to leave a local maximum.
const SPARE_PAIRS: usize = 5;

/// Why boards cannot be dealt as asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DealError {
    /// The board has more than [`MAX_SHORTEST_SQUARES`].
    TooManySquares,
    /// No board needs more moves than this.
    NoneSoFar(usize),
    /// Only so many boards have these lengths.
    TooFew(u64),
    /// The search gave up, at a board that needs this many moves.
    NotFound(usize),
}

/// Deals boards whose shortest routes have lengths in a range.
#[derive(Debug)]
pub struct Dealer {
    solved: Puzzle,
    /// The lengths that still have boards.
    lengths: Vec<usize>,
    layers: Vec<Vec<u64>>,
    /// The walked boards so far, if each must be different. Listed ones leave their layer.
    dealt: Option<HashSet<Vec<u32>>>,
    shuffler: Shuffler,
    solver: Solver,
}

impl Dealer {
    /// A dealer for this puzzle's goal. `different` is how many boards are wanted, if none may come
    /// twice.
    ///
    /// # Errors
    ///
    /// If the board is too large, or it is known that there are too few such boards.
    pub fn new(
        model: &Puzzle,
        lengths: RangeInclusive<usize>,
        different: Option<u64>,
        shuffler: Shuffler,
        solver: Solver,
    ) -> Result<Self, DealError> {
        let goal = model.target();
        if goal.shape().squares() > MAX_SHORTEST_SQUARES {
            return Err(DealError::TooManySquares);
        }
        let (least, most) = lengths.into_inner();
        let mut layers = layers::around(goal, most);
        let longest = match layers.pop_if(|last| last.is_empty()) {
            Some(_) => layers.len() - 1,
            None => longest_possible(goal),
        };
        if least > longest {
            return Err(DealError::NoneSoFar(longest));
        }
        let most = most.min(longest);
        if let Some(in_range) = layers.get(least..=most) {
            let count = in_range.iter().map(|layer| layer.len() as u64).sum();
            if different.is_some_and(|wanted| wanted > count) {
                return Err(DealError::TooFew(count));
            }
        }
        Ok(Self {
            solved: Puzzle::between(goal, goal),
            lengths: (least..=most).collect(),
            layers,
            dealt: different.map(|_| HashSet::new()),
            shuffler,
            solver,
        })
    }

    /// The next board, and the length of its shortest route.
    ///
    /// # Errors
    ///
    /// If no board is left, or the search for one gives up.
    pub fn deal(&mut self) -> Result<(Board, usize), DealError> {
        if self.lengths.is_empty() {
            return Err(DealError::TooFew(0));
        }
        let length = self.lengths[self.shuffler.below(self.lengths.len())];
        let Some(layer) = self.layers.get_mut(length) else {
            return self.walk(length);
        };
        let at = self.shuffler.below(layer.len());
        let packed = match self.dealt {
            Some(_) => layer.swap_remove(at),
            None => layer[at],
        };
        if layer.is_empty() {
            self.lengths.retain(|&other| other != length);
        }
        Ok((layers::board(self.solved.shape(), packed), length))
    }

    /// Keeps each stretch that leads no nearer to the goal, and not past the aim.
    fn walk(&mut self, aim: usize) -> Result<(Board, usize), DealError> {
        let enough = self.lengths[0].max(self.layers.len());
        let (mut here, mut length) = (self.solved.clone(), 0);
        let (mut failures, mut rivals, mut nodes) = (0, 0, 0);
        while failures < MAX_FAILURES && nodes < MAX_NODES {
            let next = self.stretch(&here, aim - length, rivals);
            let measured = self.measure(&next, length..=aim, &mut nodes);
            (failures, rivals) = match measured {
                Ok(further) if further > length => (0, 0),
                Err(Miss::TooFar) => (failures + 1, 0),
                _ => (failures + 1, rivals + 1),
            };
            if let Ok(measured) = measured {
                (here, length) = (next, measured);
            }
            let will_do = length == aim || (length >= enough && failures >= PATIENCE);
            let is_new = |dealt: &mut HashSet<_>| dealt.insert(here.board().cells().to_vec());
            if will_do && self.dealt.as_mut().is_none_or(is_new) {
                return Ok((here.board().clone(), length));
            }
        }
        Err(DealError::NotFound(length))
    }

    /// Some random slides on from here. A walk that keeps falling short tries rival ways too, and
    /// takes the one that leaves the tiles furthest from home.
    fn stretch(&mut self, here: &Puzzle, to_go: usize, rivals: usize) -> Puzzle {
        let start = Puzzle::between(here.board(), here.board());
        let attempts = (0..=rivals).map(|_| {
            // A stretch as odd or even as what is left can arrive exactly.
            let slides = to_go + 2 * self.shuffler.below(SPARE_PAIRS + 1);
            let end = self.shuffler.scramble(&start, slides.max(2));
            Puzzle::between(end.board(), here.target())
        });
        let furthest = attempts.min_by_key(|end| Reverse(end.distance()));
        furthest.expect("there is at least one attempt")
    }

    /// The length of the shortest route, if it is within the range.
    fn measure(
        &mut self,
        puzzle: &Puzzle,
        range: RangeInclusive<usize>,
        nodes: &mut u64,
    ) -> Result<usize, Miss> {
        let route = self.solver.shortest(puzzle, &mut |route| {
            let may_fit = route.tiles.len() >= *range.start() && route.lower_bound <= *range.end();
            may_fit && *nodes + route.nodes < MAX_NODES
        });
        let route = route.expect("slides keep a board solvable");
        *nodes += route.nodes;
        match route.tiles.len() {
            _ if route.lower_bound > *range.end() => Err(Miss::TooFar),
            length if route.is_shortest() && range.contains(&length) => Ok(length),
            _ => Err(Miss::TooNear),
        }
    }
}

#[derive(Clone, Copy)]
enum Miss {
    TooNear,
    TooFar,
}

fn longest_possible(goal: &Board) -> usize {
    let shape = goal.shape();
    if Ok(shape) != Shape::new(4, 4) {
        return MAX_LENGTH;
    }
    let corners = [0, 3, 12, 15].map(|corner| shape.distance(corner, goal.gap()));
    LONGEST_4X4 + corners.into_iter().min().unwrap_or(0)
}
