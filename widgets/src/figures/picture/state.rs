//! What each action and tap does, in each step of describing a picture puzzle.

use sliding_core::Puzzle;

use super::action::{Action, Screen};
use super::corners;
use super::toy::Toy;
use crate::components::coach::{self, Coach};
use crate::components::{Copied, Cursor, Game};
use crate::formats::job::Photos;
use crate::formats::shot::Shot;
use crate::formats::{Job, Report};
use crate::runtime::prelude::*;

state! {
    pub struct Picture {
        pub(super) step: Screen = "step",
        /// None is our own drawing.
        pub(super) finished: Option<Shot> = "finished",
        pub(super) toy_photo: Option<Shot> = "toy-photo",
        pub(super) toy: Toy = FLAT,
        /// Pieces that look identical in the photo, until the reader says whether they are.
        pub(super) likely_twins: Vec<Vec<u32>> = "likely-twins",
        pub(super) is_matching: bool,
        /// Why the last photo was of no use.
        pub(super) problem: Option<Message> = "problem",
        /// The cell chosen first, of two.
        pub(super) in_hand: Option<usize> = "in-hand",
        pub(super) shows_numbers: bool = "numbers",
        pub(super) cursor: Cursor,
        pub(super) coach: Coach = FLAT,
        pub(super) copied: Copied,
    }
}

impl Picture {
    pub(super) fn open(toy: Toy) -> Self {
        Self {
            step: Screen::Arrange,
            finished: None,
            toy_photo: None,
            toy,
            likely_twins: Vec::new(),
            is_matching: false,
            problem: None,
            in_hand: None,
            shows_numbers: false,
            cursor: Cursor::default(),
            coach: Coach::default(),
            copied: Copied::default(),
        }
    }

    /// The puzzle, once the reader has said that it matches their toy.
    pub(super) fn confirmed(&self) -> Option<Puzzle> {
        (self.step == Screen::Arrange && self.toy.is_confirmed).then(|| self.toy.game.now().clone())
    }

    /// With a lesson or a route on show, a tap slides a piece, and does not choose it.
    pub(super) fn is_in_play(&self) -> bool {
        self.coach.advice().is_some() || self.coach.is_following()
    }

    pub(super) fn act(&mut self, action: Action) -> Update {
        // A match that arrived later would be for what the reader has since changed.
        self.is_matching = false;
        self.in_hand = None;
        self.problem = None;
        match action {
            Action::GoTo(step) => return self.go_to(step),
            Action::ChooseFinished(None) | Action::ChooseToy(None) => {
                self.problem = Some(msg::not_a_picture());
            }
            Action::ChooseFinished(shot) => {
                self.finished = shot;
                self.toy_photo = None;
                return self.start_again(&|toy| toy.start_again(toy.shape()));
            }
            Action::ChooseToy(shot) if self.finished.is_some() => {
                self.toy_photo = shot;
                return Update::STEP.with(self.go_to(Screen::ToyPhoto).effects);
            }
            Action::Sizes(action) => {
                if let Some(shape) = action.shape(self.toy.shape()) {
                    self.cursor = Cursor::default();
                    return self.start_again(&|toy| toy.start_again(shape));
                }
            }
            Action::Match if self.step == Screen::ToyPhoto => {
                self.is_matching = true;
                return Update::DETAIL.with(self.photo_job(self.toy_photo.clone()));
            }
            Action::AcceptTwins => {
                let sets = std::mem::take(&mut self.likely_twins);
                return self.change(&|toy| {
                    toy.withdraw_verdict();
                    for pair in sets.iter().flat_map(|set| set.windows(2)) {
                        toy.twins.link(pair[0], pair[1]);
                    }
                });
            }
            Action::ToggleNumbers => self.shows_numbers = !self.shows_numbers,
            Action::Confirm => return self.change(&Toy::confirm),
            Action::Restart => {
                self.toy.game = Game::new(self.toy.game.start().clone());
                return Update::STEP.with(self.coach.begin(self.toy.game.now()).effects);
            }
            Action::Forget => return Update::of(Change::Erasure),
            Action::Coach(action) => return self.ask_coach(&action),
            Action::ChooseToy(_) | Action::Match => {}
        }
        Update::DETAIL
    }

    pub(super) fn react(&mut self, event: &Event) -> Update {
        match event {
            Event::Report(report) if self.is_matching => return self.on_match(report),
            Event::Square(..) if self.is_in_play() && self.toy.game.now().is_solved() => {
                return Update::DETAIL;
            }
            _ if self.is_in_play() || matches!(event, Event::Undo | Event::Report(_)) => {
                return self.coach.react(event, &mut self.toy.game);
            }
            &Event::Drag(from, to) if self.step == Screen::Arrange => {
                self.in_hand = None;
                return self.change(&|toy| toy.exchange(from, to));
            }
            _ => {}
        }
        let shot = match self.step {
            Screen::Finished => &mut self.finished,
            Screen::ToyPhoto => &mut self.toy_photo,
            _ => {
                let chosen = self.cursor.on_event(event, self.toy.shape());
                return chosen.map_or(Update::DETAIL, |cell| self.choose(cell));
            }
        };
        if let Some(shot) = shot {
            self.is_matching &= !corners::on_event(shot, event);
        }
        Update::DETAIL
    }

    fn choose(&mut self, cell: usize) -> Update {
        let now = self.toy.game.now();
        if self.coach.hinted() == Some(now.board().cells()[cell]) {
            return self.act(Action::Coach(coach::Action::Next));
        }
        match (self.step, self.in_hand.take()) {
            (Screen::Missing, _) if cell != self.toy.gap_home() => self.start_again(&|toy| {
                toy.start_without(toy.shape(), cell);
                toy.is_gap_chosen = true;
            }),
            (Screen::Missing, _) => {
                self.toy.is_gap_chosen = true;
                Update::DETAIL
            }
            (Screen::Twins, Some(first)) => {
                let [first, second] = [first, cell].map(|home| now.target().cells()[home]);
                self.change(&|toy| toy.twins.link(first, second))
            }
            (Screen::Arrange, Some(first)) if first != cell => {
                self.change(&|toy| toy.exchange(first, cell))
            }
            (Screen::Twins | Screen::Arrange, None) => {
                self.in_hand = Some(cell);
                Update::DETAIL
            }
            _ => Update::DETAIL,
        }
    }

    fn go_to(&mut self, step: Screen) -> Update {
        if step == Screen::ToyPhoto && self.toy_photo.is_none() {
            return Update::DETAIL;
        }
        let mut update = Update::DETAIL;
        // Whoever goes back to an earlier step is describing another toy.
        if step != Screen::Arrange {
            self.toy.withdraw_verdict();
            self.toy.forget_glides();
            update = self.coach.turn(false, self.toy.game.now());
        }
        if std::mem::replace(&mut self.step, step) == Screen::Finished && step != Screen::Finished {
            return update.with(self.photo_job(None));
        }
        update
    }

    fn photo_job(&self, toy: Option<Shot>) -> Option<Effect> {
        Some(Effect::StartJob(Job::Photos(Photos {
            shots: [self.finished.clone()?].into_iter().chain(toy).collect(),
            shape: self.toy.shape(),
            gap_home: self.toy.is_gap_chosen.then(|| self.toy.gap_home()),
        })))
    }

    fn on_match(&mut self, report: &Report) -> Update {
        self.is_matching = false;
        self.problem = Some(match report {
            Report::Match(found) => {
                self.step = Screen::Arrange;
                self.likely_twins = found.twins.clone();
                return self.change(&|toy| toy.arrange(found.puzzle.clone(), found.unsure.clone()));
            }
            Report::Refused(refusal) => refusal.why.clone(),
            _ => msg::photos_not_read(),
        });
        Effect::Reveal("[role=status]").into()
    }

    fn ask_coach(&mut self, action: &coach::Action) -> Update {
        if self.confirmed().is_none() {
            return Update::DETAIL;
        }
        // The coach names the pieces by number.
        self.shows_numbers |= action.asks_for_route() || *action == coach::Action::Toggle;
        self.coach.has_twins = !self.toy.twins.sets.is_empty();
        self.coach.act(action, &mut self.toy.game, &[])
    }

    /// A change that renumbers the pieces, and so loses their arrangement.
    fn start_again(&mut self, change: &dyn Fn(&mut Toy)) -> Update {
        self.likely_twins.clear();
        let had_work = !self.toy.is_confirmed && !self.toy.game.now().is_solved();
        Update::replacing(had_work).with(self.change(change).effects)
    }

    /// A change to the toy can be undone, and drops any route or lesson.
    fn change(&mut self, change: &dyn Fn(&mut Toy)) -> Update {
        change(&mut self.toy);
        Update::STEP.with(self.coach.turn(false, self.toy.game.now()).effects)
    }
}
