//! A board becomes a list in three pictures: its rows, those rows end to end, and the gap gone.

use sliding_core::Puzzle;

use crate::components::hand::{self, Hand};
use crate::components::unrolled::{self, PITCH};
use crate::runtime::prelude::*;

const MOST_SQUARES: usize = 16;

state! {
    pub struct Unroll {
        puzzle: Puzzle,
        hand: Hand = FLAT,
    }
}

impl Figure for Unroll {
    const NAME: &str = "unroll";
    const BOARD: BoardUse = BoardUse::Fixed;
    type Action = hand::Action;

    fn new(setup: &Setup) -> Result<Self, SetupError> {
        let puzzle = setup.puzzle_up_to(MOST_SQUARES)?;
        Ok(Self {
            puzzle,
            hand: Hand::default(),
        })
    }

    fn facts(&self) -> Facts {
        self.hand.facts(&self.puzzle)
    }

    fn update(&mut self, input: Input<hand::Action>) -> Update {
        let pictures = [self.puzzle.board()];
        self.hand.update(input, &pictures, self.puzzle.goal())
    }

    fn view(&self, mode: RenderMode) -> Markup {
        let board = self.hand.first(&self.puzzle).board();
        let margin = (unrolled::width(board.shape()) - PITCH * (board.cells().len() - 2)) / 2;
        let list = html! {
            @for (at, tile) in board.tiles().enumerate() {
                (unrolled::tile(margin + PITCH * at, tile, ""))
            }
        };
        html! {
            div.sliding-compact { (self.hand.alone(mode, self.hand.board_view(mode, 0, board))) }
            p.sliding-step-down { (msg::rows_end_to_end()) }
            (unrolled::board(board))
            p.sliding-step-down { (msg::gap_drops_out()) }
            div role="status" { (unrolled::frame(board, list)) }
        }
    }
}
