//! All 24 boards of the 2×2 puzzle: two rings, with no bridge between them.

use maud::{Markup, html};
use sliding_core::{Board, Puzzle};
use sliding_words::msg;
use sliding_words::verdict::headline;

use crate::components::board::BoardView;
use crate::components::game::Game;
use crate::components::layout::beside;
use crate::formats::{Query, Setup, SetupError, link};
use crate::runtime::{BoardUse, Effect, Event, Figure, RenderMode, actions};

/// For each cell of the gap, its next one going clockwise.
const CLOCKWISE: [usize; 4] = [1, 3, 0, 2];

actions! {
    pub enum Action {
        Slide = "next",
        Swap = "swap",
    }
}

pub struct Worlds {
    game: Game,
    solvable: Vec<Board>,
    unsolvable: Vec<Board>,
}

impl Figure for Worlds {
    const NAME: &str = "worlds";
    const BOARD: BoardUse = BoardUse::None;
    type Action = Action;

    fn new(_: &Setup) -> Result<Self, SetupError> {
        let game = |fields| link::read_fields(&Query::parse(fields)).map(|it| Game::new(it.puzzle));
        let solved = game("board=1,2/3,0")?;
        let swapped = game("board=2,1/3,0")?;
        Ok(Self {
            solvable: ring(solved.clone()),
            unsolvable: ring(swapped),
            game: solved,
        })
    }

    fn puzzle(&self) -> Option<Puzzle> {
        Some(self.game.now().clone())
    }

    fn save(&self) -> Query {
        link::save(self.game.now())
    }

    fn load(&mut self, saved: &Query) -> Option<()> {
        self.game = Game::new(
            link::load(saved).filter(|puzzle| puzzle.shape() == self.game.now().shape())?,
        );
        Some(())
    }

    fn on_action(&mut self, action: Action) -> Vec<Effect> {
        match action {
            Action::Slide => slide_clockwise(&mut self.game),
            Action::Swap => {
                if let Some(swapped) = self.game.now().swapped(1, 2) {
                    self.game = Game::new(swapped);
                }
            }
        }
        Vec::new()
    }

    fn on_event(&mut self, event: Event) -> Vec<Effect> {
        if let Some(cell) = self.game.aimed_at(event) {
            self.game.push(cell);
        }
        Vec::new()
    }

    fn view(&self, mode: RenderMode) -> Markup {
        let now = self.game.now();
        let controls = html! {
            (mode.button(Action::Slide, msg::slide()).primary())
            (mode.button(Action::Swap, msg::swap_one_and_two()))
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
