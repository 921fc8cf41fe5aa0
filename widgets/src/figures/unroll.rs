//! A board becomes a list in three pictures: its rows, those rows end to end, and the gap gone.

use sliding_core::{GAP, Puzzle};
use sliding_words::listed;

use crate::components::BoardView;
use crate::components::unrolled::{self, PITCH};
use crate::runtime::prelude::*;

const MOST_SQUARES: usize = 16;

pub struct Unroll(Puzzle);

impl State for Unroll {}

impl Figure for Unroll {
    const NAME: &str = "unroll";
    const BOARD: BoardUse = BoardUse::Fixed;
    type Action = NoAction;

    fn new(setup: &Setup) -> Result<Self, SetupError> {
        Ok(Self(setup.puzzle_up_to(MOST_SQUARES)?))
    }

    fn facts(&self) -> Facts {
        Facts::showing(&self.0)
    }

    fn view(&self, _: RenderMode) -> Markup {
        let board = self.0.board();
        let shape = board.shape();
        let width = unrolled::width(shape);
        let order: Vec<u32> = board.tiles().collect();
        let margin = (width - PITCH * (order.len() - 1)) / 2;
        let step = |words: Message, drawing: Markup| {
            html! {
                p.sliding-step-down { (words) }
                svg.sliding-unrolled role="img" aria-label=(msg::list_label(listed(&order)))
                    style={ "--tiles:" (shape.squares()) } viewBox={ "0 -6 " (width) " 48" }
                {
                    (drawing)
                }
            }
        };
        let rows = html! {
            (unrolled::trays(shape))
            @for (cell, &tile) in board.cells().iter().enumerate() {
                @if tile != GAP { (unrolled::tile(unrolled::centre(shape, cell), tile, "")) }
            }
        };
        let list = html! {
            @for (at, &tile) in order.iter().enumerate() {
                (unrolled::tile(margin + PITCH * at, tile, ""))
            }
        };
        html! {
            div.sliding-compact role="status" { (BoardView::new(board)) }
            (step(msg::rows_end_to_end(), rows))
            (step(msg::gap_drops_out(), list))
        }
    }
}
