//! Exercises to print, with a worked key on a page of its own.

mod exercise;
mod sheet;

use sliding_core::{Goal, Puzzle, Shape, Shuffler};

use self::exercise::Exercise;
use crate::components::typed_number;
use crate::formats::options::{Flag, Number, Size, Word};
use crate::formats::{Pages, Query, size};
use crate::runtime::prelude::*;

const SIZE: Size = Size { most_squares: 36 };
const CLIMB: Flag = Flag { name: "climb" };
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
        Climb = "climb",
        FreshSet = "new",
        Set(number: String) = "seed",
        Print = "print",
        CopyLink = "copy-link",
        /// The keeper passes this on, as it does not know which set is on show.
        CopyEmbedCode = "copy-embed",
    }
}

state! {
    pub struct Worksheet {
        /// The author's boards. With none, a set is drawn at random.
        own: Vec<Puzzle>,
        has_key: bool,
        goal: Goal,
        count: usize,
        /// None for a set that climbs.
        shape: Option<Shape> = "size",
        /// The set's number.
        seed: u64 = "seed",
        /// What the box for that number holds, once the reader has typed there.
        typed: Option<String> = "typed",
        /// The seed of the next fresh set.
        next_seed: u64,
        pages: Pages,
    }
}

impl Figure for Worksheet {
    const NAME: &str = "worksheet";
    const BOARD: BoardUse = BoardUse::List;
    const OPTIONS: &[&str] = &[Size::NAME, COUNT.name, SEED.name, KEY.name, CLIMB.name];
    type Action = Action;

    fn new(setup: &Setup) -> Result<Self, SetupError> {
        let options = &setup.options;
        setup.check_size(SIZE.most_squares)?;
        let own = Vec::from_iter(setup.boards.iter().map(|board| board.puzzle.clone()));
        let shape = if !own.is_empty() {
            check_own(&own, options).map(|()| None)?
        } else if CLIMB.read(options)? {
            check_climb(options).map(|()| None)?
        } else {
            Some(SIZE.read(options)?)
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
            pages: setup.pages.clone(),
        })
    }

    fn restore(&mut self) -> bool {
        !self.own.is_empty() || self.fits(self.shape)
    }

    fn update(&mut self, input: Input<Action>) -> Update {
        match input {
            Input::Action(Action::Print) => return Effect::Print.into(),
            Input::Action(Action::CopyLink) => {
                return Update::DETAIL.with(self.class_link().map(Effect::CopyLink));
            }
            Input::Action(Action::CopyEmbedCode) => {
                return Update::DETAIL.with(self.class_link().map(Effect::CopyEmbedCode));
            }
            _ if self.is_fixed() => {}
            Input::Action(Action::Size(shape)) if self.fits(Some(shape)) => {
                self.shape = Some(shape)
            }
            Input::Action(Action::Climb) if self.fits(None) => self.shape = None,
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
        let rare = html! {
            @if self.fits(None) {
                div.sliding-full.sliding-segments {
                    (mode.button(Action::Climb, msg::climbing()).pressed(self.shape.is_none()))
                    @for shape in size::parse_all(SIZES_OFFERED) {
                        (mode.button(Action::Size(shape), Message::of(size::label(shape)))
                            .pressed(Some(shape) == self.shape))
                    }
                }
            }
            (self.share_buttons(mode))
        };
        (!self.is_fixed()).then_some(Toolbar { main, rare })
    }

    fn view(&self, mode: RenderMode) -> Markup {
        let (title, key_title) = match self.shape {
            _ if !self.own.is_empty() => (msg::own_worksheet_title(), msg::the_key()),
            Some(shape) => (
                msg::worksheet_title(self.seed, shape),
                msg::key_title(self.seed, shape),
            ),
            None => (msg::climb_title(self.seed), msg::climb_key_title(self.seed)),
        };
        let exercises = self.exercises();
        html! {
            @if self.is_fixed() {
                div.sliding-group.sliding-controls { (print_button(mode)) (self.share_buttons(mode)) }
            } @else {
                (self.number_box(mode))
            }
            (sheet::exercises(&exercises, title))
            @if self.has_key { (sheet::key(&exercises, key_title)) }
        }
    }
}

impl Worksheet {
    /// An author's boards stay as they are, and so does the set in a class's link.
    fn is_fixed(&self) -> bool {
        !self.own.is_empty() || self.pages.is_embedded()
    }

    /// A goal that was typed has only the one size, and a set that climbs has several.
    fn fits(&self, shape: Option<Shape>) -> bool {
        match shape {
            Some(shape) => shape.squares() <= SIZE.most_squares && self.goal.board(shape).is_ok(),
            None => !matches!(self.goal, Goal::Custom(_)),
        }
    }

    fn exercises(&self) -> Vec<Exercise> {
        let mut shuffler = Shuffler::new(self.seed);
        match self.shape {
            _ if !self.own.is_empty() => self.own.iter().cloned().map(Exercise::Judge).collect(),
            Some(shape) => {
                let solved = Puzzle::solved(shape, self.goal.clone());
                let boards = solved.iter().cycle().take(self.count);
                let judge = |solved| Exercise::Judge(shuffler.any(solved));
                boards.map(judge).collect()
            }
            None => exercise::climb(&self.goal, &mut shuffler).unwrap_or_default(),
        }
    }

    /// The address of this set alone, with no key.
    fn class_link(&self) -> Option<String> {
        // An address has one goal, and `gap-at-4` is another goal on each shape.
        if self.own.iter().any(|puzzle| *puzzle.goal() != self.goal) {
            return None;
        }
        let mut fields = Query::default();
        for puzzle in &self.own {
            fields = fields.with("board", puzzle.board());
        }
        if self.own.is_empty() {
            fields = fields
                .with(CLIMB.name, &self.shape.is_none())
                .with(Size::NAME, &self.shape)
                .with(COUNT.name, &self.shape.map(|_| self.count))
                .with(SEED.name, &self.seed);
        }
        let goal = Some(self.goal.clone()).filter(|goal| *goal != Goal::Standard);
        fields = fields.with("goal", &goal);
        fields.set(KEY.name, "no");
        let address = self.pages.embed_address(Self::NAME, fields);
        address.filter(|_| !self.pages.is_embedded())
    }

    fn share_buttons(&self, mode: RenderMode) -> Markup {
        html! {
            @if self.class_link().is_some() {
                (mode.button(Action::CopyLink, msg::copy_class_link()))
                (mode.button(Action::CopyEmbedCode, msg::copy_embed_code()))
            }
        }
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
}

fn print_button(mode: RenderMode) -> Markup {
    html! { (mode.button(Action::Print, msg::print()).primary()) }
}

fn check_own(puzzles: &[Puzzle], options: &Query) -> Result<(), SetupError> {
    let random_options = [Size::NAME, COUNT.name, SEED.name, CLIMB.name];
    if let Some(name) = random_options.into_iter().find(|name| options.has(name)) {
        let why = msg::option_is_not_for_own_boards(name);
        return Err(SetupError::option(name, why));
    }
    if puzzles.iter().any(|puzzle| puzzle.shape().is_line()) {
        return Err(SetupError::board(msg::needs_two_by_two()));
    }
    Ok(())
}

fn check_climb(options: &Query) -> Result<(), SetupError> {
    let set_by_climb = [Size::NAME, COUNT.name];
    if let Some(name) = set_by_climb.into_iter().find(|name| options.has(name)) {
        return Err(SetupError::option(name, msg::option_is_not_for_climb(name)));
    }
    if options
        .get("goal")
        .is_some_and(|goal| Goal::named(goal).is_none())
    {
        return Err(SetupError::goal(msg::climb_needs()));
    }
    Ok(())
}
