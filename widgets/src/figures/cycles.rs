//! The fast way by hand: an arrow from each piece to its home, and the loops that they close into.

use sliding_core::GAP;
use sliding_lessons::counts::loops;
use sliding_words::join;

use crate::components::arrows::round_loops;
use crate::components::lamp::lamp;
use crate::components::{Game, Mark, beside, goal_picture, verdict};
use crate::formats::options::Flag;
use crate::runtime::prelude::*;

/// Adds the gap's steps home, and the verdict.
const RULE: Flag = Flag { name: "rule" };

const MOST_SQUARES: usize = 25;

state! {
    pub struct Cycles {
        game: Game = FLAT,
        shows_rule: bool,
    }
}

impl Figure for Cycles {
    const NAME: &str = "cycles";
    const BOARD: BoardUse = BoardUse::Any;
    const OPTIONS: &[&str] = &[RULE.name];
    type Action = NoAction;

    fn new(setup: &Setup) -> Result<Self, SetupError> {
        let puzzle = setup.rectangle(MOST_SQUARES, msg::swap_needs())?;
        Ok(Self {
            game: Game::new(puzzle),
            shows_rule: RULE.read(&setup.options)?,
        })
    }

    fn facts(&self) -> Facts {
        self.game.facts()
    }

    fn update(&mut self, Input::Event(event): Input<NoAction>) -> Update {
        self.game.play(event);
        Update::DETAIL
    }

    fn view(&self, mode: RenderMode) -> Markup {
        let now = self.game.now();
        let loops = loops(now);
        let (at_home, moving): (Vec<_>, Vec<_>) = loops.iter().partition(|cells| cells.len() == 1);
        let board = self
            .game
            .board_view(mode)
            .mark(Mark::Home, at_home.iter().map(|cells| cells[0]))
            .arrows(round_loops(&loops));
        let squares = now.shape().squares();
        let swaps = squares - loops.len();
        let steps = now.shape().distance(now.board().gap(), now.target().gap());
        let status = html! {
            p { (msg::squares_less_loops(squares, loops.len(), swaps)) }
            (lamp("sliding-swaps", msg::swaps_needed(), swaps as u64))
            @if self.shows_rule {
                (lamp("sliding-row-number", msg::gap_steps(), steps as u64))
                (lamp("sliding-total", msg::total(), (swaps + steps) as u64))
                (verdict(now, (swaps + steps).is_multiple_of(2)))
            }
            (self.game.announcement(mode))
        };
        let list = html! {
            ul.sliding-loops {
                @for (colour, cells) in moving.iter().enumerate() {
                    li data-colour=(colour % 4) { (self.written(cells)) " " }
                }
                @if !at_home.is_empty() { li { (msg::loops_of_one(at_home.len())) } }
            }
        };
        let goal = goal_picture(now.goal(), now.shape(), &[]);
        html! { div.sliding-cycles { (beside(&board, html! {}, html! { (list) (status) }, goal)) } }
    }
}

impl Cycles {
    /// "4 → 7 → gap → 4".
    fn written(&self, cells: &[usize]) -> String {
        let name = |&cell: &usize| match self.game.now().board().cells()[cell] {
            GAP => msg::face_gap().to_string(),
            tile => tile.to_string(),
        };
        join(
            &Vec::from_iter(cells.iter().chain(&cells[..1]).map(name)),
            " → ",
        )
    }
}
