//! Any two tiles, exchanged, change the verdict.

use maud::{Markup, html};
use sliding_core::{Board, GAP, Puzzle, Solver};
use sliding_words::join;
use sliding_words::{Message, msg};

use crate::components::board::{BoardView, Mark};
use crate::components::cursor::Cursor;
use crate::components::layout::{beside, with_bold};
use crate::components::sum::sums;
use crate::components::verdict::verdict;
use crate::formats::{Query, Setup, SetupError};
use crate::runtime::{BoardUse, Effect, Event, Figure, Grid, NoAction, RenderMode};

/// Up to this many squares, a good route is the shortest.
const MOST_SQUARES_MEASURED: usize = 9;

const SWAPS_LISTED: usize = 4;

pub struct Swap {
    puzzle: Puzzle,
    /// The board before the last swap, for its tiles to glide from.
    before: Option<Board>,
    in_hand: Option<u32>,
    history: Vec<Swapped>,
    cursor: Cursor,
}

struct Swapped {
    first: u32,
    second: u32,
    outcome: Message,
}

impl Figure for Swap {
    const NAME: &str = "swap";
    const BOARD: BoardUse = BoardUse::Any;
    type Action = NoAction;

    fn new(setup: &Setup) -> Result<Self, SetupError> {
        let puzzle = setup.puzzle()?;
        if puzzle.shape().is_line() {
            return Err(SetupError::board(msg::swap_needs()));
        }
        Ok(Self {
            puzzle,
            before: None,
            in_hand: None,
            history: Vec::new(),
            cursor: Cursor::default(),
        })
    }

    fn puzzle(&self) -> Option<Puzzle> {
        Some(self.puzzle.clone())
    }

    fn save(&self) -> Query {
        let pairs = self
            .history
            .iter()
            .flat_map(|swap| [swap.first, swap.second]);
        Query::default()
            .with("swaps", &join(&Vec::from_iter(pairs), ","))
            .with_some("in-hand", self.in_hand)
    }

    fn load(&mut self, saved: &Query) -> Option<()> {
        for pair in saved.numbers("swaps").chunks_exact(2) {
            self.swap(pair[0], pair[1]);
        }
        self.before = None;
        self.in_hand = saved.numbers("in-hand").pop();
        Some(())
    }

    fn on_event(&mut self, event: Event) -> Vec<Effect> {
        let cells = self.puzzle.board().cells();
        if let Event::Drag(from, to) = event {
            self.swap(cells[from], cells[to]);
        } else if let Some(cell) = self.cursor.on_event(event, self.puzzle.shape()) {
            let tile = cells[cell];
            match self.in_hand {
                Some(first) => self.swap(first, tile),
                None => {
                    self.in_hand = Some(tile).filter(|&tile| tile != GAP);
                    self.before = None;
                }
            }
        }
        Vec::new()
    }

    fn view(&self, mode: RenderMode) -> Markup {
        let analysis = self.puzzle.analyse();
        let last = self.history.last().filter(|_| self.in_hand.is_none());
        let board = BoardView::new(self.puzzle.board())
            .input(mode, Grid::Drag, self.cursor.cell)
            .gliding_from(self.before.as_ref())
            .mark_swap(last.map(|swap| (swap.first, swap.second)))
            .mark_tiles(Mark::Hint, self.in_hand.as_slice());
        let status = html! {
            (verdict(&self.puzzle, analysis.solvable))
            (sums(&self.puzzle, &analysis))
            (mode.help(self.in_hand.map_or(msg::choose_two_tiles(), msg::choose_second_tile)))
        };
        let record = html! {
            ul.sliding-record {
                @if self.history.is_empty() { (self.examples()) }
                @for swap in &self.history[self.history.len().saturating_sub(SWAPS_LISTED)..] {
                    @let line = |outcome| msg::swapped(swap.first, swap.second, outcome);
                    li { (with_bold(&line, swap.outcome.clone())) }
                }
            }
        };
        beside(&board, html! {}, status, record)
    }
}

impl Swap {
    /// Only puts the first tile down, if the second is the same one or the gap.
    fn swap(&mut self, first: u32, second: u32) {
        self.in_hand = None;
        self.before = None;
        if let Some(swapped) = self.puzzle.swapped(first, second) {
            self.history.push(Swapped {
                first,
                second,
                outcome: outcome(&swapped),
            });
            self.before = Some(self.puzzle.board().clone());
            self.puzzle = swapped;
        }
    }

    /// On paper, three swaps stand in for the reader's own.
    fn examples(&self) -> Markup {
        let last_tile = self.puzzle.shape().squares() as u32 - 1;
        html! {
            @for (first, second) in [(1, 2), (1, last_tile), (2, 3)] {
                @if let Some(swapped) = self.puzzle.swapped(first, second) {
                    @let line = |outcome| msg::swapping_makes(first, second, outcome);
                    li.sliding-on-paper { (with_bold(&line, outcome(&swapped))) }
                }
            }
        }
    }
}

/// The verdict, and the moves left to play where that is known exactly.
fn outcome(puzzle: &Puzzle) -> Message {
    if puzzle.shape().squares() <= MOST_SQUARES_MEASURED
        && let Ok(route) = Solver::new().good(puzzle)
    {
        return msg::solvable_in(route.tiles.len());
    }
    sliding_words::verdict::word(puzzle.is_solvable())
}
