//! What the game does with each action and event.

use sliding_core::{Goal, Puzzle, Shape, Shuffler};
use sliding_words::moves::face;

use super::deal::deal;
use crate::components::coach::{self, Coach};
use crate::components::{Game, sizes};
use crate::engine;
use crate::formats::job::Text;
use crate::formats::{Ladder, Pages, Parsed, Record, Refusal, size};
use crate::runtime::prelude::*;

actions! {
    pub enum Action {
        Restart = "restart",
        /// Deals another game of the same level.
        New = "new",
        Level(level: usize) = "level",
        Goal(goal: Goal) = "goal",
        /// Answers the question about a paste.
        Choose(offer: usize) = "choose",
        ToggleSum = "sum",
        OpenInChecker = "check",
        ..Sizes(sizes::Action),
        ..Coach(coach::Action),
    }
}

state! {
    pub struct Play {
        pub(super) game: Game = FLAT,
        pub(super) coach: Coach = FLAT,
        /// Whether it deals games and remembers them, or is one board in a chapter.
        pub(super) has_ladder: bool,
        pub(super) ladder: Ladder,
        /// The ladder's level that this game is, from 1; 0 for none.
        pub(super) level: usize = "level",
        /// Whether the player has had a step, a hint or a route. Such a game clears no level.
        pub(super) was_helped: bool = "watched",
        pub(super) shows_sum: bool = "sum",
        pub(super) hides_verdict: bool,
        /// Whether its tiles are cut from an author's picture.
        pub(super) has_image: bool,
        /// Why the board of a link or paste is not the one in play.
        pub(super) refusal: Option<Refusal> = FLAT,
        /// What was assumed in reading the text that this game came from.
        pub(super) assumed: Option<Message> = "assumed",
        pub(super) labels: Vec<String>,
        pub(super) pages: Pages,
        /// The board that the figure opened with, whose goal the labels spell.
        opening: Parsed,
        /// The fence's goal, for games dealt after one from elsewhere.
        usual_goal: Goal,
        shuffler: Shuffler,
    }
}

impl Play {
    pub(super) fn open(opening: &Parsed, setup: &Setup) -> Self {
        let mut play = Self {
            game: Game::new(opening.puzzle.clone()),
            coach: Coach::default(),
            has_ladder: false,
            ladder: Ladder::default(),
            level: 0,
            was_helped: false,
            shows_sum: false,
            hides_verdict: false,
            has_image: false,
            refusal: None,
            assumed: None,
            labels: Vec::new(),
            pages: setup.pages.clone(),
            opening: opening.clone(),
            usual_goal: setup.fence_goal.clone(),
            shuffler: setup.shuffler(),
        };
        play.choose_labels();
        play
    }

    /// With identical tiles, a board is won as soon as it looks like the goal.
    pub(super) fn is_won(&self) -> bool {
        let now = self.game.now();
        let looks_solved = || {
            let mut pairs = now.board().cells().iter().zip(now.target().cells());
            pairs.all(|(&tile, &wanted)| face(tile, &self.labels) == face(wanted, &self.labels))
        };
        self.game.can_undo() && (now.is_solved() || (!self.labels.is_empty() && looks_solved()))
    }

    /// Plays a turn, then brings the ladder up to date.
    pub(super) fn take_turn(&mut self, input: Input<Action>) -> Update {
        let pushes = self.game.pushes();
        let has_asked = matches!(input, Input::Action(Action::Coach(_)));
        let was_won = self.is_won();
        let update = match input {
            Input::Event(Event::Stored(Record::Ladder(ladder))) => {
                self.ladder = ladder.clone();
                return Update::DETAIL;
            }
            Input::Event(event) => self.react(event),
            Input::Action(action) => self.act(action),
        };
        // A coach that is still on from the last game can be turned off before the first move.
        let is_taken = has_asked || self.game.pushes() > pushes;
        self.was_helped |= !was_won && is_taken && self.coach.is_helping();
        if self.is_won() {
            self.coach.pause();
        }
        let shape = self.game.now().shape();
        let is_earned = self.is_won() && self.level > 0 && !self.was_helped;
        if is_earned && !self.ladder.is_cleared(shape, self.level) {
            self.ladder.mark_cleared(shape, self.level);
            return update.with([Effect::Store(Record::Ladder(self.ladder.clone()))]);
        }
        update
    }

    fn act(&mut self, action: Action) -> Update {
        let shape = self.game.now().shape();
        // Choosing what is chosen already must not cost a game in progress.
        let is_in_progress = self.game.can_undo() && !self.is_won() && self.refusal.is_none();
        let level = if self.level == 0 {
            Ladder::TOP
        } else {
            self.level
        };
        let update = match action {
            Action::Restart => self.begin(self.game.start().clone(), self.level),
            Action::New => self.deal(shape, self.next_goal(), level),
            Action::Level(level) if level == self.level && is_in_progress => Update::DETAIL,
            Action::Level(level) => self.deal(shape, self.next_goal(), level.clamp(1, Ladder::TOP)),
            Action::Goal(goal) => return self.deal(shape, goal, level),
            Action::Choose(offer) => match self.refusal.as_ref().and_then(|it| it.chosen(offer)) {
                Some(parsed) => self.open_text(Ok(parsed)),
                None => return Update::DETAIL,
            },
            Action::Sizes(action) => match action.shape(shape) {
                Some(chosen) if chosen != shape || !is_in_progress => {
                    let update = self.deal(chosen, self.next_goal(), level);
                    return update.with(action.is_from_button().then_some(Effect::FOCUS_BOARD));
                }
                _ => return Update::DETAIL,
            },
            Action::ToggleSum => {
                self.shows_sum = !self.shows_sum;
                return Effect::Reveal("[data-part=sum]").into();
            }
            Action::Coach(action) if self.refusal.is_none() && !self.is_stopped(&action) => {
                return self.coach.act(&action, &mut self.game, &self.labels);
            }
            Action::Coach(_) | Action::OpenInChecker => return Update::DETAIL,
        };
        update.with([Effect::FOCUS_BOARD])
    }

    /// A word puzzle can be won before its route ends.
    fn is_stopped(&self, action: &coach::Action) -> bool {
        use coach::Action::{Next, Play};
        self.is_won() && (action.asks_for_route() || matches!(action, Next | Play))
    }

    fn react(&mut self, event: &Event) -> Update {
        match event {
            Event::Link(link) => self.open_text(link.clone().map_err(Refusal::from)),
            Event::Paste(text) => {
                let parsed = engine::read(Text::new(text));
                let update = self.open_text(parsed.map_err(|refusal| *refusal));
                update.or_await_engine()
            }
            _ if self.refusal.is_some() => Update::DETAIL,
            Event::Undo | Event::Redo | Event::Key(_, Key::Backspace) => {
                self.coach.react(event, &mut self.game)
            }
            // A finished game holds still, so one key too many cannot undo the finish.
            _ if self.is_won() => Update::DETAIL,
            _ => self.coach.react(event, &mut self.game),
        }
    }

    /// A dealt game hands its goal on to the next. A link's goal ends with its game.
    pub(super) fn next_goal(&self) -> Goal {
        if self.level > 0 {
            self.game.now().goal().clone()
        } else {
            self.usual_goal.clone()
        }
    }

    fn open_text(&mut self, parsed: Result<Parsed, Refusal>) -> Update {
        self.refusal = Some(match parsed {
            Ok(parsed) if size::is_drawn(parsed.puzzle.shape()) => {
                let update = self.begin(parsed.puzzle.clone(), 0);
                self.assumed = parsed.note();
                // Whoever follows a link may have come for its route.
                _ = self.coach.turn(false, &parsed.puzzle);
                return update;
            }
            Ok(parsed) => msg::too_large_to_draw(parsed.puzzle.shape()).into(),
            Err(refusal) => refusal,
        });
        Update::of(Change::Replacement).with(self.coach.begin(self.game.now()).effects)
    }

    fn deal(&mut self, shape: Shape, goal: Goal, level: usize) -> Update {
        // A typed goal fits only its own shape.
        let like = Puzzle::solved(shape, goal).or_else(|_| Puzzle::solved(shape, Goal::Standard));
        let Ok(like) = like else {
            return Update::DETAIL;
        };
        let dealt = deal(&mut self.shuffler, &like, level);
        self.begin(dealt, level)
    }

    fn begin(&mut self, puzzle: Puzzle, level: usize) -> Update {
        let update = Update::replacing(self.game.can_undo() && !self.is_won());
        self.game = Game::new(puzzle);
        self.level = level;
        self.was_helped = false;
        self.refusal = None;
        self.assumed = None;
        self.choose_labels();
        update.with(self.coach.begin(self.game.now()).effects)
    }

    /// The labels mean nothing for another goal.
    pub(super) fn choose_labels(&mut self) {
        let is_same_goal = self.game.start().target() == self.opening.puzzle.target();
        self.coach.has_twins = is_same_goal && self.opening.has_twins();
        self.labels = self.opening.labels.clone();
        if !is_same_goal {
            self.labels.clear();
        }
    }
}
