//! Any two tiles, exchanged, change the verdict.

use sliding_core::{Board, GAP, Puzzle};
use sliding_words::verdict::word;

use crate::components::sum::sums;
use crate::components::{BoardView, Cursor, Mark, beside, verdict, wiring, with_bold};
use crate::engine;
use crate::formats::options::Word;
use crate::runtime::prelude::*;

/// Up to this many squares, a good route is the shortest.
const MOST_SQUARES_MEASURED: usize = 9;

const SWAPS_LISTED: usize = 4;

const SHOW: Word<Show> = Word {
    name: "show",
    choices: &[("hops", Show::Hops), ("repair", Show::Repair)],
};

#[derive(Clone, Copy, PartialEq)]
enum Show {
    /// The hops that the last swap takes, and the board's partner.
    Hops,
    /// A button for the swap that mends the board.
    Repair,
}

actions! {
    pub enum Action {
        Repair = "swap",
    }
}

state! {
    pub struct Swap {
        puzzle: Puzzle,
        /// The board before the last swap, for its tiles to glide from.
        before: Option<Board>,
        in_hand: Option<u32> = "in-hand",
        /// The two tiles of each swap so far.
        swaps: Vec<u32> = "swaps",
        cursor: Cursor,
        show: Option<Show>,
    }
}

impl Figure for Swap {
    const NAME: &str = "swap";
    const BOARD: BoardUse = BoardUse::Any;
    const OPTIONS: &[&str] = &[SHOW.name];
    type Action = Action;

    fn new(setup: &Setup) -> Result<Self, SetupError> {
        let puzzle = setup.rectangle(usize::MAX, msg::swap_needs())?;
        Ok(Self {
            puzzle,
            before: None,
            in_hand: None,
            swaps: Vec::new(),
            cursor: Cursor::default(),
            show: SHOW.read(&setup.options)?,
        })
    }

    fn facts(&self) -> Facts {
        Facts::showing(&self.puzzle)
    }

    fn restore(&mut self) -> bool {
        let in_hand = self.in_hand;
        for &[first, second] in std::mem::take(&mut self.swaps).as_chunks().0 {
            self.swap(first, second);
        }
        (self.in_hand, self.before) = (in_hand, None);
        true
    }

    fn update(&mut self, input: Input<Action>) -> Update {
        let Input::Event(event) = input else {
            if let Some((first, second)) = self.puzzle.analyse().repair {
                self.swap(first, second);
            }
            return Update::DETAIL;
        };
        let cells = self.puzzle.board().cells();
        if let &Event::Drag(from, to) = event {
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
        Update::DETAIL
    }

    fn view(&self, mode: RenderMode) -> Markup {
        let analysis = self.puzzle.analyse();
        let last = self.swaps.last_chunk().filter(|_| self.in_hand.is_none());
        let last = last.map(|&[first, second]| (first, second));
        let repair = analysis.repair.filter(|_| self.show == Some(Show::Repair));
        let passed = last.filter(|_| self.show == Some(Show::Hops));
        let passed = passed.map(|pair| self.between(pair));
        let board = BoardView::new(self.puzzle.board())
            .input(mode, Grid::Choose, self.cursor.cell)
            .gliding_from(self.before.as_ref())
            .mark_swap(last.or(repair))
            .mark_tiles(Mark::Inversion, passed.as_deref().unwrap_or(&[]))
            .mark_tiles(Mark::Hint, self.in_hand.as_slice());
        let status = html! {
            (verdict(&self.puzzle, analysis.solvable))
            (sums(&self.puzzle, &analysis))
            @if let Some(passed) = passed {
                p { (wiring::hops_of_swap(passed.len())) }
            } @else {
                (mode.help(self.in_hand.map_or(msg::choose_two_tiles(), msg::choose_second_tile)))
            }
        };
        let rest = html! {
            @if let Some((first, second)) = repair {
                div.sliding-controls {
                    (mode.button(Action::Repair, msg::swap_tiles(first, second))
                        .class("sliding-primary sliding-swap"))
                }
            }
            @if self.show == Some(Show::Hops) {
                (self.partner())
            } @else {
                ul.sliding-record {
                    @if self.swaps.is_empty() && self.show.is_none() { (self.examples()) }
                    @for line in self.last_swaps() { li { (line) } }
                }
            }
        };
        beside(&board, html! {}, status, rest)
    }
}

impl Swap {
    /// Only puts the first tile down, if the second is the same one or the gap.
    fn swap(&mut self, first: u32, second: u32) {
        self.in_hand = None;
        self.before = None;
        if let Some(swapped) = self.puzzle.swapped(first, second) {
            self.swaps.extend([first, second]);
            self.before = Some(self.puzzle.board().clone());
            self.puzzle = swapped;
        }
    }

    /// The tiles between two others in the list.
    fn between(&self, (first, second): (u32, u32)) -> Vec<u32> {
        let is_other = |tile: &u32| ![first, second].contains(tile);
        let after_one = self.puzzle.board().tiles().skip_while(is_other).skip(1);
        after_one.take_while(is_other).collect()
    }

    fn partner(&self) -> Markup {
        html! {
            @if let Some(partner) = self.puzzle.swapped(1, 2) {
                div.sliding-offer {
                    (BoardView::new(partner.board()).small().mark_swap(Some((1, 2))))
                    p { (with_bold(&msg::partner_is, word(partner.is_solvable()))) }
                }
            }
        }
    }

    /// Each with its outcome, which is found by taking the later ones back.
    fn last_swaps(&self) -> Vec<Markup> {
        let mut puzzle = self.puzzle.clone();
        let mut lines = Vec::new();
        for &[first, second] in self.swaps.as_chunks().0.iter().rev().take(SWAPS_LISTED) {
            let line = |outcome| msg::swapped(first, second, outcome);
            lines.insert(0, with_bold(&line, outcome(&puzzle)));
            puzzle = puzzle.swapped(first, second).unwrap_or(puzzle);
        }
        lines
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

/// The verdict, and the moves left to play where that is known exactly and the engine has loaded.
fn outcome(puzzle: &Puzzle) -> Message {
    if puzzle.shape().squares() <= MOST_SQUARES_MEASURED
        && let Some(route) = engine::route(puzzle)
    {
        return msg::solvable_in(route.tiles.len());
    }
    word(puzzle.is_solvable())
}
