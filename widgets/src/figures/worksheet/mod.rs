//! Exercises to print, with a worked key on a page of its own.

mod sheet;

use sliding_core::{Goal, Puzzle, Shape, Shuffler};

use crate::components::typed_number;
use crate::formats::options::{Number, Size, Word};
use crate::formats::{Query, size};
use crate::runtime::prelude::*;

const SIZE: Size = Size { most_squares: 36 };
const KEY: Word<bool> = Word {
    name: "key",
    choices: &[("yes", true), ("no", false)],
};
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

actions! {
    pub enum Action {
        Size(shape: Shape) = "size",
        FreshSet = "new",
        Set(number: String) = "seed",
        Print = "print",
    }
}

state! {
    pub struct Worksheet {
        /// The author's boards. With none, a set is drawn at random.
        own: Vec<Puzzle>,
        has_key: bool,
        goal: Goal,
        count: usize,
        shape: Shape = "size",
        /// The set's number.
        seed: u64 = "seed",
        /// What the box for that number holds, once the reader has typed there.
        typed: Option<String> = "typed",
        /// The seed of the next fresh set.
        next_seed: u64,
    }
}

impl Figure for Worksheet {
    const NAME: &str = "worksheet";
    const BOARD: BoardUse = BoardUse::List;
    const OPTIONS: &[&str] = &[Size::NAME, COUNT.name, SEED.name, KEY.name];
    type Action = Action;

    fn new(setup: &Setup) -> Result<Self, SetupError> {
        let options = &setup.options;
        setup.check_size(SIZE.most_squares)?;
        let own = Vec::from_iter(setup.boards.iter().map(|board| board.puzzle.clone()));
        let shape = match own.first() {
            Some(first) => check_own(&own, options).map(|()| first.shape())?,
            None => SIZE.read(options)?,
        };
        Ok(Self {
            own,
            has_key: KEY.read(options)?.unwrap_or(true),
            goal: setup.fence_goal.clone(),
            count: COUNT.read(options)?.unwrap_or(6),
            shape,
            seed: SEED.read(options)?.unwrap_or(1) as u64,
            typed: None,
            // Five digits, to be easy to read out.
            next_seed: 10_000 + u64::from(setup.entropy) % 90_000,
        })
    }

    fn restore(&mut self) -> bool {
        self.fits(self.shape)
    }

    fn update(&mut self, input: Input<Action>) -> Update {
        match input {
            Input::Action(Action::Print) => return Effect::Print.into(),
            _ if !self.own.is_empty() => {}
            Input::Action(Action::Size(shape)) if self.fits(shape) => self.shape = shape,
            Input::Action(Action::FreshSet) => {
                self.seed = self.next_seed;
                self.typed = None;
                self.next_seed += 1;
            }
            Input::Action(Action::Set(text)) => {
                self.seed = typed_number(&text).map_or(self.seed, u64::from);
                self.typed = Some(text);
            }
            _ => {}
        }
        Update::STEP
    }

    fn toolbar(&self, mode: RenderMode) -> Option<Toolbar> {
        let main = html! {
            (print_button(mode))
            (mode.button(Action::FreshSet, msg::fresh_set()))
        };
        let has_sizes = !matches!(self.goal, Goal::Custom(_));
        let rare = html! {
            @if has_sizes {
                div.sliding-full.sliding-segments {
                    @for shape in size::parse_all(SIZES_OFFERED) {
                        (mode.button(Action::Size(shape), Message::of(size::label(shape)))
                            .pressed(shape == self.shape))
                    }
                }
            }
        };
        self.own.is_empty().then_some(Toolbar { main, rare })
    }

    fn view(&self, mode: RenderMode) -> Markup {
        html! {
            @if self.own.is_empty() {
                @let title = msg::worksheet_title(self.seed, self.shape);
                (self.number_box(mode))
                (self.pages(&self.drawn(), title, msg::key_title(self.seed, self.shape)))
            } @else {
                div.sliding-group.sliding-controls { (print_button(mode)) }
                (self.pages(&self.own, msg::own_worksheet_title(), msg::the_key()))
            }
        }
    }
}

impl Worksheet {
    /// A goal that was typed has only the one size.
    fn fits(&self, shape: Shape) -> bool {
        shape.squares() <= SIZE.most_squares && self.goal.board(shape).is_ok()
    }

    fn drawn(&self) -> Vec<Puzzle> {
        let mut shuffler = Shuffler::new(self.seed);
        let solved = Puzzle::solved(self.shape, self.goal.clone());
        let boards = solved.iter().cycle().take(self.count);
        boards.map(|solved| shuffler.any(solved)).collect()
    }

    fn number_box(&self, mode: RenderMode) -> Markup {
        let typed = self.typed.clone().unwrap_or(self.seed.to_string());
        let is_number = typed_number(&typed).is_some();
        html! {
            div.sliding-fields.sliding-controls {
                (mode.number_box(Action::Set(typed).control(), msg::set_number()))
                @if !is_number { p.sliding-note { (msg::set_is_no_number(u32::MAX)) } }
            }
        }
    }

    fn pages(&self, puzzles: &[Puzzle], title: Message, key_title: Message) -> Markup {
        html! {
            (sheet::exercises(puzzles, title))
            @if self.has_key { (sheet::key(puzzles, key_title)) }
        }
    }
}

fn print_button(mode: RenderMode) -> Markup {
    html! { (mode.button(Action::Print, msg::print()).primary()) }
}

fn check_own(puzzles: &[Puzzle], options: &Query) -> Result<(), SetupError> {
    let random_options = [Size::NAME, COUNT.name, SEED.name];
    if let Some(name) = random_options.into_iter().find(|name| options.has(name)) {
        let why = msg::option_is_not_for_own_boards(name);
        return Err(SetupError::option(name, why));
    }
    if puzzles.iter().any(|puzzle| puzzle.shape().is_line()) {
        return Err(SetupError::board(msg::needs_two_by_two()));
    }
    Ok(())
}
