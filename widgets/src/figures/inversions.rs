//! The board unrolled to a list, with arcs from one tile to the smaller ones after it.

use sliding_core::{Puzzle, Tally};
use sliding_words::{join, listed};

use crate::components::unrolled::PITCH;
use crate::components::{BoardView, Cursor, Mark, ask_on_paper, beside, chip, with_markup};
use crate::formats::options::Flag;
use crate::runtime::prelude::*;

/// After the first tile, which is the example, asks for each count before it shows it.
const GUESS: Flag = Flag { name: "guess" };

const MOST_SQUARES: usize = 25;

/// A longer list is too small to read in one line on a phone, so it wraps, and has no arcs.
const MOST_TILES_IN_LINE: usize = 15;

actions! {
    pub enum Action {
        Back = "back",
        Next = "next",
    }
}

state! {
    pub struct Inversions {
        puzzle: Puzzle,
        tally: Tally,
        /// The chosen tile's place in the list.
        chosen: usize = "chosen",
        asks_first: bool,
        /// Whether the chosen tile's count is still to be revealed.
        is_asking: bool = "asking",
        cursor: Cursor,
    }
}

impl Figure for Inversions {
    const NAME: &str = "inversions";
    const BOARD: BoardUse = BoardUse::Any;
    const OPTIONS: &[&str] = &[GUESS.name];
    type Action = Action;

    fn new(setup: &Setup) -> Result<Self, SetupError> {
        let puzzle = setup.puzzle_up_to(MOST_SQUARES)?;
        Ok(Self {
            asks_first: GUESS.read(&setup.options)?,
            is_asking: false,
            tally: Tally::of(puzzle.board()),
            puzzle,
            chosen: 0,
            cursor: Cursor::default(),
        })
    }

    fn facts(&self) -> Facts {
        Facts::showing(&self.puzzle)
    }

    fn restore(&mut self) -> bool {
        self.chosen < self.tally.order.len()
    }

    fn update(&mut self, input: Input<Action>) -> Update {
        let gap = self.puzzle.board().gap();
        let last = self.tally.order.len() - 1;
        match input {
            Input::Action(Action::Back) => self.choose(self.chosen.saturating_sub(1)),
            Input::Action(Action::Next) if self.is_asking => self.is_asking = false,
            Input::Action(Action::Next) => self.choose(last.min(self.chosen + 1)),
            Input::Event(event) => match self.cursor.on_event(event, self.puzzle.shape()) {
                Some(cell) if cell < gap => self.choose(cell),
                Some(cell) if cell > gap => self.choose(cell - 1),
                _ => {}
            },
        }
        Update::DETAIL
    }

    fn view(&self, mode: RenderMode) -> Markup {
        let tile = self.tally.order[self.chosen];
        let places = (0..self.tally.order.len()).filter(|&at| self.is_smaller(at));
        let smaller = Vec::from_iter(places.map(|at| self.tally.order[at]));
        let is_last = self.chosen + 1 == self.tally.order.len() && !self.is_asking;
        let next = if self.is_asking {
            msg::show_me()
        } else {
            msg::next_tile()
        };
        let board = BoardView::new(self.puzzle.board())
            .input(mode, Grid::Choose, self.cursor.cell)
            .mark_tiles(Mark::Hint, &[tile])
            .mark_tiles(Mark::Inversion, &smaller);
        let controls = html! {
            (mode.button(Action::Back, msg::back()).enabled(self.chosen > 0))
            (mode.button(Action::Next, next).primary().enabled(!is_last))
        };
        let status = html! {
            p.sliding-lead {
                @if self.is_asking {
                    (msg::how_many_smaller(tile))
                } @else if smaller.is_empty() {
                    (msg::nothing_smaller(tile))
                } @else {
                    (msg::comes_before(tile, listed(&smaller), smaller.len()))
                }
            }
            @let count = if is_last { msg::in_all } else { msg::so_far };
            p { @if self.counted() > 0 { (with_markup(&count, self.running_sum())) } }
        };
        let on_paper = ask_on_paper(
            msg::how_many_in_all(),
            html! {
             p { bdi { (join(&self.tally.counts, " + ")) } }
             p { (msg::whole_list_has(self.tally.inversions)) }
            },
        );
        let rest = html! {
            div.sliding-group.sliding-controls.sliding-under { (controls) }
            (on_paper)
        };
        html! {
            @if self.tally.order.len() > MOST_TILES_IN_LINE {
                (self.wrapped_list())
            } @else {
                (self.list())
            }
            div.sliding-medium { (beside(&board, html! {}, status, rest)) }
        }
    }
}

impl Inversions {
    fn choose(&mut self, place: usize) {
        self.is_asking = self.asks_first && place > self.chosen;
        self.chosen = place;
    }

    /// How many tiles have their counts on show.
    fn counted(&self) -> usize {
        self.chosen + usize::from(!self.is_asking)
    }

    /// Whether the tile at this place is shown to make an inversion with the chosen one.
    fn is_smaller(&self, at: usize) -> bool {
        let order = &self.tally.order;
        !self.is_asking && at > self.chosen && order[at] < order[self.chosen]
    }

    fn wrapped_list(&self) -> Markup {
        html! {
            ol.sliding-list.sliding-wrapped {
                @for (at, &tile) in self.tally.order.iter().enumerate() {
                    li.sliding-hint[at == self.chosen].sliding-inversion[self.is_smaller(at)] {
                        (chip(tile)) " "
                        b.sliding-ahead[at >= self.counted()] { (self.tally.counts[at]) }
                    }
                }
            }
        }
    }

    fn running_sum(&self) -> Markup {
        let counts = &self.tally.counts[..self.counted()];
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
                    @let is_ahead = at >= self.counted();
                    @let is_smaller = self.is_smaller(at);
                    g.sliding-hint[at == self.chosen]
                        .sliding-inversion[is_smaller]
                    {
                        rect x=(x - 18) y="0" width="36" height="36"
                            rx=(if is_smaller { 18 } else { 6 }) {}
                        text x=(x) y="26" { (tile) } " "
                        text.sliding-ahead[is_ahead] x=(x) y="62" { (self.tally.counts[at]) } " "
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
