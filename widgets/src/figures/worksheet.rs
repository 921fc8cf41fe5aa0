//! Exercises to print, with a worked key on a page of its own.

use maud::{Markup, html};
use sliding_core::{Goal, Puzzle, Rule, Shape, Shuffler};
use sliding_explain::text::join;
use sliding_explain::verdict::{headline, sum};
use sliding_explain::{Message, msg};

use crate::components::board::BoardView;
use crate::components::layout::with_bold;
use crate::runtime::{Action as _, BoardUse, Effect, Figure, RenderMode, Toolbar, actions};
use crate::wire::options::{Number, Size};
use crate::wire::{Query, Setup, SetupError, size};

const SIZE: Size = Size { most_squares: 36 };
const COUNT: Number = Number {
    name: "count",
    least: 1,
    most: 48,
};
const SEED: Number = Number {
    name: "seed",
    least: 0,
    most: u32::MAX as usize,
};

const SIZES_OFFERED: &str = "3x3 4x4 5x5";

/// A board with more columns than this has its answers below it, and not beside it.
const MOST_NARROW_COLUMNS: usize = 6;

actions! {
    pub enum Action {
        Size(shape: Shape) = "size",
        FreshSet = "new",
        Set(number: String) = "seed",
        Print = "print",
    }
}

pub struct Worksheet {
    shape: Shape,
    count: usize,
    seed: u64,
    /// What the box for the set's number holds, which may be no number.
    typed: String,
    /// The seed of the next fresh set.
    next_seed: u64,
}

impl Figure for Worksheet {
    const NAME: &str = "worksheet";
    const BOARD: BoardUse = BoardUse::None;
    const OPTIONS: &[&str] = &[Size::NAME, COUNT.name, SEED.name];
    type Action = Action;

    fn new(setup: &Setup) -> Result<Self, SetupError> {
        let seed = SEED.read(&setup.options)?.unwrap_or(1) as u64;
        Ok(Self {
            shape: SIZE.read(&setup.options)?,
            count: COUNT.read(&setup.options)?.unwrap_or(6),
            seed,
            typed: seed.to_string(),
            // Five digits, to be easy to read out.
            next_seed: 10_000 + u64::from(setup.entropy) % 90_000,
        })
    }

    fn save(&self) -> Query {
        Query::default()
            .with(Size::NAME, &size::id(self.shape))
            .with(SEED.name, &self.seed)
            .with("typed", &self.typed)
    }

    fn load(&mut self, saved: &Query) -> Option<()> {
        self.shape = SIZE.read(saved).ok()?;
        self.seed = SEED.read(saved).ok()?? as u64;
        self.typed = saved
            .get("typed")
            .map_or(self.seed.to_string(), String::from);
        Some(())
    }

    fn on_action(&mut self, action: Action) -> Vec<Effect> {
        match action {
            Action::Size(shape) => self.shape = shape,
            Action::FreshSet => {
                self.seed = self.next_seed;
                self.typed = self.seed.to_string();
                self.next_seed += 1;
            }
            Action::Set(text) => {
                self.seed = text.trim().parse::<u32>().map_or(self.seed, u64::from);
                self.typed = text;
            }
            Action::Print => return vec![Effect::Print],
        }
        vec![Effect::Checkpoint]
    }

    fn toolbar(&self, mode: RenderMode) -> Option<Toolbar> {
        let main = html! {
            (mode.button(Action::Print, msg::print()).primary())
            (mode.button(Action::FreshSet, msg::fresh_set()))
        };
        let rare = html! {
            div.sliding-full.sliding-segments {
                @for shape in size::parse_all(SIZES_OFFERED) {
                    (mode.button(Action::Size(shape), Message::of(size::label(shape)))
                        .pressed(shape == self.shape))
                }
            }
        };
        Some(Toolbar { main, rare })
    }

    fn view(&self, mode: RenderMode) -> Markup {
        let puzzles = self.puzzles();
        let is_number = self.typed.trim().parse::<u32>().is_ok();
        html! {
            div.sliding-fields.sliding-controls {
                (mode.number_box(Action::Set(self.typed.clone()).control(), msg::set_number()))
                @if !is_number { p.sliding-note { (msg::set_is_no_number(u32::MAX)) } }
            }
            (self.exercises(&puzzles))
            details.sliding-count.sliding-key {
                summary { (msg::the_key()) }
                p.sliding-lead { (msg::key_title(self.seed, self.shape)) }
                ol { @for puzzle in &puzzles { li { (solution(puzzle)) } } }
            }
        }
    }
}

impl Worksheet {
    fn puzzles(&self) -> Vec<Puzzle> {
        let Ok(solved) = Puzzle::solved(self.shape, Goal::Standard) else {
            return Vec::new();
        };
        let mut shuffler = Shuffler::new(self.seed);
        (0..self.count).map(|_| shuffler.any(&solved)).collect()
    }

    fn exercises(&self, puzzles: &[Puzzle]) -> Markup {
        let is_even = Rule::of(self.shape) == Rule::EvenWidth;
        html! {
            div.sliding-sheet {
                div.sliding-name { (msg::pupil_name()) }
                p.sliding-lead role="status" { (msg::worksheet_title(self.seed, self.shape)) }
                p { (msg::worksheet_goal()) @if is_even { " " (msg::remedy_row_from_top()) } }
                ol.sliding-exercises.sliding-broad[self.shape.columns() > MOST_NARROW_COLUMNS] {
                    @for puzzle in puzzles {
                        li {
                            (BoardView::new(puzzle.board()).small())
                            div {
                                p { (msg::inversions()) }
                                @if is_even { p { (msg::gap_row()) } p { (msg::total()) } }
                                p { (msg::is_it_solvable()) }
                            }
                        }
                    }
                }
            }
        }
    }
}

fn solution(puzzle: &Puzzle) -> Markup {
    let analysis = puzzle.analyse();
    let tally = &analysis.board;
    let conclusion = if tally.total.is_multiple_of(2) {
        msg::key_even
    } else {
        msg::key_odd
    };
    html! {
        p { (msg::key_order(join(&tally.order, " "))) }
        p { (msg::key_inversions(join(&tally.counts, " + "), tally.inversions)) }
        p {
            @if analysis.rule == Rule::EvenWidth { (msg::key_total(sum(tally))) " " }
            (with_bold(&conclusion, msg::sentence(headline(analysis.solvable))))
        }
    }
}
