//! Why it is exactly half: every 2×2 board, beside its partner with 1 and 2 swapped.

use sliding_core::{Board, Puzzle};
use sliding_words::verdict::headline;

use crate::components::{BoardView, Mark};
use crate::runtime::prelude::*;

/// Each solvable board, and its partner.
pub struct Halves(Vec<[Board; 2]>);

impl State for Halves {}

impl Figure for Halves {
    const NAME: &str = "halves";
    const BOARD: BoardUse = BoardUse::None;
    type Action = NoAction;

    fn new(_: &Setup) -> Result<Self, SetupError> {
        let solved = Puzzle::parse("board=1,2/3,0").expect("it is a board");
        let mut pairs = Vec::new();
        solved.for_every_board(&mut |puzzle: &Puzzle| {
            if let Some(partner) = puzzle
                .board()
                .swapped(1, 2)
                .filter(|_| puzzle.is_solvable())
            {
                pairs.push([puzzle.board().clone(), partner]);
            }
        });
        Ok(Self(pairs))
    }

    fn view(&self, _: RenderMode) -> Markup {
        html! {
            div.sliding-halves {
                div {
                    b { (headline(true)) }
                    span { (msg::swap_tiles(1, 2)) }
                    b { (headline(false)) }
                }
                @for [board, partner] in &self.0 {
                    div {
                        (BoardView::new(board).small().mark_tiles(Mark::Repair, &[1, 2]))
                        i {}
                        (BoardView::new(partner).small().mark_tiles(Mark::Repair, &[1, 2]))
                    }
                }
            }
            p.sliding-label role="status" { (msg::each_half_has(self.0.len())) }
        }
    }
}
