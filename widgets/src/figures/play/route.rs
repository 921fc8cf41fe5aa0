//! A game that opens with the coach on, over the method's every step in writing.

use sliding_core::coach::{Advice, Kind};
use sliding_core::{Board, method};
use sliding_words::join;

use super::state::{Action, Play};
use crate::components::BoardView;
use crate::components::coach::{course, instruction};
use crate::formats::Query;
use crate::runtime::prelude::*;

/// The word after `sliding` in its fence.
pub const ROUTE: &str = "route";

/// A larger board is not drawn in the list of steps.
const MOST_SQUARES_IN_LIST: usize = 16;

pub struct Route {
    play: Play,
    steps: Vec<(Advice, Board)>,
}

impl State for Route {
    fn save(&self) -> Query {
        self.play.save()
    }

    fn load(&mut self, fields: &Query) -> Option<()> {
        // A version 2 page has just the number of the method's slides that were made.
        let Some(slides) = fields.value("slides") else {
            return self.play.load(fields);
        };
        let stages = method(self.play.game.start()).ok()?;
        for tile in stages.into_iter().flat_map(|it| it.tiles).take(slides) {
            self.play.game.slide(tile);
        }
        _ = self.play.coach.begin(self.play.game.now());
        Some(())
    }
}

impl Figure for Route {
    const NAME: &str = ROUTE;
    const BOARD: BoardUse = BoardUse::Any;
    type Action = Action;

    fn new(setup: &Setup) -> Result<Self, SetupError> {
        let puzzle = setup.rectangle(usize::MAX, msg::method_needs())?;
        let mut play = Play::open(setup.board()?, setup);
        _ = play.coach.turn(true, &puzzle);
        Ok(Self {
            play,
            steps: course(&puzzle),
        })
    }

    fn facts(&self) -> Facts {
        self.play.facts()
    }

    fn restore(&mut self) -> bool {
        self.play.restore()
    }

    fn update(&mut self, input: Input<Action>) -> Update {
        match input {
            // The list of steps would be another board's.
            Input::Event(Event::Paste(_)) => Update::DETAIL,
            input => self.play.update(input),
        }
    }

    fn toolbar(&self, mode: RenderMode) -> Option<Toolbar> {
        self.play.toolbar(mode)
    }

    fn view(&self, mode: RenderMode) -> Markup {
        html! {
            (self.play.view(mode))
            details.sliding-count {
                summary { (msg::every_step()) }
                ol.sliding-stages {
                    @for (advice, board) in &self.steps { li { (self.item(advice, board)) } }
                }
            }
        }
    }
}

impl Route {
    /// A step and its slides, with the board if they finish a row or column.
    fn item(&self, advice: &Advice, board: &Board) -> Markup {
        let labels = &self.play.labels;
        let faces = advice.slides.iter();
        let faces = Vec::from_iter(faces.map(|&tile| sliding_words::moves::face(tile, labels)));
        let kind = advice.task.map(|task| task.kind);
        let ends_line = matches!(kind, Some(Kind::TurnIn | Kind::Finish | Kind::GapHome));
        html! {
            @if let Some(step) = instruction(advice, labels) { (step) " " }
            b dir="ltr" { (join(&faces, " ")) }
            @if ends_line && board.shape().squares() <= MOST_SQUARES_IN_LIST {
                (BoardView::new(board).faces(labels).small())
            }
        }
    }
}
