//! A puzzle with a picture instead of numbers: say what it should look like, then how it stands.

mod image;
mod state;
mod toy;
mod view;

use maud::Markup;
use sliding_core::Puzzle;

use self::image::Image;
pub use self::state::Picture;
use self::state::Step;
use self::toy::Toy;
use crate::runtime::{BoardUse, Effect, Event, Figure, RenderMode, Value};
use crate::wire::{Query, Setup, SetupError};

impl Figure for Picture {
    const NAME: &str = "picture";
    const BOARD: BoardUse = BoardUse::First;
    type Action = state::Action;

    fn new(setup: &Setup) -> Result<Self, SetupError> {
        Ok(Self::open(Toy::example(setup.puzzle()?)?))
    }

    fn puzzle(&self) -> Option<Puzzle> {
        self.confirmed()
    }

    fn timer(&self) -> Option<u32> {
        self.hints.timer()
    }

    fn save(&self) -> Query {
        self.toy
            .save()
            .and(self.image.save())
            .and(self.hints.save())
            .with_some("step", self.step.print())
            .with_some("in-hand", self.in_hand)
            .with_flag("numbers", self.shows_numbers)
    }

    fn load(&mut self, saved: &Query) -> Option<()> {
        self.toy = Toy::load(saved)?;
        self.image = Image::load(saved)?;
        self.step = Step::parse(saved.get("step")?)?;
        self.in_hand = saved
            .number("in-hand")
            .filter(|&cell| cell < self.toy.shape().squares());
        self.shows_numbers = saved.has("numbers");
        self.hints.load(saved, self.toy.game.now())?;
        Some(())
    }

    fn view(&self, mode: RenderMode) -> Markup {
        view::view(self, mode)
    }

    fn on_action(&mut self, action: state::Action) -> Vec<Effect> {
        self.copied.dismiss();
        self.act(action)
    }

    fn on_event(&mut self, event: Event) -> Vec<Effect> {
        match self.copied.on_event(event) {
            Some(effect) => vec![effect],
            None => self.react(event),
        }
    }
}
