//! The fast way by hand: an arrow from each piece to its home, and the loops that they close into.

use sliding_core::GAP;
use sliding_lessons::counts::{gap_distance, loops};
use sliding_words::join;

use crate::components::arrows::{Style, round_loops};
use crate::components::{Game, Mark, beside, goal_picture, lamp, verdict};
use crate::formats::options::Flag;
use crate::runtime::prelude::*;

/// Adds the gap's steps home, and the verdict.
const RULE: Flag = Flag { name: "rule" };

const MOST_SQUARES: usize = 25;

/// On a larger board the loops' arrows would tangle, so it shows one loop at a time.
const MOST_SQUARES_WITH_EVERY_LOOP: usize = 9;

actions! {
    pub enum Action {
        /// Shows the loop that this piece is in.
        Show(piece: u32) = "loop",
    }
}

state! {
    pub struct Cycles {
        game: Game = FLAT,
        /// A piece of the loop on show. If it is home, or there is none, the first loop is shown.
        chosen: Option<u32> = "loop",
        shows_rule: bool,
    }
}

impl Figure for Cycles {
    const NAME: &str = "cycles";
    const BOARD: BoardUse = BoardUse::Any;
    const OPTIONS: &[&str] = &[RULE.name];
    type Action = Action;

    fn new(setup: &Setup) -> Result<Self, SetupError> {
        let puzzle = setup.rectangle(MOST_SQUARES, msg::swap_needs())?;
        Ok(Self {
            game: Game::new(puzzle),
            chosen: None,
            shows_rule: RULE.read(&setup.options)?,
        })
    }

    fn facts(&self) -> Facts {
        self.game.facts()
    }

    fn update(&mut self, input: Input<Action>) -> Update {
        match input {
            Input::Action(Action::Show(piece)) => self.chosen = Some(piece),
            Input::Event(event) => drop(self.game.play(event)),
        }
        Update::DETAIL
    }

    fn view(&self, mode: RenderMode) -> Markup {
        let now = self.game.now();
        let loops = loops(now);
        let (at_home, moving): (Vec<_>, Vec<_>) = loops.iter().partition(|cells| cells.len() == 1);
        let piece = |cell: &usize| now.board().cells()[*cell];
        let has_chosen =
            |cells: &&Vec<usize>| cells.iter().any(|it| Some(piece(it)) == self.chosen);
        let chosen = moving.iter().position(has_chosen).unwrap_or(0);
        let shows_one = now.shape().squares() > MOST_SQUARES_WITH_EVERY_LOOP && moving.len() > 1;
        let mut arrows = round_loops(&loops);
        arrows.retain(|arrow| !shows_one || arrow.style == Style::Loop(chosen));
        let board = self
            .game
            .board_view(mode)
            .mark(Mark::Home, at_home.iter().map(|cells| cells[0]))
            .arrows(arrows);
        let squares = now.shape().squares();
        let swaps = squares - loops.len();
        let steps = gap_distance(now);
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
                    li data-colour=(colour % 4) {
                        @if shows_one && mode.is_live() {
                            @let show = Action::Show(piece(&cells[0]));
                            (mode.button(show, Message::of(self.written(cells)))
                                .pressed(colour == chosen))
                        } @else {
                            (self.written(cells)) " "
                        }
                    }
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
