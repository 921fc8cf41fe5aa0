//! Exercises to print, with a worked key on a page of its own.

mod sheet;

use maud::{Markup, html};
use sliding_core::{Goal, Puzzle, Shape, Shuffler};
use sliding_words::{Message, msg};

use crate::components::controls::typed_number;
use crate::formats::options::{Number, Size, Word};
use crate::formats::{Query, Setup, SetupError, link, size};
use crate::runtime::{Action as _, BoardUse, Effect, Figure, RenderMode, Toolbar, actions};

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

pub struct Worksheet {
    exercises: Exercises,
    has_key: bool,
}

enum Exercises {
    /// The author's.
    Own(Vec<Puzzle>),
    Drawn(Set),
}

/// Boards drawn at random, from a seed that is the set's number.
struct Set {
    /// It has the set's shape and goal.
    solved: Puzzle,
    count: usize,
    seed: u64,
    /// What the box for the set's number holds, which may be no number.
    typed: String,
    /// The seed of the next fresh set.
    next_seed: u64,
}

impl Figure for Worksheet {
    const NAME: &str = "worksheet";
    const BOARD: BoardUse = BoardUse::List;
    const OPTIONS: &[&str] = &[Size::NAME, COUNT.name, SEED.name, KEY.name];
    type Action = Action;

    fn new(setup: &Setup) -> Result<Self, SetupError> {
        let own = setup.puzzles(SIZE.most_squares)?;
        let exercises = if own.is_empty() {
            Exercises::Drawn(Set::new(setup)?)
        } else {
            check_own(&own, &setup.options)?;
            Exercises::Own(own)
        };
        let has_key = KEY.read(&setup.options)?.unwrap_or(true);
        Ok(Self { exercises, has_key })
    }

    fn save(&self) -> Query {
        match &self.exercises {
            Exercises::Own(_) => Query::default(),
            Exercises::Drawn(set) => Query::default()
                .with(Size::NAME, &size::id(set.solved.shape()))
                .with(SEED.name, &set.seed)
                .with("typed", &set.typed),
        }
    }

    fn load(&mut self, saved: &Query) -> Option<()> {
        if let Exercises::Drawn(set) = &mut self.exercises {
            set.resize(SIZE.read(saved).ok()?)?;
            set.seed = SEED.read(saved).ok()?? as u64;
            set.typed = saved
                .get("typed")
                .map_or(set.seed.to_string(), String::from);
        }
        Some(())
    }

    fn on_action(&mut self, action: Action) -> Vec<Effect> {
        match (action, &mut self.exercises) {
            (Action::Print, _) => return vec![Effect::Print],
            (_, Exercises::Own(_)) => {}
            (Action::Size(shape), Exercises::Drawn(set)) => {
                set.resize(shape);
            }
            (Action::FreshSet, Exercises::Drawn(set)) => {
                set.seed = set.next_seed;
                set.typed = set.seed.to_string();
                set.next_seed += 1;
            }
            (Action::Set(text), Exercises::Drawn(set)) => {
                set.seed = typed_number(&text).map_or(set.seed, u64::from);
                set.typed = text;
            }
        }
        vec![Effect::Checkpoint]
    }

    fn toolbar(&self, mode: RenderMode) -> Option<Toolbar> {
        let Exercises::Drawn(set) = &self.exercises else {
            return None;
        };
        let main = html! {
            (print_button(mode))
            (mode.button(Action::FreshSet, msg::fresh_set()))
        };
        let has_sizes = !matches!(set.solved.goal(), Goal::Custom(_));
        let rare = html! {
            @if has_sizes {
                div.sliding-full.sliding-segments {
                    @for shape in size::parse_all(SIZES_OFFERED) {
                        (mode.button(Action::Size(shape), Message::of(size::label(shape)))
                            .pressed(shape == set.solved.shape()))
                    }
                }
            }
        };
        Some(Toolbar { main, rare })
    }

    fn view(&self, mode: RenderMode) -> Markup {
        match &self.exercises {
            Exercises::Own(puzzles) => html! {
                div.sliding-group.sliding-controls { (print_button(mode)) }
                (self.pages(puzzles, msg::own_worksheet_title(), msg::the_key()))
            },
            Exercises::Drawn(set) => {
                let title = msg::worksheet_title(set.seed, set.solved.shape());
                let key_title = msg::key_title(set.seed, set.solved.shape());
                html! { (set.number_box(mode)) (self.pages(&set.puzzles(), title, key_title)) }
            }
        }
    }
}

impl Worksheet {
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

impl Set {
    fn new(setup: &Setup) -> Result<Self, SetupError> {
        let seed = SEED.read(&setup.options)?.unwrap_or(1) as u64;
        Ok(Self {
            solved: link::solved(SIZE.read(&setup.options)?, &setup.options)?,
            count: COUNT.read(&setup.options)?.unwrap_or(6),
            seed,
            typed: seed.to_string(),
            // Five digits, to be easy to read out.
            next_seed: 10_000 + u64::from(setup.entropy) % 90_000,
        })
    }

    fn resize(&mut self, shape: Shape) -> Option<()> {
        self.solved = Puzzle::solved(shape, self.solved.goal().clone()).ok()?;
        Some(())
    }

    fn puzzles(&self) -> Vec<Puzzle> {
        let mut shuffler = Shuffler::new(self.seed);
        (0..self.count)
            .map(|_| shuffler.any(&self.solved))
            .collect()
    }

    fn number_box(&self, mode: RenderMode) -> Markup {
        let is_number = typed_number(&self.typed).is_some();
        html! {
            div.sliding-fields.sliding-controls {
                (mode.number_box(Action::Set(self.typed.clone()).control(), msg::set_number()))
                @if !is_number { p.sliding-note { (msg::set_is_no_number(u32::MAX)) } }
            }
        }
    }
}
