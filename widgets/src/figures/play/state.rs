//! What the game does with each action and event.

use sliding_core::{Goal, Puzzle, Reading, Shape, Shuffler, read_pasted};
use sliding_words::moves::face;
use sliding_words::{Message, msg};

use super::deal::deal;
use crate::components::copied::Copied;
use crate::components::game::Game;
use crate::components::hints::{self, Hints};
use crate::components::sizes;
use crate::formats::{GameRecord, Ladder, Pages, Record, Setup, size};
use crate::runtime::{Effect, Event, actions};

actions! {
    pub enum Action {
        Restart = "restart",
        /// Deals another game of the same level.
        New = "new",
        Level(level: usize) = "level",
        Goal(goal: Goal) = "goal",
        ToggleSum = "sum",
        OpenInChecker = "check",
        ..Sizes(sizes::Action),
        ..Hints(hints::Action),
    }
}

pub struct Play {
    pub(super) game: Game,
    pub(super) hints: Hints,
    /// Whether it deals games and remembers them, or is one board in a chapter.
    pub(super) has_ladder: bool,
    pub(super) ladder: Ladder,
    /// The ladder's level that this game is, from 1; 0 for none.
    pub(super) level: usize,
    /// Whether a move has followed the route on show. Such a game clears no level.
    pub(super) was_watched: bool,
    pub(super) shows_sum: bool,
    /// Why the board of a link or paste is not the one in play.
    pub(super) refusal: Option<Message>,
    /// What was assumed in reading the text that this game came from.
    pub(super) assumed: Option<Message>,
    pub(super) labels: Vec<String>,
    pub(super) copied: Copied,
    pub(super) pages: Pages,
    /// The board that the figure opened with, whose goal the labels spell.
    opening: Reading,
    /// The fence's goal, for games dealt after one from elsewhere.
    usual_goal: Goal,
    shuffler: Shuffler,
}

impl Play {
    pub(super) fn open(reading: &Reading, setup: &Setup) -> Self {
        let mut play = Self {
            game: Game::new(reading.puzzle.clone()),
            hints: Hints::default(),
            has_ladder: false,
            ladder: Ladder::default(),
            level: 0,
            was_watched: false,
            shows_sum: false,
            refusal: None,
            assumed: None,
            labels: Vec::new(),
            copied: Copied::default(),
            pages: setup.pages.clone(),
            opening: reading.clone(),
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
    pub(super) fn take_turn(&mut self, turn: &dyn Fn(&mut Self) -> Vec<Effect>) -> Vec<Effect> {
        let pushes = self.game.pushes();
        let mut effects = turn(self);
        self.was_watched |= self.hints.is_following() && self.game.pushes() > pushes;
        let shape = self.game.now().shape();
        let is_earned = self.is_won() && self.level > 0 && !self.was_watched;
        if is_earned && !self.ladder.is_cleared(shape, self.level) {
            self.ladder.mark_cleared(shape, self.level);
            effects.push(Effect::Store(Record::Ladder(self.ladder.clone())));
        }
        effects
    }

    pub(super) fn act(&mut self, action: &Action) -> Vec<Effect> {
        let shape = self.game.now().shape();
        // Choosing what is chosen already must not cost a game in progress.
        let is_in_progress = self.game.can_undo() && !self.is_won() && self.refusal.is_none();
        let level = if self.level == 0 {
            Ladder::TOP
        } else {
            self.level
        };
        let mut effects = match action {
            Action::Restart => self.begin(self.game.start().clone(), self.level),
            Action::New => self.deal(shape, self.next_goal(), level),
            Action::Level(level) if *level == self.level && is_in_progress => Vec::new(),
            Action::Level(level) => {
                self.deal(shape, self.next_goal(), (*level).clamp(1, Ladder::TOP))
            }
            Action::Goal(goal) => return self.deal(shape, goal.clone(), level),
            Action::Sizes(action) => match action.shape(shape) {
                Some(chosen) if chosen != shape || !is_in_progress => {
                    let effects = self.deal(chosen, self.next_goal(), level);
                    if !action.is_from_button() {
                        return effects;
                    }
                    effects
                }
                _ => return Vec::new(),
            },
            Action::ToggleSum => {
                self.shows_sum = !self.shows_sum;
                return vec![Effect::Reveal("[data-part=sum]")];
            }
            Action::Hints(action) if self.refusal.is_none() && !self.is_stopped(action) => {
                return self.hints.on_action(action, &mut self.game, &self.labels);
            }
            Action::Hints(_) | Action::OpenInChecker => return Vec::new(),
        };
        effects.push(Effect::FOCUS_BOARD);
        effects
    }

    /// A word puzzle can be won before its route ends.
    fn is_stopped(&self, action: &hints::Action) -> bool {
        use hints::Action::{Next, Play};
        self.is_won() && (action.asks_for_route() || matches!(action, Next | Play))
    }

    pub(super) fn react(&mut self, event: Event) -> Vec<Effect> {
        let moves = self.game.pushes();
        match event {
            Event::Link(link) => return self.open_text(link),
            Event::Paste(text) => {
                let reading = read_pasted(text, None, None).map_err(|error| Message::of(&error));
                return self.open_text(&reading);
            }
            _ if self.refusal.is_some() => return Vec::new(),
            Event::Undo => drop(self.game.undo()),
            Event::Redo => drop(self.game.redo()),
            _ => {
                if let Some(effects) = self.hints.on_event(event, &mut self.game) {
                    return effects;
                }
                // A finished game holds still, so one key too many cannot undo the finish.
                if let Some(cell) = self.game.aimed_at(event).filter(|_| !self.is_won()) {
                    self.game.push(cell);
                }
            }
        }
        if self.game.pushes() == moves {
            return Vec::new();
        }
        self.hints.follow_player(&self.game)
    }

    pub(super) fn hear_of(&mut self, record: &Record) {
        match record {
            _ if !self.has_ladder => {}
            Record::Ladder(ladder) => self.ladder = ladder.clone(),
            Record::Game(saved) => drop(self.resume(saved)),
            Record::Board(_) | Record::Picture(_) => {}
        }
    }

    pub(super) fn resume(&mut self, saved: &GameRecord) -> Option<()> {
        self.game = Game::resumed(saved.start.clone(), &saved.path, saved.pushes)?;
        self.level = saved.level;
        self.was_watched = saved.was_watched;
        self.choose_labels();
        Some(())
    }

    pub(super) fn game_record(&self) -> GameRecord {
        GameRecord {
            start: self.game.start().clone(),
            level: self.level,
            path: self.game.path().to_vec(),
            pushes: self.game.pushes(),
            was_watched: self.was_watched,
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

    fn open_text(&mut self, reading: &Result<Reading, Message>) -> Vec<Effect> {
        self.refusal = Some(match reading {
            Ok(reading) if size::is_drawn(reading.puzzle.shape()) => {
                let effects = self.begin(reading.puzzle.clone(), 0);
                self.assumed = sliding_words::verdict::assumed(&reading.assumptions);
                return effects;
            }
            Ok(Reading { puzzle, .. }) => msg::too_large_to_draw(puzzle.shape()),
            Err(why) => why.clone(),
        });
        [self.hints.forget(), vec![Effect::Replaced]].concat()
    }

    fn deal(&mut self, shape: Shape, goal: Goal, level: usize) -> Vec<Effect> {
        // A typed goal fits only its own shape.
        let like = Puzzle::solved(shape, goal).or_else(|_| Puzzle::solved(shape, Goal::Standard));
        let Ok(like) = like else { return Vec::new() };
        let dealt = deal(&mut self.shuffler, &like, level);
        self.begin(dealt, level)
    }

    fn begin(&mut self, puzzle: Puzzle, level: usize) -> Vec<Effect> {
        let mut effects = self.hints.forget();
        effects.push(if self.game.can_undo() && !self.is_won() {
            Effect::Replaced
        } else {
            Effect::Checkpoint
        });
        self.game = Game::new(puzzle);
        self.level = level;
        self.was_watched = false;
        self.refusal = None;
        self.assumed = None;
        self.choose_labels();
        effects
    }

    /// The labels mean nothing for another goal.
    fn choose_labels(&mut self) {
        let is_same_goal = self.game.start().target() == self.opening.puzzle.target();
        self.hints.has_twins = is_same_goal && self.opening.has_twins();
        self.labels = self.opening.labels.clone();
        if !is_same_goal {
            self.labels.clear();
        }
    }
}
