//! A board to look at, with its verdict.

use maud::{Markup, html};
use sliding_core::{Puzzle, Reading};

use crate::components::board::BoardView;
use crate::components::layout::beside;
use crate::components::sum::working;
use crate::components::verdict::{goal_picture, verdict};
use crate::runtime::{BoardUse, Figure, NoAction, RenderMode};
use crate::wire::{Setup, SetupError};

pub struct StillBoard(Reading);

impl Figure for StillBoard {
    const NAME: &str = "board";
    const BOARD: BoardUse = BoardUse::Fixed;
    type Action = NoAction;

    fn new(setup: &Setup) -> Result<Self, SetupError> {
        Ok(Self(setup.drawable_reading()?.clone()))
    }

    fn puzzle(&self) -> Option<Puzzle> {
        Some(self.0.puzzle.clone())
    }

    fn view(&self, _: RenderMode) -> Markup {
        let Reading { puzzle, labels, .. } = &self.0;
        let analysis = puzzle.analyse();
        let board = BoardView::new(puzzle.board()).faces(labels);
        let explanation = html! {
            (working(puzzle, &analysis))
            (goal_picture(puzzle.goal(), puzzle.shape(), labels))
        };
        beside(
            &board,
            html! {},
            verdict(puzzle, analysis.solvable),
            explanation,
        )
    }
}
