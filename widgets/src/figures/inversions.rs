//! The board unrolled to a list, with arcs from one tile to the smaller ones after it.

use maud::{Markup, html};
use sliding_core::{Puzzle, Tally};
use sliding_explain::msg;
use sliding_explain::text::{join, listed};

use crate::components::board::{BoardView, Mark};
use crate::components::cursor::Cursor;
use crate::components::layout::{beside, with_markup};
use crate::runtime::{BoardUse, Effect, Event, Figure, Grid, RenderMode, actions};
use crate::wire::{Query, Setup, SetupError};

/// A longer list is too small to read on a phone.
const MOST_SQUARES: usize = 25;

/// From one tile of the list to the next, in the drawing's units.
const PITCH: usize = 40;

actions! {
    pub enum Action {
        Back = "back",
        Next = "next",
    }
}

pub struct Inversions {
    puzzle: Puzzle,
    tally: Tally,
    /// The chosen tile's place in the list.
    chosen: usize,
    cursor: Cursor,
}

impl Figure for Inversions {
    const NAME: &str = "inversions";
    const BOARD: BoardUse = BoardUse::Any;
    type Action = Action;

    fn new(setup: &Setup) -> Result<Self, SetupError> {
        let puzzle = setup.puzzle_up_to(MOST_SQUARES)?;
        Ok(Self {
            tally: Tally::of(puzzle.board()),
            puzzle,
            chosen: 0,
            cursor: Cursor::default(),
        })
    }

    fn puzzle(&self) -> Option<Puzzle> {
        Some(self.puzzle.clone())
    }

    fn save(&self) -> Query {
        Query::default().with("chosen", &self.chosen)
    }

    fn load(&mut self, saved: &Query) -> Option<()> {
        self.chosen = saved
            .number("chosen")
            .filter(|&at| at < self.tally.order.len())?;
        Some(())
    }

    fn on_action(&mut self, action: Action) -> Vec<Effect> {
        self.chosen = match action {
            Action::Back => self.chosen.saturating_sub(1),
            Action::Next => (self.chosen + 1).min(self.tally.order.len() - 1),
        };
        Vec::new()
    }

    fn on_event(&mut self, event: Event) -> Vec<Effect> {
        let gap = self.puzzle.board().gap();
        match self.cursor.on_event(event, self.puzzle.shape()) {
            Some(cell) if cell < gap => self.chosen = cell,
            Some(cell) if cell > gap => self.chosen = cell - 1,
            _ => {}
        }
        Vec::new()
    }

    fn view(&self, mode: RenderMode) -> Markup {
        let tile = self.tally.order[self.chosen];
        let later = self.tally.order[self.chosen..].iter().copied();
        let smaller: Vec<u32> = later.filter(|&other| other < tile).collect();
        let is_last = self.chosen + 1 == self.tally.order.len();
        let board = BoardView::new(self.puzzle.board())
            .input(mode, Grid::Choose, self.cursor.cell)
            .mark_tiles(Mark::Hint, &[tile])
            .mark_tiles(Mark::Inversion, &smaller);
        let controls = html! {
            (mode.button(Action::Back, msg::back()).enabled(self.chosen > 0))
            (mode.button(Action::Next, msg::next_tile()).primary().enabled(!is_last))
        };
        let status = html! {
            p.sliding-lead {
                @if smaller.is_empty() {
                    (msg::nothing_smaller(tile))
                } @else {
                    (msg::comes_before(tile, listed(&smaller), smaller.len()))
                }
            }
            @let count = if is_last { msg::in_all } else { msg::so_far };
            p { (with_markup(&count, self.running_sum())) }
        };
        let on_paper =
            html! { p.sliding-on-paper { (msg::whole_list_has(self.tally.inversions)) } };
        html! {
            (self.list())
            (beside(&board, controls, status, on_paper))
        }
    }
}

impl Inversions {
    fn running_sum(&self) -> Markup {
        let counts = &self.tally.counts[..=self.chosen];
        html! {
            @if counts.len() > 1 { (join(counts, " + ")) " = " }
            b.sliding-pill { (counts.iter().sum::<u32>()) }
        }
    }

    fn list(&self) -> Markup {
        let order = &self.tally.order;
        let room_for_arcs = 8 * order.len() + 10;
        html! {
            svg.sliding-unrolled
                viewBox={ "0 -" (room_for_arcs) " " (PITCH * order.len()) " " (room_for_arcs + 70) }
                role="img"
                style={ "--tiles:" (order.len()) }
                aria-label=(msg::list_label(listed(order)))
            {
                @for (at, &tile) in order.iter().enumerate() {
                    @let x = centre(at);
                    @let is_ahead = at > self.chosen;
                    @let is_smaller = is_ahead && tile < order[self.chosen];
                    g.sliding-hint[at == self.chosen]
                        .sliding-inversion[is_smaller]
                        .sliding-ahead[is_ahead]
                    {
                        rect x=(x - 18) y="0" width="36" height="36"
                            rx=(if is_smaller { 18 } else { 6 }) {}
                        text x=(x) y="25" { (tile) } " "
                        text x=(x) y="62" { (self.tally.counts[at]) } " "
                        @if is_smaller { (arc(centre(self.chosen), x)) }
                    }
                }
            }
        }
    }
}

fn centre(place: usize) -> usize {
    PITCH / 2 + PITCH * place
}

/// Keyed by its start, so that it is drawn afresh for each chosen tile.
fn arc(from: usize, to: usize) -> Markup {
    let middle = (from + to) / 2;
    let height = (to - from) * 2 / 5 + 16;
    html! {
        path data-key=(from) pathLength="1"
            d={ "M" (from) " 0Q" (middle) " -" (height) " " (to) " 0" } {}
    }
}
