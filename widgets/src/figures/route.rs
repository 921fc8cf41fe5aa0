//! The method, stage by stage, on any board. On an impossible one it ends one swap short.

use sliding_core::{Board, Puzzle, Stage, Step, method};
use sliding_words::moves::instruction;
use sliding_words::{all_of, join};

use crate::components::{BoardView, Game, Mark, Tone, banner, beside, with_bold};
use crate::runtime::prelude::*;

/// With more slides than this still to play, it hurries.
const MOST_SLOW_SLIDES: usize = 30;
const SLOW_MILLISECONDS: u32 = 260;
const FAST_MILLISECONDS: u32 = 90;

/// A larger board is not drawn in the list of stages.
const MOST_SQUARES_IN_LIST: usize = 16;

actions! {
    pub enum Action {
        Back = "back",
        Next = "next",
        /// Plays to the end, or pauses.
        PlayAll = "show",
    }
}

state! {
    pub struct Route {
        game: Game,
        stages: Vec<Stage>,
        /// What the stages aim for until the last: the goal, with its gap slid to the bottom right.
        aim: Board,
        /// The slides made so far.
        slides: usize = "slides",
        /// The number of slides that it is playing up to.
        until: usize,
    }
}

impl Figure for Route {
    const NAME: &str = "route";
    const BOARD: BoardUse = BoardUse::Any;
    type Action = Action;

    fn new(setup: &Setup) -> Result<Self, SetupError> {
        let puzzle = setup.rectangle(usize::MAX, msg::method_needs())?;
        let stages = method(&puzzle).map_err(|error| SetupError::board(Message::of(&error)))?;
        Ok(Self {
            aim: aim(&puzzle, &stages),
            game: Game::new(puzzle),
            stages,
            slides: 0,
            until: 0,
        })
    }

    fn facts(&self) -> Facts {
        let timer = match self.until.saturating_sub(self.slides) {
            0 => None,
            1..=MOST_SLOW_SLIDES => Some(SLOW_MILLISECONDS),
            _ => Some(FAST_MILLISECONDS),
        };
        Facts {
            timer,
            start: Some(self.game.start().clone()),
            ..Facts::showing(self.game.now())
        }
    }

    fn restore(&mut self) -> bool {
        self.go_to(self.slides);
        self.until = self.slides;
        true
    }

    fn update(&mut self, input: Input<Action>) -> Update {
        match input {
            Input::Action(Action::Next) => {
                // A second press finishes the stage that is playing at once.
                let start = self.slides.max(self.until);
                self.until = self.start_of(self.stage_at(start) + 1);
                self.go_to(start + 1);
            }
            Input::Action(Action::Back) => {
                self.until = self.start_of(self.stage_at(self.slides.saturating_sub(1)));
                self.go_to(self.until);
            }
            Input::Action(Action::PlayAll) if self.is_playing() => self.until = self.slides,
            Input::Action(Action::PlayAll) => self.until = self.start_of(self.stages.len()),
            Input::Event(Event::Tick) if self.is_playing() => self.go_to(self.slides + 1),
            Input::Event(_) => {}
        }
        Update::DETAIL
    }

    fn view(&self, mode: RenderMode) -> Markup {
        let at = self.stage_at(self.slides);
        let stage = self.stages.get(at);
        let wrong = self.wrong_tiles();
        let play_all = if self.is_playing() {
            msg::pause()
        } else {
            msg::play_all()
        };
        let controls = html! {
            (mode.button(Action::Back, msg::back()).enabled(self.slides > 0))
            (mode.button(Action::Next, msg::do_it()).primary().enabled(stage.is_some()))
            (mode.button(Action::PlayAll, play_all).enabled(stage.is_some()))
        };
        let status = html! {
            @if let Some(stage) = stage {
                p.sliding-aside-text { (msg::stage_of(at + 1, self.stages.len())) }
                p.sliding-lead { (msg::sentence(instruction(stage.step))) }
                p.sliding-moves { (msg::slide_tiles(join(&stage.tiles, " "))) }
            } @else if wrong.is_empty() {
                (banner(Tone::Yes, msg::solved(), msg::in_moves(self.slides)))
            } @else {
                (banner(Tone::No, msg::one_swap_short(), msg::all_home_but(all_of(&wrong))))
            }
        };
        let rest = html! {
            @if self.aim != *self.game.now().target() {
                div.sliding-offer.sliding-aside {
                    p { (msg::aims_at_other_goal()) }
                    (BoardView::new(&self.aim).small())
                }
            }
            (self.every_stage())
        };
        beside(&self.board(at), controls, status, rest)
    }
}

impl Route {
    fn is_playing(&self) -> bool {
        self.slides < self.until
    }

    /// The number of slides before this stage.
    fn start_of(&self, stage: usize) -> usize {
        self.stages
            .iter()
            .take(stage)
            .map(|stage| stage.tiles.len())
            .sum()
    }

    /// The stage that this many slides have reached.
    fn stage_at(&self, slides: usize) -> usize {
        let mut end = 0;
        for (at, stage) in self.stages.iter().enumerate() {
            end += stage.tiles.len();
            if end > slides {
                return at;
            }
        }
        self.stages.len()
    }

    /// Makes slides or takes them back, until so many are made or the route ends.
    fn go_to(&mut self, slides: usize) {
        let tiles = self.stages.iter().flat_map(|stage| &stage.tiles);
        for &tile in tiles.take(slides).skip(self.game.pushes()) {
            self.game.slide(tile);
        }
        while self.game.pushes() > slides {
            self.game.undo();
        }
        self.slides = self.game.pushes();
    }

    fn is_right(&self, cell: usize) -> bool {
        let now = self.game.now();
        now.board().cells()[cell] == now.target().cells()[cell]
    }

    fn wrong_tiles(&self) -> Vec<u32> {
        let cells = self.game.now().board().cells();
        (0..cells.len())
            .filter(|&cell| !self.is_right(cell))
            .map(|cell| cells[cell])
            .collect()
    }

    fn board(&self, stage: usize) -> BoardView {
        let now = self.game.now();
        let finished = self.stages[..stage]
            .iter()
            .flat_map(|stage| &stage.finished)
            .copied();
        let board = BoardView::new(now.board())
            .gliding(self.game.origins())
            .mark(
                Mark::Locked,
                finished.filter(|&cell| now.board().cells()[cell] == self.aim.cells()[cell]),
            );
        match self.stages.get(stage).map(|stage| stage.step) {
            Some(Step::Place(tile) | Step::Park(tile) | Step::Free(tile) | Step::LineUp(tile)) => {
                board.mark_tiles(Mark::Hint, &[tile])
            }
            Some(Step::TurnIn(leader, follower)) => {
                board.mark_tiles(Mark::Hint, &[leader, follower])
            }
            Some(_) => board,
            None => board
                .mark(Mark::Home, 0..now.shape().squares())
                .mark_tiles(Mark::Repair, &self.wrong_tiles()),
        }
    }

    /// The route in writing, with the board after each finished row or column.
    fn every_stage(&self) -> Markup {
        let mut board = self.game.start().board().clone();
        let is_drawn = board.shape().squares() <= MOST_SQUARES_IN_LIST;
        let mut items = Vec::new();
        for stage in &self.stages {
            for &tile in &stage.tiles {
                board.slide(tile);
            }
            let line = |tiles| msg::stage_and_tiles(instruction(stage.step), tiles);
            items.push(html! {
                (with_bold(&line, Message::of(join(&stage.tiles, " "))))
                @if is_drawn && matches!(stage.step, Step::TurnIn(..) | Step::Circle) {
                    (BoardView::new(&board).small())
                }
            });
        }
        html! {
            details.sliding-count {
                summary { (msg::every_stage()) }
                ol.sliding-stages { @for item in items { li { (item) } } }
            }
        }
    }
}

/// The goal, with the last stage's walk of the gap taken back.
fn aim(puzzle: &Puzzle, stages: &[Stage]) -> Board {
    let mut board = puzzle.board().clone();
    let mut walk = Vec::new();
    for stage in stages {
        for &tile in &stage.tiles {
            walk.extend((stage.step == Step::GapHome).then_some(board.gap()));
            board.slide(tile);
        }
    }
    let mut aim = puzzle.target().clone();
    for &cell in walk.iter().rev() {
        aim.slide(aim.cells()[cell]);
    }
    aim
}
