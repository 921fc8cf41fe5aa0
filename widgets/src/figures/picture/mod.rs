//! A puzzle with a picture instead of numbers: say what it should look like, then how it stands,
//! by hand or with a photo.

mod action;
mod checking;
mod corners;
mod parts;
mod photos;
mod state;
mod toy;
mod twins;
mod verdict;
mod view;

use self::action::{Action, Screen};
pub use self::state::Picture;
use self::toy::Toy;
use crate::formats::shot::{Shot, is_gone};
use crate::formats::{IMAGE, Shelf};
use crate::runtime::prelude::*;

impl Figure for Picture {
    const NAME: &str = "picture";
    const BOARD: BoardUse = BoardUse::First;
    const OPTIONS: &[&str] = &[IMAGE];
    type Action = Action;

    fn new(setup: &Setup) -> Result<Self, SetupError> {
        Ok(Self::open(Toy::example(setup.puzzle()?)?))
    }

    fn facts(&self) -> Facts {
        Facts {
            puzzle: self.confirmed(),
            start: None,
            details: self.finished.print() + &self.toy.twins.sets.concat().print(),
            shelf: Some(Shelf::Pictures),
            has_work: self.finished.is_some(),
            can_undo: self.step == Screen::Verdict && self.toy.game.can_undo(),
            can_redo: false,
            ..self.coach.facts(&self.toy.game)
        }
    }

    fn restore(&mut self) -> bool {
        self.coach.resume(self.toy.game.now());
        // Stored work may have a photo that was never straightened, or never read.
        let names = self.finished.iter().chain(&self.toy_photo).map(Shot::names);
        let mut uncut = names.filter(|[whole, cut]| !is_gone(whole) && is_gone(cut));
        let is_blank = self.toy_photo.is_some() && self.toy.game.now().is_solved();
        self.is_unread |= !self.toy.is_confirmed && (is_blank || uncut.next().is_some());
        self.step = self.reachable(self.step);
        let twins = self
            .toy
            .twins
            .sets
            .iter()
            .chain(&self.likely_twins)
            .flatten();
        let cells = self.toy.unsure.iter().copied().chain(self.in_hand);
        let largest = twins.map(|&twin| twin as usize).chain(cells).max();
        largest < Some(self.toy.shape().squares())
    }

    fn update(&mut self, input: Input<Action>) -> Update {
        match input {
            Input::Action(action) => self.act(action),
            Input::Event(event) => self.react(event),
        }
    }

    fn toolbar(&self, mode: RenderMode) -> Option<Toolbar> {
        Some(view::toolbar(self, mode))
    }

    fn view(&self, mode: RenderMode) -> Markup {
        view::view(self, mode)
    }
}
