//! The steps of describing a picture puzzle, and what each action and tap does in them.

use sliding_core::Puzzle;

use super::image::{self, Image};
use super::toy::Toy;
use crate::components::copied::Copied;
use crate::components::cursor::Cursor;
use crate::components::hints::{self, Hints};
use crate::components::sizes;
use crate::runtime::{Effect, Event, Value, actions};

actions! {
    pub enum Action {
        GoTo(step: Step) = "stage",
        ToggleNumbers = "numbers",
        Confirm = "confirm",
        Repair = "swap",
        ..Image(image::Action),
        ..Sizes(sizes::Action),
        ..Hints(hints::Action),
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Crop,
    /// A tap chooses the piece that the toy does not have.
    Missing,
    /// A tap marks a piece as identical to others.
    Twins,
    /// Two taps exchange two pieces.
    Arrange,
}

impl Step {
    pub const ALL: [Self; 4] = [Self::Crop, Self::Missing, Self::Twins, Self::Arrange];
}

impl Value for Step {
    const EXAMPLES: &[&str] = &["0", "1", "2", "3"];

    fn parse(text: &str) -> Option<Self> {
        Self::ALL.get(usize::parse(text)?).copied()
    }

    fn print(&self) -> Option<String> {
        (*self as usize).print()
    }
}

pub struct Picture {
    pub(super) step: Step,
    pub(super) image: Image,
    pub(super) toy: Toy,
    /// The cell chosen first, of two to exchange.
    pub(super) in_hand: Option<usize>,
    pub(super) shows_numbers: bool,
    pub(super) cursor: Cursor,
    pub(super) hints: Hints,
    pub(super) copied: Copied,
}

impl Picture {
    pub(super) fn open(toy: Toy) -> Self {
        Self {
            step: Step::Arrange,
            image: Image::default(),
            toy,
            in_hand: None,
            shows_numbers: false,
            cursor: Cursor::default(),
            hints: Hints::default(),
            copied: Copied::default(),
        }
    }

    /// The puzzle, once the reader has said that it matches their toy.
    pub(super) fn confirmed(&self) -> Option<Puzzle> {
        (self.step == Step::Arrange && self.toy.is_confirmed).then(|| self.toy.game.now().clone())
    }

    pub(super) fn act(&mut self, action: Action) -> Vec<Effect> {
        self.in_hand = None;
        if let Action::Hints(action) = &action {
            return self.ask_hints(action);
        }
        let replaces = matches!(
            action,
            Action::Sizes(_) | Action::Image(image::Action::Choose(_))
        );
        let mut effects = self.change(&|picture| match action.clone() {
            Action::GoTo(step) => picture.go_to(step),
            Action::ToggleNumbers => picture.shows_numbers = !picture.shows_numbers,
            Action::Confirm => picture.toy.confirm(),
            Action::Repair => picture.toy.repair(),
            Action::Image(action) => {
                if picture.image.on_action(action) {
                    picture.toy.start_again(picture.toy.shape());
                }
            }
            Action::Sizes(action) => {
                if let Some(shape) = action.shape(picture.toy.shape()) {
                    picture.toy.start_again(shape);
                    picture.cursor = Cursor::default();
                }
            }
            Action::Hints(_) => {}
        });
        effects.extend(replaces.then_some(Effect::Replaced));
        effects
    }

    pub(super) fn react(&mut self, event: Event) -> Vec<Effect> {
        if let Event::Tick | Event::Report(_) = event {
            return self
                .hints
                .on_event(event, &mut self.toy.game)
                .unwrap_or_default();
        }
        if let Event::Drag(from, to) = event
            && self.step == Step::Arrange
        {
            return self.change(&|picture| picture.exchange(from, to));
        }
        let Some(cell) = self.cursor.on_event(event, self.toy.shape()) else {
            return Vec::new();
        };
        if self.hints.hinted() == Some(self.toy.game.now().board().cells()[cell]) {
            return self.act(Action::Hints(hints::Action::Next));
        }
        self.change(&|picture| picture.choose(cell))
    }

    fn ask_hints(&mut self, action: &hints::Action) -> Vec<Effect> {
        if self.confirmed().is_none() {
            return Vec::new();
        }
        // A route names the pieces by number.
        self.shows_numbers |= action.asks_for_route();
        self.hints.has_twins = self.toy.twins.len() > 1;
        self.hints.on_action(action, &mut self.toy.game, &[])
    }

    /// A change to the toy can be undone, and drops any route.
    fn change(&mut self, change: &dyn Fn(&mut Self)) -> Vec<Effect> {
        let before = self.toy.save();
        change(self);
        if self.toy.save() == before {
            return Vec::new();
        }
        [self.hints.forget(), vec![Effect::Checkpoint]].concat()
    }

    fn go_to(&mut self, step: Step) {
        self.step = step;
        // Whoever goes back to an earlier step is describing another toy.
        if step != Step::Arrange {
            self.toy.withdraw_verdict();
            self.toy.forget_glides();
        }
    }

    fn choose(&mut self, cell: usize) {
        match (self.step, self.in_hand.take()) {
            (Step::Crop, _) => {}
            (Step::Missing, _) if cell == self.toy.game.now().target().gap() => {}
            (Step::Missing, _) => self.toy.start_without(self.toy.shape(), cell),
            (Step::Twins, _) => self.toy.toggle_twin(cell),
            (Step::Arrange, Some(first)) => self.exchange(first, cell),
            (Step::Arrange, None) => self.in_hand = Some(cell),
        }
    }

    fn exchange(&mut self, first: usize, second: usize) {
        self.in_hand = None;
        if first != second {
            self.toy.exchange(first, second);
        }
    }
}
