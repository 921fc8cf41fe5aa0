//! The method's present step: in words, and as marks on the board.

use sliding_core::coach::{Advice, Escape, Kind, Task, advise};
use sliding_core::{Board, Direction, GAP, Puzzle};
use sliding_words::moves::face;

use crate::components::arrows::{Arrow, walk_then_slide};
use crate::components::board::{BoardView, Mark};
use crate::runtime::prelude::*;

fields! {
    #[derive(Default)]
    pub struct Lesson {
        /// Whether the coach is turned on.
        pub is_wanted: bool = "coach",
        /// None while it is off, or the board is a single row or column.
        pub advice: Option<Advice> => None,
        pub escape: Option<Escape> = "escape",
        /// What the player has disturbed, until they finish something again.
        pub broken: Option<Broken> = "broken",
        pub shows_path: bool = "gap-path",
    }
}

fields! {
    impl Escape {
        tile = "tile",
        is_out = "out",
    }
}

variants! {
    #[derive(Clone, Copy, PartialEq)]
    pub enum Broken {
        Tile = "tile",
        Row = "row",
        Column = "column",
    }
}

impl Broken {
    pub fn message(self) -> Message {
        match self {
            Self::Tile => msg::moved_finished_tile(),
            Self::Row => msg::broke_row(),
            Self::Column => msg::broke_column(),
        }
    }
}

impl Lesson {
    pub fn task(&self) -> Option<Task> {
        self.advice.as_ref()?.task
    }

    /// Starts from this board, with no memory of another.
    pub fn begin(&mut self, now: &Puzzle) {
        (self.advice, self.escape, self.broken) = (None, None, None);
        self.follow(now);
    }

    /// Finds the step for the board as it is now.
    pub fn follow(&mut self, now: &Puzzle) {
        let before = self.advice.take();
        self.advice = self.is_wanted.then(|| advise(now, self.escape)).flatten();
        self.escape = self.advice.as_ref().and_then(|advice| advice.escape);
        let Some((before, after)) = before.zip(self.advice.as_ref()) else {
            return;
        };
        if after.lines < before.lines {
            let is_row = after.task.is_some_and(|task| is_in_row(&task));
            self.broken = Some(if is_row { Broken::Row } else { Broken::Column });
        } else if after.finished.len() > before.finished.len() {
            self.broken = None;
        } else if after.finished.len() < before.finished.len() {
            self.broken.get_or_insert(Broken::Tile);
        }
    }

    /// Marks the finished tiles, the one in hand and where it is going, and any that must wait.
    pub fn mark(&self, view: BoardView, now: &Puzzle) -> BoardView {
        let Some(advice) = &self.advice else {
            return view;
        };
        let view = view.mark(Mark::Locked, advice.finished.iter().copied());
        let Some(task) = advice.task else {
            return view.mark_swap(now.analyse().repair);
        };
        let view = view.mark(Mark::Destination, [task.to]);
        let view = match task.kind {
            Kind::GapHome => return view,
            Kind::LineUp | Kind::Repark => view.mark_tiles(Mark::Parked, &[task.partner]),
            Kind::TurnIn if is_next_to_slide(advice, task.tile) => {
                view.mark_tiles(Mark::Hint, &[task.partner])
            }
            Kind::TurnIn => return view.mark_tiles(Mark::Parked, &[task.tile, task.partner]),
            _ => view,
        };
        view.mark_tiles(Mark::Hint, &[task.tile])
    }

    /// The gap's walk to the tile in hand, and then that tile's slide.
    pub fn path(&self, now: &Board) -> Vec<Arrow> {
        let Some((advice, task)) = self.advice.as_ref().zip(self.task()) else {
            return Vec::new();
        };
        let walk = advice.slides.split(|&tile| tile == task.tile).next();
        let tile = Some(task.tile).filter(|&tile| tile != GAP);
        walk_then_slide(now, walk.unwrap_or_default(), tile)
    }

    /// The step and its reason, or the end.
    pub fn words(&self, now: &Puzzle, labels: &[String]) -> Option<Message> {
        let advice = self.advice.as_ref()?;
        let face = |tile| face(tile, labels);
        let is_twin_there = |task: &Task| {
            let there = now.board().cells()[task.to];
            there != task.tile && face(there) == face(task.tile)
        };
        match (advice.task, now.analyse().repair) {
            (Some(task), _) if is_twin_there(&task) => Some(msg::coach_twin(face(task.tile))),
            (Some(_), _) => instruction(advice, labels),
            (None, Some((first, second))) => Some(msg::coach_swap(face(first), face(second))),
            (None, None) => Some(msg::coach_done()),
        }
    }
}

/// Every step from this board to the end, each with the board that it leaves.
pub fn course(start: &Puzzle) -> Vec<(Advice, Board)> {
    let mut puzzle = start.clone();
    let mut steps = Vec::new();
    let mut escape = None;
    while let Some(advice) = advise(&puzzle, escape).filter(|advice| advice.task.is_some()) {
        for &tile in &advice.slides {
            puzzle.slide(tile);
        }
        escape = advice.escape;
        steps.push((advice, puzzle.board().clone()));
    }
    steps
}

/// The step and its reason.
pub fn instruction(advice: &Advice, labels: &[String]) -> Option<Message> {
    let task = advice.task?;
    let [tile, partner] = [task.tile, task.partner].map(|tile| face(tile, labels));
    Some(match (task.kind, task.out) {
        (Kind::Place, _) => msg::coach_place(tile),
        (Kind::Park, Direction::Down) => msg::coach_park_over(tile, partner),
        (Kind::Park, Direction::Up) => msg::coach_park_under(tile, partner),
        (Kind::Park, _) => msg::coach_park_beside(tile, partner),
        (Kind::Trapped, _) => msg::coach_trapped(tile, partner),
        (Kind::Unpark, _) => msg::coach_unpark(tile, partner),
        (Kind::Free, _) if is_in_row(&task) => msg::coach_free_from_row(tile, partner),
        (Kind::Free, _) => msg::coach_free_from_column(tile, partner),
        (Kind::Repark, _) => msg::coach_park_again(tile, partner),
        (Kind::LineUp, Direction::Down) => msg::coach_line_up_under(tile, partner),
        (Kind::LineUp, Direction::Up) => msg::coach_line_up_over(tile, partner),
        (Kind::LineUp, _) => msg::coach_line_up_beside(tile, partner),
        (Kind::TurnIn, _) if is_next_to_slide(advice, task.tile) => {
            msg::coach_turn_in(tile, partner)
        }
        (Kind::TurnIn, _) => msg::coach_make_way(tile, partner),
        (Kind::Finish, _) => msg::coach_finish(tile),
        (Kind::Circle, _) => msg::coach_circle(tile),
        (Kind::GapHome, _) => msg::coach_gap_home(),
    })
}

fn is_next_to_slide(advice: &Advice, tile: u32) -> bool {
    advice.slides.first() == Some(&tile)
}

fn is_in_row(task: &Task) -> bool {
    matches!(task.out, Direction::Up | Direction::Down)
}
