//! What a slide does: the tiles that it passes, the pairs that flip, and a ledger whose parity
//! never changes.

use maud::{Markup, html};
use sliding_core::{Board, Rule, Tally};
use sliding_words::moves::{direction_name, direction_of};
use sliding_words::verdict::parity;
use sliding_words::{Message, msg};

use crate::components::board::Mark;
use crate::components::game::Game;
use crate::components::layout::{beside, chip};
use crate::formats::{FLAT, Origin, Setup, SetupError, state};
use crate::runtime::{BoardUse, Facts, Figure, Input, NoAction, RenderMode, Update};

/// The option that lists tiles to slide before the figure opens.
const SLIDES: &str = "slides";

const MOST_SQUARES: usize = 36;
const LEDGER_LINES: usize = 5;

state! {
    pub struct Slides {
        game: Game = FLAT,
        history: Vec<Slide>,
    }
}

struct Slide {
    tile: u32,
    before: Board,
}

impl Figure for Slides {
    const NAME: &str = "slides";
    const BOARD: BoardUse = BoardUse::Any;
    const OPTIONS: &[&str] = &[SLIDES];
    type Action = NoAction;

    fn new(setup: &Setup) -> Result<Self, SetupError> {
        let game = Game::new(setup.puzzle_up_to(MOST_SQUARES)?);
        let mut figure = Self {
            game,
            history: Vec::new(),
        };
        // The option's tiles are beside the gap only on the fence's own board.
        if setup.origin == Origin::Fence {
            for tile in setup.options.get(SLIDES).unwrap_or("").split_whitespace() {
                let cells = figure.game.now().board().cells();
                let cell = cells.iter().position(|other| other.to_string() == tile);
                if cell.map(|cell| figure.push(cell)) != Some(1) {
                    return Err(SetupError::option(SLIDES, msg::not_beside_gap(tile)));
                }
            }
        }
        Ok(figure)
    }

    fn facts(&self) -> Facts {
        Facts::showing(self.game.now())
    }

    fn restore(&mut self) -> bool {
        let start = Game::new(self.game.start().clone());
        let game = std::mem::replace(&mut self.game, start);
        self.history.clear();
        for &cell in &game.path()[1..] {
            self.push(cell);
        }
        true
    }

    fn update(&mut self, Input::Event(event): Input<NoAction>) -> Update {
        if let Some(cell) = self.game.aimed_at(event) {
            self.push(cell);
        }
        Update::DETAIL
    }

    fn view(&self, mode: RenderMode) -> Markup {
        let last = self.history.last();
        let passed = last.map_or(&[][..], |slide| self.passed_by(slide));
        let board = self
            .game
            .board_view(mode)
            .mark_tiles(Mark::Inversion, passed)
            .mark(Mark::Hint, last.map(|slide| slide.before.gap()))
            .counting_rows(true)
            .naming_rows_from_bottom();
        let lead = match last {
            None => msg::slide_any_tile(),
            Some(slide) if passed.is_empty() => msg::passed_no_tile(slide.tile),
            Some(slide) => msg::passed_tiles(slide.tile, passed.len()),
        };
        let status = html! {
            p.sliding-lead { (lead) }
            ul.sliding-flips { @if let Some(slide) = last { (self.flips(slide)) } }
            @if mode.is_live() {
                p.sliding-unseen { (msg::gap_in_row(self.game.now().board().gap_row())) }
            }
        };
        beside(&board, html! {}, status, self.ledger())
    }
}

impl Slides {
    /// Gives the number of tiles that slid.
    fn push(&mut self, cell: usize) -> usize {
        let mut board = self.game.now().board().clone();
        let tiles = self.game.push(cell);
        for &tile in &tiles {
            self.history.push(Slide {
                tile,
                before: board.clone(),
            });
            board.slide(tile);
        }
        tiles.len()
    }

    /// The tiles between the last slide's two cells, in reading order.
    fn passed_by(&self, last: &Slide) -> &[u32] {
        let now = self.game.now().board();
        let first = last.before.gap().min(now.gap());
        let second = last.before.gap().max(now.gap());
        &now.cells()[first + 1..second]
    }

    /// Each pair in its new order, and whether it has become an inversion or ceased to be one.
    fn flips(&self, last: &Slide) -> Markup {
        let moved_earlier = last.before.gap() < self.game.now().board().gap();
        html! {
            @for &other in self.passed_by(last) {
                @let (first, second) =
                    if moved_earlier { (last.tile, other) } else { (other, last.tile) };
                li {
                    (chip(first)) " " (chip(second)) " "
                    b.sliding-pill { (if first > second { "+1" } else { "−1" }) } " "
                }
            }
        }
    }

    fn ledger(&self) -> Markup {
        let is_even = Rule::of(self.game.now().shape()) == Rule::EvenWidth;
        let slides = self.history.len();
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
                    @for line in (slides + 1).saturating_sub(LEDGER_LINES)..=slides {
                        @let tally = Tally::of(self.board_after(line));
                        tr aria-current=[(line == slides).then_some(true)] {
                            td { (self.cause_of(line)) }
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

    fn board_after(&self, slides: usize) -> &Board {
        self.history
            .get(slides)
            .map_or(self.game.now().board(), |next| &next.before)
    }

    /// What led to a line of the ledger: "7 up", or the start.
    fn cause_of(&self, line: usize) -> Message {
        let describe = |slide: &Slide| {
            let direction = direction_of(&slide.before, slide.tile)?;
            Some(msg::ledger_slide(slide.tile, direction_name(direction)))
        };
        self.history[..line]
            .last()
            .and_then(describe)
            .unwrap_or(msg::ledger_start())
    }
}
