//! A board paired with its goal.

use crate::board::Board;
use crate::gap::GAP;
use crate::goal::Goal;
use crate::shape::{BoardError, Shape};

/// A board and the goal that it should reach.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    board: Board,
    goal: Goal,
    target: Board,
}

impl Puzzle {
    /// Pairs a board with a goal of the same shape.
    ///
    /// # Errors
    ///
    /// [`BoardError::GoalShape`] if the goal is a board of another shape.
    pub fn new(board: Board, goal: Goal) -> Result<Self, BoardError> {
        let target = goal.board(board.shape())?;
        Ok(Self {
            board,
            goal,
            target,
        })
    }

    /// The puzzle of this shape that is already at its goal.
    ///
    /// # Errors
    ///
    /// [`BoardError::GoalShape`] if the goal is a board of another shape.
    pub fn solved(shape: Shape, goal: Goal) -> Result<Self, BoardError> {
        Self::new(goal.board(shape)?, goal)
    }

    /// The puzzle of getting from one board to another, which must have the same shape.
    pub(crate) fn between(from: &Board, to: &Board) -> Self {
        Self {
            board: from.clone(),
            goal: Goal::Custom(to.clone()),
            target: to.clone(),
        }
    }

    /// The same goal with another board of its shape.
    pub(crate) fn with_board(&self, board: Board) -> Self {
        Self {
            board,
            goal: self.goal.clone(),
            target: self.target.clone(),
        }
    }

    /// The board as it stands.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The goal as it was chosen.
    pub fn goal(&self) -> &Goal {
        &self.goal
    }

    /// The goal as a board.
    pub fn target(&self) -> &Board {
        &self.target
    }

    /// The shape of the board, which is also that of the goal.
    pub fn shape(&self) -> Shape {
        self.board.shape()
    }

    /// Whether the board is at its goal.
    pub fn is_solved(&self) -> bool {
        self.board == self.target
    }

    /// Slides a tile, as [`Board::slide`] does.
    pub fn slide(&mut self, tile: u32) -> bool {
        self.board.slide(tile)
    }

    /// The puzzle with two tiles exchanged, as [`Board::swapped`] does.
    pub fn swapped(&self, first: u32, second: u32) -> Option<Self> {
        Some(self.with_board(self.board.swapped(first, second)?))
    }

    /// Visits every board of this shape with this goal, in dictionary order. Ten squares have
    /// over three million.
    pub fn for_every_board(&self, visit: &mut dyn FnMut(&Self)) {
        let first = (0..self.shape().squares() as u32).collect();
        let mut puzzle = self.with_board(Board::from_arrangement(self.shape(), first));
        visit(&puzzle);
        while puzzle.board.next_permutation() {
            visit(&puzzle);
        }
    }

    /// The Manhattan distance: each tile's rows and columns from home, added up.
    pub fn distance(&self) -> usize {
        let homes = self.target.places();
        let tiles = self
            .board
            .cells()
            .iter()
            .enumerate()
            .filter(|&(_, &tile)| tile != GAP);
        tiles
            .map(|(cell, &tile)| self.shape().distance(cell, homes[tile as usize]))
            .sum()
    }

    /// Another common goal that gives the opposite verdict and is at most 3/5 as far away.
    /// Someone who holds such a board may well mean that goal. A custom goal gives `None`.
    pub fn likelier_goal(&self) -> Option<Goal> {
        if matches!(self.goal, Goal::Custom(_)) {
            return None;
        }
        let distance = self.distance();
        let is_much_nearer = |other: &Self| other.distance() * 5 <= distance * 3;
        let others = Goal::COMMON.iter().filter(|&goal| *goal != self.goal);
        others
            .filter_map(|goal| Self::new(self.board.clone(), goal.clone()).ok())
            .filter(|other| is_much_nearer(other) && other.is_solvable() != self.is_solvable())
            .min_by_key(Self::distance)
            .map(|other| other.goal)
    }
}
