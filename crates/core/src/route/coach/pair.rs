//! The last two tiles of a line, and the step that they have got to.

use super::advice::{Escape, Kind, Task};
use crate::direction::Direction;
use crate::gap::GAP;
use crate::puzzle::Puzzle;

pub(super) struct Pair<'a> {
    pub puzzle: &'a Puzzle,
    /// The leader's home. It is a dead end while the leader is parked.
    pub pocket: usize,
    /// The follower's home.
    pub corner: usize,
    pub out: Direction,
}

impl Pair<'_> {
    /// The step for two tiles that are not both home.
    pub fn task(&self, escape: Option<Escape>) -> Task {
        let (pocket, corner) = (self.pocket, self.corner);
        let (leader, follower) = (self.owner(pocket), self.owner(corner));
        // Either may turn in first, though the method only ever aims for the leader to.
        if let Some(turn) = self.turn(pocket, corner).or(self.turn(corner, pocket)) {
            return turn;
        }
        let mouth = self.beyond(pocket);
        let is_at_mouth = self.tile_on(mouth) == follower;
        if self.tile_on(corner) == leader {
            return match self.tile_on(pocket) {
                tile if tile == follower => self.new_task(Kind::Trapped, follower, mouth),
                GAP if is_at_mouth => self.new_task(Kind::Unpark, leader, pocket),
                _ => self.new_task(Kind::LineUp, follower, self.beyond(corner)),
            };
        }
        let free = self.new_task(Kind::Free, follower, self.beyond(mouth));
        // Parking from here leads straight into the trap.
        if is_at_mouth && self.tile_on(pocket) == leader {
            return free;
        }
        match escape.filter(|escape| escape.tile == follower) {
            Some(_) if self.depth_of(follower) >= 2 => self.new_task(Kind::Repark, leader, corner),
            // Once out, it may have to make way again. To send it back then would go in circles.
            Some(escape) if !escape.is_out => free,
            _ => self.new_task(Kind::Park, leader, corner),
        }
    }

    /// The turn that fills `first` and then `second`, if the tiles are lined up for it.
    fn turn(&self, first: usize, second: usize) -> Option<Task> {
        let (ahead, behind) = (self.owner(first), self.owner(second));
        if self.tile_on(self.beyond(second)) != behind {
            None
        } else if self.tile_on(second) == ahead {
            Some(self.new_task(Kind::TurnIn, ahead, first))
        } else if self.tile_on(first) == ahead && self.tile_on(second) == GAP {
            Some(self.new_task(Kind::Finish, behind, second))
        } else {
            None
        }
    }

    fn new_task(&self, kind: Kind, tile: u32, to: usize) -> Task {
        let is_leader = tile == self.owner(self.pocket);
        Task {
            kind,
            tile,
            partner: self.owner(if is_leader { self.corner } else { self.pocket }),
            to,
            out: self.out,
        }
    }

    /// How many lines away from this one a tile is.
    fn depth_of(&self, tile: u32) -> usize {
        let shape = self.puzzle.shape();
        let (row, column) = shape.place(self.puzzle.board().places()[tile as usize]);
        let (own_row, own_column) = shape.place(self.corner);
        match self.out {
            Direction::Up | Direction::Down => row.abs_diff(own_row),
            Direction::Left | Direction::Right => column.abs_diff(own_column),
        }
    }

    fn beyond(&self, cell: usize) -> usize {
        let next = self.puzzle.shape().step(cell, self.out);
        next.expect("a line has two more beyond it")
    }

    fn tile_on(&self, cell: usize) -> u32 {
        self.puzzle.board().cells()[cell]
    }

    fn owner(&self, cell: usize) -> u32 {
        self.puzzle.target().cells()[cell]
    }
}
