//! What a slide does: the tiles that it passes, the pairs that flip, and a ledger whose parity
//! never changes.

use sliding_core::{Board, Rule, Tally};
use sliding_words::moves::{direction_name, direction_of};
use sliding_words::verdict::parity;

use crate::components::{Game, Mark, beside, chip};
use crate::formats::Origin;
use crate::runtime::prelude::*;

/// The option that lists tiles to slide before the figure opens.
const SLIDES: &str = "slides";

const MOST_SQUARES: usize = 36;
const LEDGER_LINES: usize = 5;

state! {
    pub struct Slides {
        game: Game = FLAT,
    }
}

impl Figure for Slides {
    const NAME: &str = "slides";
    const BOARD: BoardUse = BoardUse::Any;
    const OPTIONS: &[&str] = &[SLIDES];
    type Action = NoAction;

    fn new(setup: &Setup) -> Result<Self, SetupError> {
        let mut game = Game::new(setup.puzzle_up_to(MOST_SQUARES)?);
        // The option's tiles are beside the gap only on the fence's own board.
        let tiles = setup
            .options
            .get(SLIDES)
            .filter(|_| setup.origin == Origin::Fence);
        for tile in tiles.unwrap_or("").split_whitespace() {
            if tile.parse().map(|tile| game.slide(tile).len()) != Ok(1) {
                return Err(SetupError::option(SLIDES, msg::not_beside_gap(tile)));
            }
        }
        Ok(Self { game })
    }

    fn facts(&self) -> Facts {
        Facts::showing(self.game.now())
    }

    fn update(&mut self, Input::Event(event): Input<NoAction>) -> Update {
        self.game.play(event);
        Update::DETAIL
    }

    fn view(&self, mode: RenderMode) -> Markup {
        let now = self.game.now().board();
        let tiles = self.game.tiles_slid();
        // The last tile stands where the gap was.
        let last = tiles
            .last()
            .map(|&tile| (tile, now.places()[tile as usize]));
        let passed = last.map_or(&[][..], |(_, cell)| {
            &now.cells()[cell.min(now.gap()) + 1..cell.max(now.gap())]
        });
        let board = self
            .game
            .board_view(mode)
            .mark_tiles(Mark::Inversion, passed)
            .mark(Mark::Hint, last.map(|(_, cell)| cell))
            .counting_rows(true)
            .naming_rows_from_bottom();
        let lead = match last {
            None => msg::slide_any_tile(),
            Some((tile, _)) if passed.is_empty() => msg::passed_no_tile(tile),
            Some((tile, _)) => msg::passed_tiles(tile, passed.len()),
        };
        let status = html! {
            p.sliding-lead { (lead) }
            ul.sliding-flips {
                @if let Some((tile, cell)) = last { (flips(tile, passed, cell < now.gap())) }
            }
            @if mode.is_live() { p.sliding-unseen { (msg::gap_in_row(now.gap_row())) } }
        };
        beside(&board, html! {}, status, ledger(now, &tiles))
    }
}

/// Each pair in its new order, and whether it has become an inversion or ceased to be one.
fn flips(tile: u32, passed: &[u32], moved_earlier: bool) -> Markup {
    html! {
        @for &other in passed {
            @let (first, second) = if moved_earlier { (tile, other) } else { (other, tile) };
            li {
                (chip(first)) " " (chip(second)) " "
                b.sliding-pill { (if first > second { "+1" } else { "−1" }) } " "
            }
        }
    }
}

/// The last few boards, oldest first, each with what led to it: "7 up", or the start.
fn last_lines(now: &Board, tiles: &[u32]) -> Vec<(Message, Tally)> {
    let mut board = now.clone();
    let mut tiles = tiles.iter().rev();
    let mut lines = Vec::new();
    while lines.len() < LEDGER_LINES {
        let tally = Tally::of(&board);
        let undone = tiles.next().filter(|&&tile| board.slide(tile));
        let Some((&tile, way)) = undone.and_then(|it| Some((it, direction_of(&board, *it)?)))
        else {
            lines.insert(0, (msg::ledger_start(), tally));
            break;
        };
        lines.insert(0, (msg::ledger_slide(tile, direction_name(way)), tally));
    }
    lines
}

fn ledger(now: &Board, tiles: &[u32]) -> Markup {
    let is_even = Rule::of(now.shape()) == Rule::EvenWidth;
    let lines = last_lines(now, tiles);
    html! {
        table.sliding-table.sliding-ledger {
            thead {
                tr {
                    th { (msg::ledger_after()) }
                    th { (msg::inversions()) }
                    @if is_even { th { (msg::gap_row()) } th { (msg::total()) } }
                    th { (msg::ledger_parity()) }
                }
            }
            tbody {
                @for (at, (cause, tally)) in lines.iter().enumerate() {
                    tr aria-current=[(at + 1 == lines.len()).then_some(true)] {
                        td { (cause) }
                        td.sliding-inversions { (tally.inversions) }
                        @if is_even {
                            td.sliding-row-number { (tally.gap_row) }
                            td { (tally.total) }
                        }
                        td { b { (parity(tally.total)) } }
                    }
                }
            }
        }
    }
}
