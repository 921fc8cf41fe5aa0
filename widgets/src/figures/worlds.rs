//! All 24 boards of the 2×2 puzzle: two rings, with no bridge between them.

use sliding_core::{Board, Goal, Puzzle};
use sliding_words::verdict::headline;

use crate::components::{BoardView, Game, beside};
use crate::runtime::prelude::*;

/// For each cell of the gap, its next one going clockwise.
const CLOCKWISE: [usize; 4] = [1, 3, 0, 2];

actions! {
    pub enum Action {
        Slide = "next",
        Back = "back",
        Swap = "swap",
    }
}

state! {
    pub struct Worlds {
        game: Game,
        /// The way there is not kept.
        now: Puzzle = FLAT,
        solvable: Vec<Board>,
        unsolvable: Vec<Board>,
    }
}

impl Figure for Worlds {
    const NAME: &str = "worlds";
    const BOARD: BoardUse = BoardUse::None;
    type Action = Action;

    fn new(_: &Setup) -> Result<Self, SetupError> {
        let [solved, swapped] = ["board=1,2/3,0", "board=2,1/3,0"]
            .map(|fields| Game::new(Puzzle::parse(fields).expect("it is a board")));
        Ok(Self {
            now: solved.now().clone(),
            solvable: ring(solved.clone()),
            unsolvable: ring(swapped),
            game: solved,
        })
    }

    fn facts(&self) -> Facts {
        Facts {
            // Its caption is about both rings, wherever the reader is on them.
            start: Puzzle::solved(self.now.shape(), Goal::Standard).ok(),
            ..Facts::showing(&self.now)
        }
    }

    fn restore(&mut self) -> bool {
        self.game = Game::new(self.now.clone());
        self.now.shape() == self.solvable[0].shape()
    }

    fn update(&mut self, input: Input<Action>) -> Update {
        match input {
            Input::Action(Action::Slide) => slide_clockwise(&mut self.game),
            Input::Action(Action::Back) => drop(self.game.undo()),
            Input::Action(Action::Swap) => {
                if let Some(swapped) = self.now.swapped(1, 2) {
                    self.game = Game::new(swapped);
                }
            }
            Input::Event(event) => drop(self.game.play(event)),
        }
        self.now = self.game.now().clone();
        Update::DETAIL
    }

    fn view(&self, mode: RenderMode) -> Markup {
        let now = self.game.now();
        let controls = html! {
            (mode.button(Action::Slide, msg::slide()).primary())
            (mode.button(Action::Swap, msg::swap_one_and_two()))
            (mode.presenters_back(Action::Back))
        };
        let place = if now.is_solved() {
            msg::at_the_goal()
        } else if self.solvable.contains(now.board()) {
            msg::on_the_goals_ring()
        } else {
            msg::on_the_other_ring()
        };
        let rings = html! {
            div.sliding-rings {
                @for (ring, solvable) in [(&self.solvable, true), (&self.unsolvable, false)] {
                    div.sliding-ring role="img"
                        aria-label=(msg::ring_label(ring.len(), headline(solvable)))
                    {
                        @for board in ring {
                            div.sliding-here[board == now.board()] {
                                (BoardView::new(board).small())
                            }
                        }
                        b { (headline(solvable)) }
                    }
                }
            }
        };
        beside(
            &self.game.board_view(mode),
            controls,
            html! { p.sliding-lead { (place) } },
            rings,
        )
    }
}

fn slide_clockwise(game: &mut Game) {
    game.push(CLOCKWISE[game.now().board().gap()]);
}

/// The boards that a game passes through before it is back where it began.
fn ring(mut game: Game) -> Vec<Board> {
    let mut boards = Vec::new();
    while boards.first() != Some(game.now().board()) {
        boards.push(game.now().board().clone());
        slide_clockwise(&mut game);
    }
    boards
}
