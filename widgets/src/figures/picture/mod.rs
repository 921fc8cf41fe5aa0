//! A puzzle with a picture instead of numbers: say what it should look like, then how it stands,
//! by hand or with a photo.

mod action;
mod arranging;
mod corners;
mod state;
mod toy;
mod twins;
mod view;

use maud::Markup;
use sliding_core::Puzzle;

use self::action::{Action, Step};
pub use self::state::Picture;
use self::toy::Toy;
use crate::formats::photo_job::{read_twins, write_twins};
use crate::formats::shot::Shot;
use crate::formats::{Query, Record, Setup, SetupError, Shelf, message};
use crate::runtime::{BoardUse, Effect, Event, Figure, RenderMode, Toolbar, Value};

impl Figure for Picture {
    const NAME: &str = "picture";
    const BOARD: BoardUse = BoardUse::First;
    type Action = Action;

    fn new(setup: &Setup) -> Result<Self, SetupError> {
        Ok(Self::open(Toy::example(setup.puzzle()?)?))
    }

    fn puzzle(&self) -> Option<Puzzle> {
        self.confirmed()
    }

    fn timer(&self) -> Option<u32> {
        self.hints.timer()
    }

    /// Work on the reader's own picture outlasts its tab.
    fn record(&self) -> Option<Record> {
        self.finished.as_ref().map(|_| Record::Picture(self.save()))
    }

    fn shelf(&self) -> Option<Shelf> {
        self.finished.as_ref().map(|_| Shelf::Pictures)
    }

    fn claims(&self, event: Event) -> bool {
        matches!(event, Event::Undo) && self.toy.game.can_undo()
    }

    fn save(&self) -> Query {
        self.toy
            .save()
            .and(self.hints.save())
            .and(write_twins("likely-twins", &self.likely_twins))
            .with_some("step", self.step.print())
            .with_some("finished", self.finished.as_ref().map(Shot::encode))
            .with_some("toy-photo", self.toy_photo.as_ref().map(Shot::encode))
            .with_some("problem", self.problem.as_ref().map(message::save))
            .with_some("in-hand", self.in_hand)
            .with_flag("numbers", self.shows_numbers)
    }

    fn load(&mut self, saved: &Query) -> Option<()> {
        let toy = Toy::load(saved)?;
        let is_on_board = |cell: &usize| *cell < toy.shape().squares();
        let mut likely_twins = read_twins("likely-twins", saved);
        likely_twins.retain(|set| set.iter().all(|&twin| is_on_board(&(twin as usize))));
        let mut picture = Self {
            step: Step::parse(saved.get("step")?)?,
            finished: saved.get("finished").and_then(Shot::parse),
            toy_photo: saved.get("toy-photo").and_then(Shot::parse),
            problem: saved.get("problem").map(message::load),
            in_hand: saved.number("in-hand").filter(is_on_board),
            shows_numbers: saved.has("numbers"),
            likely_twins,
            ..Self::open(toy)
        };
        picture.hints.load(saved, picture.toy.game.now())?;
        *self = picture;
        Some(())
    }

    fn toolbar(&self, mode: RenderMode) -> Option<Toolbar> {
        Some(view::toolbar(self, mode))
    }

    fn view(&self, mode: RenderMode) -> Markup {
        view::view(self, mode)
    }

    fn on_action(&mut self, action: Action) -> Vec<Effect> {
        self.copied.dismiss();
        self.act(action)
    }

    fn on_event(&mut self, event: Event) -> Vec<Effect> {
        if let Event::Stored(Record::Picture(saved)) = event {
            self.load(saved);
            return Vec::new();
        }
        match self.copied.on_event(event) {
            Some(effect) => vec![effect],
            None => self.react(event),
        }
    }
}
