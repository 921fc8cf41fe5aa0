//! The way a person solves it: rows, then columns, then the last 2×2.
//!
//! It never consults the parity rule, which makes it an independent test of that rule.

use super::outcome::{MAX_ROUTE_SQUARES, RouteError};
use super::workbench::Workbench;
use crate::puzzle::Puzzle;

/// One step of the method, and its slides.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stage {
    /// What it does.
    pub step: Step,
    /// The tiles to slide. A stage with nothing to do is left out.
    pub tiles: Vec<u32>,
    /// The cells that are finished by its end, beyond those of the stages before.
    pub finished: Vec<usize>,
}

/// What a stage does. The last two tiles of a row or column go in as a pair, one leading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// Brings this tile home.
    Place(u32),
    /// Parks the leader in the corner, which is the follower's home.
    Park(u32),
    /// The follower is stuck in the leader's home: takes it two squares out, and parks the leader
    /// again.
    Free(u32),
    /// Lines the follower up behind the leader.
    LineUp(u32),
    /// Turns the leader and the follower in together.
    TurnIn(u32, u32),
    /// Circles the last three tiles until one is home. The other two are then home, or swapped.
    Circle,
    /// Walks the gap to its home, for a goal that does not end with it.
    GapHome,
}

/// Solves a puzzle in stages. On an impossible board from 2×2 up, it ends one swap short.
///
/// # Errors
///
/// [`RouteError::TooLarge`] if the board has more than [`MAX_ROUTE_SQUARES`].
pub fn method(puzzle: &Puzzle) -> Result<Vec<Stage>, RouteError> {
    Ok(stages(puzzle)?.collect())
}

/// The stages of [`method`], worked out a row or column at a time. All of them together can take
/// hundreds of megabytes.
///
/// # Errors
///
/// The same as [`method`].
pub fn stages(puzzle: &Puzzle) -> Result<impl Iterator<Item = Stage> + use<>, RouteError> {
    if puzzle.shape().squares() > MAX_ROUTE_SQUARES {
        return Err(RouteError::TooLarge);
    }
    let mut method = Method::new(puzzle);
    let mut is_done = puzzle.is_solved();
    let gap_home = puzzle.target().gap();
    let lines = std::iter::from_fn(move || {
        if is_done {
            return None;
        } else if method.bench.shape().is_line() {
            method.bench.walk_gap(&|cell| cell == gap_home);
            method.end_stage(Step::GapHome, &[]);
            is_done = true;
        } else if method.rows_left() > 2 {
            method.finish_row();
        } else if method.columns_left() > 2 {
            method.finish_column();
        } else {
            method.circle();
            method.go_home();
            is_done = true;
        }
        Some(std::mem::take(&mut method.stages))
    });
    Ok(lines.flatten())
}

/// The method, part of the way through a board.
pub(super) struct Method {
    pub bench: Workbench,
    pub stages: Vec<Stage>,
    /// The top row of what is still unsolved.
    top: usize,
    /// The left column of what is still unsolved.
    left: usize,
    /// Finished cells that no stage has reported yet.
    finished: Vec<usize>,
}

impl Method {
    pub fn new(puzzle: &Puzzle) -> Self {
        let bench = Workbench::new(puzzle.board(), puzzle.target());
        Self {
            bench,
            stages: Vec::new(),
            top: 0,
            left: 0,
            finished: Vec::new(),
        }
    }

    pub fn rows_left(&self) -> usize {
        self.bench.shape().rows() - self.top
    }

    pub fn columns_left(&self) -> usize {
        self.bench.shape().columns() - self.left
    }

    pub fn first_cell(&self) -> usize {
        self.top * self.bench.shape().columns() + self.left
    }

    pub fn finish_row(&mut self) {
        self.finish_line(self.columns_left(), 1, self.bench.shape().columns());
        self.top += 1;
    }

    pub fn finish_column(&mut self) {
        self.finish_line(self.rows_left(), self.bench.shape().columns(), 1);
        self.left += 1;
    }

    /// Finishes the first unsolved row or column. `along` and `out` are the steps, in cells, along
    /// the line and away from it. There must be two more lines beyond it.
    fn finish_line(&mut self, length: usize, along: usize, out: usize) {
        let cells: Vec<usize> = (0..length)
            .map(|at| self.first_cell() + at * along)
            .collect();
        for &cell in &cells[..length - 2] {
            let tile = self.bench.target.cells()[cell];
            self.bench.bring(tile, cell);
            self.end_stage(Step::Place(tile), &[cell]);
        }
        self.finish_pair(cells[length - 2], cells[length - 1], out);
    }

    /// Finishes the last two cells of a line. Their tiles go in together, because the last one
    /// cannot get in once the one before it is home.
    fn finish_pair(&mut self, pocket: usize, corner: usize, out: usize) {
        let leader = self.bench.target.cells()[pocket];
        let follower = self.bench.target.cells()[corner];
        if !(self.bench.is_right(pocket) && self.bench.is_right(corner)) {
            self.bench.bring(leader, corner);
            self.end_stage(Step::Park(leader), &[]);
            // If the gap is in the pocket, its only way out pulls the next tile in.
            let stuck_at = if self.bench.board.gap() == pocket {
                pocket + out
            } else {
                pocket
            };
            if self.bench.place(follower) == stuck_at {
                self.bench.locked[corner] = false;
                self.bench.bring(follower, pocket + 2 * out);
                self.bench.bring(leader, corner);
                self.bench.locked[pocket + 2 * out] = false;
                self.end_stage(Step::Free(follower), &[]);
            }
            self.bench.bring(follower, corner + out);
            self.end_stage(Step::LineUp(follower), &[]);
            self.bench.walk_gap(&|cell| cell == pocket);
            self.bench.slide(leader);
            self.bench.slide(follower);
            self.bench.locked[corner + out] = false;
        }
        self.bench.locked[pocket] = true;
        self.bench.locked[corner] = true;
        self.end_stage(Step::TurnIn(leader, follower), &[pocket, corner]);
    }

    /// Turns the last 2×2 until its first tile is home and the gap is last.
    pub fn circle(&mut self) {
        let first = self.first_cell();
        let last = self.bench.shape().squares() - 1;
        self.bench.bring(self.bench.target.cells()[first], first);
        self.bench.walk_gap(&|cell| cell == last);
        let right: Vec<usize> = [first, first + 1, last - 1]
            .into_iter()
            .filter(|&cell| self.bench.is_right(cell))
            .collect();
        self.end_stage(Step::Circle, &right);
    }

    /// Walks the gap from the last square to its place in the real goal. It follows squares and
    /// not tiles, because on an unsolvable board two tiles are swapped.
    pub fn go_home(&mut self) {
        let mut target = self.bench.target.clone();
        for tile in std::mem::take(&mut self.bench.way_home) {
            target.slide(tile);
            self.bench.slide(self.bench.board.cells()[target.gap()]);
        }
        self.end_stage(Step::GapHome, &[]);
    }

    /// Makes a stage of the slides since the last one, if there were any.
    fn end_stage(&mut self, step: Step, finished: &[usize]) {
        self.finished.extend(finished);
        if !self.bench.slid.is_empty() {
            self.stages.push(Stage {
                step,
                tiles: std::mem::take(&mut self.bench.slid),
                finished: std::mem::take(&mut self.finished),
            });
        }
    }
}
