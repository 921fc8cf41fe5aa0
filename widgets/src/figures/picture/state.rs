//! What each action and tap does, in each step of describing a picture puzzle.

use sliding_core::Puzzle;
use sliding_photo::{Match, Refusal};
use sliding_words::{Message, msg};

use super::action::{Action, Step};
use super::corners;
use super::toy::Toy;
use crate::components::copied::Copied;
use crate::components::cursor::Cursor;
use crate::components::game::Game;
use crate::components::hints::{self, Hints};
use crate::formats::photo_job::PhotoJob;
use crate::formats::shot::Shot;
use crate::formats::{Job, Report};
use crate::runtime::{Effect, Event};

pub struct Picture {
    pub(super) step: Step,
    /// None is our own drawing.
    pub(super) finished: Option<Shot>,
    pub(super) toy_photo: Option<Shot>,
    pub(super) toy: Toy,
    /// Pieces that look identical in the photo, until the reader says whether they are.
    pub(super) likely_twins: Vec<Vec<u32>>,
    pub(super) is_matching: bool,
    /// Why the last photo was of no use.
    pub(super) problem: Option<Message>,
    /// The cell chosen first, of two.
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
            finished: None,
            toy_photo: None,
            toy,
            likely_twins: Vec::new(),
            is_matching: false,
            problem: None,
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
                return [self.go_to(Step::ToyPhoto), vec![Effect::Checkpoint]].concat();
            }
            Action::Sizes(action) => {
                if let Some(shape) = action.shape(self.toy.shape()) {
                    self.cursor = Cursor::default();
                    return self.start_again(&|toy| toy.start_again(shape));
                }
            }
            Action::Match if self.step == Step::ToyPhoto => {
                self.is_matching = true;
                return Vec::from_iter(self.photo_job(self.toy_photo.clone()));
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
            Action::Repair => return self.change(&Toy::repair),
            Action::Restart => {
                return self.change(&|toy| toy.game = Game::new(toy.game.start().clone()));
            }
            Action::Forget => return vec![Effect::Forget],
            Action::Hints(action) => return self.ask_hints(&action),
            Action::ChooseToy(_) | Action::Match => {}
        }
        Vec::new()
    }

    pub(super) fn react(&mut self, event: Event) -> Vec<Effect> {
        match event {
            Event::Report(report) if self.is_matching => return self.on_match(report),
            Event::Tick | Event::Report(_) => {
                return self
                    .hints
                    .on_event(event, &mut self.toy.game)
                    .unwrap_or_default();
            }
            Event::Undo => {
                self.toy.game.undo();
                return self.hints.follow_player(&self.toy.game);
            }
            Event::Drag(from, to) if self.step == Step::Arrange => {
                self.in_hand = None;
                return self.change(&|toy| toy.exchange(from, to));
            }
            _ => {}
        }
        let shot = match self.step {
            Step::Finished => &mut self.finished,
            Step::ToyPhoto => &mut self.toy_photo,
            _ => {
                let chosen = self.cursor.on_event(event, self.toy.shape());
                return chosen.map(|cell| self.choose(cell)).unwrap_or_default();
            }
        };
        if let Some(shot) = shot {
            self.is_matching &= corners::on_event(shot, event).is_none();
        }
        Vec::new()
    }

    fn choose(&mut self, cell: usize) -> Vec<Effect> {
        let now = self.toy.game.now();
        if self.hints.hinted() == Some(now.board().cells()[cell]) {
            return self.act(Action::Hints(hints::Action::Next));
        }
        match (self.step, self.in_hand.take()) {
            (Step::Missing, _) if cell != self.toy.gap_home() => self.start_again(&|toy| {
                toy.start_without(toy.shape(), cell);
                toy.is_gap_chosen = true;
            }),
            (Step::Missing, _) => {
                self.toy.is_gap_chosen = true;
                Vec::new()
            }
            (Step::Twins, Some(first)) => {
                let [first, second] = [first, cell].map(|home| now.target().cells()[home]);
                self.change(&|toy| toy.twins.link(first, second))
            }
            (Step::Arrange, Some(first)) if first != cell => {
                self.change(&|toy| toy.exchange(first, cell))
            }
            (Step::Twins | Step::Arrange, None) => {
                self.in_hand = Some(cell);
                Vec::new()
            }
            _ => Vec::new(),
        }
    }

    fn go_to(&mut self, step: Step) -> Vec<Effect> {
        if step == Step::ToyPhoto && self.toy_photo.is_none() {
            return Vec::new();
        }
        let mut effects = Vec::new();
        // Whoever goes back to an earlier step is describing another toy.
        if step != Step::Arrange {
            self.toy.withdraw_verdict();
            self.toy.forget_glides();
            effects = self.hints.forget();
        }
        if std::mem::replace(&mut self.step, step) == Step::Finished && step != Step::Finished {
            effects.extend(self.photo_job(None));
        }
        effects
    }

    fn photo_job(&self, toy: Option<Shot>) -> Option<Effect> {
        Some(Effect::StartJob(Job::Photos(PhotoJob {
            finished: self.finished.clone()?,
            toy,
            shape: self.toy.shape(),
            gap_home: self.toy.is_gap_chosen.then(|| self.toy.gap_home()),
        })))
    }

    fn on_match(&mut self, report: &Report) -> Vec<Effect> {
        self.is_matching = false;
        self.problem = Some(match report {
            Report::Match(Ok(Match {
                puzzle,
                unsure,
                twins,
            })) => {
                self.step = Step::Arrange;
                self.likely_twins = twins.clone();
                return self.change(&|toy| toy.arrange(puzzle.clone(), unsure.clone()));
            }
            Report::Match(Err(Refusal::TooSmall)) => msg::photo_too_small(),
            Report::Match(Err(_)) => msg::photos_do_not_match(),
            _ => msg::photos_not_read(),
        });
        vec![Effect::Reveal("[role=status]")]
    }

    fn ask_hints(&mut self, action: &hints::Action) -> Vec<Effect> {
        if self.confirmed().is_none() {
            return Vec::new();
        }
        // A route names the pieces by number.
        self.shows_numbers |= action.asks_for_route();
        self.hints.has_twins = !self.toy.twins.0.is_empty();
        self.hints.on_action(action, &mut self.toy.game, &[])
    }

    /// A change that renumbers the pieces, and so loses their arrangement.
    fn start_again(&mut self, change: &dyn Fn(&mut Toy)) -> Vec<Effect> {
        self.likely_twins.clear();
        let had_work = !self.toy.is_confirmed && !self.toy.game.now().is_solved();
        let mut effects = self.change(change);
        effects.push(if had_work {
            Effect::Replaced
        } else {
            Effect::Checkpoint
        });
        effects
    }

    /// A change to the toy can be undone, and drops any route.
    fn change(&mut self, change: &dyn Fn(&mut Toy)) -> Vec<Effect> {
        change(&mut self.toy);
        [self.hints.forget(), vec![Effect::Checkpoint]].concat()
    }
}
