//! What each action and tap does, in each step of describing a picture puzzle.

use sliding_core::Puzzle;

use super::action::{Action, Screen};
use super::corners;
use super::toy::Toy;
use crate::components::coach::{self, Coach};
use crate::components::{Cursor, Game};
use crate::formats::shot::Shot;
use crate::runtime::prelude::*;

state! {
    pub struct Picture {
        pub(super) step: Screen = "step",
        /// None is the author's image, or else our own drawing.
        pub(super) finished: Option<Shot> = "finished",
        pub(super) toy_photo: Option<Shot> = "toy-photo",
        pub(super) toy: Toy = FLAT,
        /// Whether the photos have yet to be read as they now stand. Until then there is no board.
        pub(super) is_unread: bool = "unread",
        /// How far their reading has got, of 100, while it runs.
        pub(super) progress: Option<u32>,
        /// Pieces that look identical in the photo, until the reader says whether they are.
        pub(super) likely_twins: Vec<Vec<u32>> = "likely-twins",
        /// Why the last photo was of no use.
        pub(super) problem: Option<Message> = "problem",
        /// The cell chosen first, of two.
        pub(super) in_hand: Option<usize> = "in-hand",
        pub(super) shows_numbers: bool = "numbers",
        pub(super) cursor: Cursor,
        pub(super) coach: Coach = FLAT,
    }
}

impl Picture {
    pub(super) fn open(toy: Toy) -> Self {
        Self {
            step: Screen::Verdict,
            finished: None,
            toy_photo: None,
            toy,
            is_unread: false,
            progress: None,
            likely_twins: Vec::new(),
            problem: None,
            in_hand: None,
            shows_numbers: false,
            cursor: Cursor::default(),
            coach: Coach::default(),
        }
    }

    /// The puzzle, once the reader has said that it matches their toy.
    pub(super) fn confirmed(&self) -> Option<Puzzle> {
        (self.step == Screen::Verdict).then(|| self.toy.game.now().clone())
    }

    pub(super) fn is_in_play(&self) -> bool {
        self.coach.advice().is_some() || self.coach.is_following()
    }

    pub(super) fn act(&mut self, action: Action) -> Update {
        self.in_hand = None;
        self.problem = None;
        match action {
            Action::GoTo(step) => self.go_to(step).with([Effect::RevealFigure]),
            Action::ChooseFinished(file) => self.take(&file, Self::take_finished),
            Action::ChooseToy(file) if self.finished.is_some() => self.take(&file, Self::take_toy),
            Action::ByHand if self.toy_photo.is_some() => self.drop_toy_photo(),
            Action::ByHand | Action::Match => self.go_to(Screen::Check),
            Action::Stop => Update::DETAIL.with(self.stop_reading()),
            Action::Turn => self.turn(),
            Action::Sizes(action) => match action.shape(self.toy.shape()) {
                Some(shape) => self.start_again(&|toy| toy.resize(shape)),
                None => Update::DETAIL,
            },
            Action::AcceptTwins => {
                let sets = std::mem::take(&mut self.likely_twins);
                self.change(&|toy| {
                    for pair in sets.iter().flat_map(|set| set.windows(2)) {
                        toy.twins.link(pair[0], pair[1]);
                    }
                })
            }
            Action::RejectTwins => {
                Update::step_if(!std::mem::take(&mut self.likely_twins).is_empty())
            }
            Action::ToggleNumbers => {
                self.shows_numbers = !self.shows_numbers;
                Update::DETAIL
            }
            Action::Confirm if self.toy.is_confirmed => self.go_to(Screen::Verdict),
            Action::Confirm if !self.is_unread && self.likely_twins.is_empty() => {
                let update = self.change(&Toy::confirm);
                self.step = Screen::Verdict;
                update.with([Effect::RevealFigure])
            }
            Action::Restart => {
                self.toy.game = Game::new(self.toy.game.start().clone());
                Update::STEP.with(self.coach.begin(self.toy.game.now()).effects)
            }
            Action::Forget => Update::of(Change::Erasure),
            Action::Coach(action) => self.ask_coach(&action),
            Action::ChooseToy(_) | Action::Confirm => Update::DETAIL,
        }
    }

    pub(super) fn react(&mut self, event: &Event) -> Update {
        let is_won = self.is_in_play() && self.toy.game.now().is_solved();
        match (event, self.step) {
            (Event::Report(report), _) if self.progress.is_some() => self.on_report(report),
            (Event::Square(..), Screen::Verdict) if is_won => Update::DETAIL,
            (Event::Report(_), _) | (_, Screen::Verdict) => {
                self.coach.react(event, &mut self.toy.game)
            }
            (_, Screen::FinishedCorners | Screen::ToyCorners) => self.move_corner(event),
            (_, Screen::Check) if self.is_unread => Update::DETAIL,
            (&Event::Drag(from, to), Screen::Check) => self.change(&|toy| toy.exchange(from, to)),
            _ => {
                let chosen = self.cursor.on_event(event, self.toy.shape());
                chosen.map_or(Update::DETAIL, |cell| self.choose(cell))
            }
        }
    }

    fn move_corner(&mut self, event: &Event) -> Update {
        let shot = match self.step {
            Screen::FinishedCorners => &mut self.finished,
            _ => &mut self.toy_photo,
        };
        // One Undo takes back all the dragging.
        if shot
            .as_mut()
            .is_some_and(|shot| corners::on_event(shot, event))
            && !self.is_unread
        {
            self.is_unread = true;
            return self.change(&|_| {});
        }
        Update::DETAIL
    }

    fn choose(&mut self, cell: usize) -> Update {
        match (self.step, self.in_hand.take()) {
            (Screen::Missing, _) if cell != self.toy.gap_home() => {
                self.start_again(&|toy| toy.choose_gap(cell))
            }
            (Screen::Missing, _) => {
                self.toy.is_gap_chosen = true;
                Update::DETAIL
            }
            (Screen::Twins, Some(first)) => {
                let goal = self.toy.game.now().target().cells();
                let (first, second) = (goal[first], goal[cell]);
                self.change(&|toy| toy.twins.link(first, second))
            }
            (Screen::Check, Some(first)) if first != cell => {
                self.change(&|toy| toy.exchange(first, cell))
            }
            (Screen::Twins | Screen::Check, None) => {
                self.in_hand = Some(cell);
                Update::DETAIL
            }
            _ => Update::DETAIL,
        }
    }

    /// A look at another step changes nothing, so the verdict and its route are there on return.
    pub(super) fn go_to(&mut self, step: Screen) -> Update {
        let stop = self.stop_reading();
        self.coach.pause();
        self.toy.game.forget_glides();
        self.step = self.reachable(step);
        Update::DETAIL.with(stop).with(self.start_reading())
    }

    /// The step itself, or the one that must come first.
    pub(super) fn reachable(&self, step: Screen) -> Screen {
        match step {
            Screen::Verdict if !self.toy.is_confirmed => Screen::Check,
            Screen::FinishedCorners if self.finished.is_none() => Screen::Check,
            Screen::ToyCorners if self.toy_photo.is_none() => Screen::Check,
            step => step,
        }
    }

    fn ask_coach(&mut self, action: &coach::Action) -> Update {
        if self.step != Screen::Verdict {
            return Update::DETAIL;
        }
        // The coach names the pieces by number.
        self.shows_numbers |= action.asks_for_route() || *action == coach::Action::Toggle;
        self.coach.has_twins = !self.toy.twins.sets.is_empty();
        self.coach.act(action, &mut self.toy.game, &[])
    }

    /// A change after which the photos must be read again. It may renumber the pieces, and so lose
    /// their arrangement.
    pub(super) fn start_again(&mut self, change: &dyn Fn(&mut Toy)) -> Update {
        let was_by_hand = self.toy_photo.is_none() && !self.toy.is_confirmed;
        let had_work = was_by_hand && !self.toy.game.now().is_solved();
        self.likely_twins.clear();
        self.cursor = Cursor::default();
        self.is_unread = self.finished.is_some();
        let effects = self.change(change).effects;
        let loses_work = had_work && self.toy.game.now().is_solved();
        Update::replacing(loses_work)
            .with(effects)
            .with(self.start_reading())
    }

    /// A change to the toy can be undone, and drops its verdict with any route or lesson.
    pub(super) fn change(&mut self, change: &dyn Fn(&mut Toy)) -> Update {
        self.toy.withdraw_verdict();
        change(&mut self.toy);
        self.in_hand = None;
        self.step = self.reachable(self.step);
        let stop = self.stop_reading();
        let coach = self.coach.turn(false, self.toy.game.now());
        Update::STEP.with(stop).with(coach.effects)
    }
}
