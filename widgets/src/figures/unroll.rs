//! A board becomes a list in three pictures: its rows, those rows end to end, and the gap gone.

use sliding_core::Puzzle;

use crate::components::hand::{self, Hand};
use crate::components::unrolled::{self, PITCH};
use crate::runtime::prelude::*;

const MOST_SQUARES: usize = 16;

state! {
    pub struct Unroll {
        puzzle: Puzzle,
        hand: Option<Hand> = FLAT,
    }
}

impl Figure for Unroll {
    const NAME: &str = "unroll";
    const BOARD: BoardUse = BoardUse::Fixed;
    type Action = hand::Action;

    fn new(setup: &Setup) -> Result<Self, SetupError> {
        let puzzle = setup.puzzle_up_to(MOST_SQUARES)?;
        Ok(Self { puzzle, hand: None })
    }

    fn facts(&self) -> Facts {
        Hand::facts(self.hand.as_ref(), &self.puzzle)
    }

    fn update(&mut self, input: Input<hand::Action>) -> Update {
        match input {
            Input::Action(hand::Action::PutBack) => self.hand = None,
            Input::Event(event) => {
                Hand::react(
                    &mut self.hand,
                    event,
                    &[self.puzzle.board()],
                    self.puzzle.goal(),
                );
            }
        }
        Update::DETAIL
    }

    fn view(&self, mode: RenderMode) -> Markup {
        let game = Hand::holding(self.hand.as_ref(), 0);
        let board = game.map_or(&self.puzzle, |game| game.now()).board();
        let margin = (unrolled::width(board.shape()) - PITCH * (board.cells().len() - 2)) / 2;
        let list = html! {
            @for (at, tile) in board.tiles().enumerate() {
                (unrolled::tile(margin + PITCH * at, tile, ""))
            }
        };
        html! {
            div.sliding-compact.sliding-held[game.is_some()] {
                (Hand::board_view(game, mode, 0, board))
                @if game.is_some() { (Hand::button(mode)) }
            }
            p.sliding-step-down { (msg::rows_end_to_end()) }
            (unrolled::board(board))
            p.sliding-step-down { (msg::gap_drops_out()) }
            div role="status" { (unrolled::frame(board, list)) }
        }
    }
}
