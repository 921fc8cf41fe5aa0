//! What each action does to the route, and to the game that follows it.

use sliding_core::Puzzle;
use sliding_words::moves::{self, Notation};

use super::action::{Action, Speed};
use super::plan::Plan;
use crate::components::game::Game;
use crate::formats::{Job, Query, Report};
use crate::runtime::{Effect, Event, Key, Value};

const CENTRE_MOVE: Effect = Effect::Centre(".sliding-moves mark");

/// The search for the shortest route.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Search {
    #[default]
    Idle,
    Running,
    OutOfReach,
    Failed,
}

#[derive(Default)]
pub struct Hints {
    /// Identical tiles could be paired off in other ways, so no route is proved the shortest.
    pub has_twins: bool,
    pub(super) plan: Option<Plan>,
    pub(super) is_hinting: bool,
    is_open: bool,
    pub(super) is_playing: bool,
    pub(super) search: Search,
    pub(super) speed: Speed,
    pub(super) notation: Notation,
}

impl Hints {
    pub fn timer(&self) -> Option<u32> {
        self.is_playing.then_some(self.speed.milliseconds_a_move())
    }

    /// Whether the route is on show.
    pub fn is_following(&self) -> bool {
        self.followed().is_some()
    }

    /// The route on show, and the moves of it that are made.
    pub(super) fn followed(&self) -> Option<(&Plan, usize)> {
        let plan = self.plan.as_ref().filter(|_| self.is_open)?;
        Some((plan, plan.done?))
    }

    /// The tile to point out.
    pub fn hinted(&self) -> Option<u32> {
        let plan = self
            .plan
            .as_ref()
            .filter(|_| self.is_hinting || self.is_open);
        plan?.next_tile()
    }

    pub fn on_action(
        &mut self,
        action: &Action,
        game: &mut Game,
        labels: &[String],
    ) -> Vec<Effect> {
        let is_on_route = self.plan.as_ref().and_then(Plan::next_tile).is_some();
        if action.asks_for_route() && !is_on_route {
            self.plan = Plan::new(game.now(), self.has_twins);
            self.is_open = false;
        }
        match *action {
            Action::Hint if !self.is_hinting => self.is_hinting = self.plan.is_some(),
            Action::Hint | Action::Next => {
                self.is_playing = false;
                return self.slide(game);
            }
            Action::Back if self.followed().is_some_and(|(_, done)| done > 0) => {
                self.is_playing = false;
                game.undo();
                return self.follow(game);
            }
            Action::Show => {
                self.open();
                return vec![Effect::Reveal(".sliding-route")];
            }
            Action::Close => {
                self.is_open = false;
                self.is_playing = false;
                return self.stop_search();
            }
            Action::Play => {
                self.is_playing = !self.is_playing && self.is_open && self.hinted().is_some();
            }
            Action::Speed(speed) => self.speed = speed,
            Action::Notation(notation) => self.notation = notation,
            Action::CopyRoute => {
                let copy = |plan: &Plan| {
                    let text = moves::write(self.notation, &plan.start, &plan.tiles, labels);
                    Effect::Copy(text.to_string())
                };
                return Vec::from_iter(self.plan.as_ref().map(copy));
            }
            Action::Shortest => {
                let mut effects = Vec::from_iter(self.start_search(game.now()));
                effects.push(Effect::Reveal(".sliding-length"));
                return effects;
            }
            Action::Cancel => return self.stop_search(),
            Action::Back => {}
        }
        Vec::new()
    }

    /// None for an event that is not about the route.
    pub fn on_event(&mut self, event: Event, game: &mut Game) -> Option<Vec<Effect>> {
        let action = match event {
            Event::Tick if self.is_playing => return Some(self.slide(game)),
            Event::Report(report) if self.search == Search::Running => {
                return Some(self.on_report(report));
            }
            Event::Key(_, Key::Space | Key::Enter) if self.is_following() => Action::Next,
            Event::Key(_, Key::Backspace) if self.is_following() => Action::Back,
            _ => return None,
        };
        Some(self.on_action(&action, game, &[]))
    }

    /// Keeps up with a move that the player made or took back.
    pub fn follow_player(&mut self, game: &Game) -> Vec<Effect> {
        self.is_playing = false;
        self.follow(game)
    }

    /// Drops the route, and keeps the reader's preferences.
    pub fn forget(&mut self) -> Vec<Effect> {
        self.plan = None;
        self.is_hinting = false;
        self.is_open = false;
        self.is_playing = false;
        self.stop_search()
    }

    /// One stray move is forgiven: Undo finds the route again.
    fn follow(&mut self, game: &Game) -> Vec<Effect> {
        let Some(plan) = &mut self.plan else {
            return Vec::new();
        };
        let had_strayed = plan.done.is_none();
        plan.locate(game.now().board());
        if had_strayed && plan.done.is_none() {
            return self.forget();
        }
        self.is_hinting = false;
        self.is_playing &= plan.next_tile().is_some();
        let mut effects = self.stop_search();
        effects.extend(self.is_following().then_some(CENTRE_MOVE));
        effects
    }

    fn slide(&mut self, game: &mut Game) -> Vec<Effect> {
        let Some(tile) = self.hinted() else {
            return Vec::new();
        };
        game.slide(tile);
        self.follow(game)
    }

    /// The route on show starts from the board as it stands.
    fn open(&mut self) {
        if let Some(plan) = &mut self.plan {
            plan.drop_moves_made();
            self.is_open = true;
            self.is_hinting = false;
            self.is_playing = false;
        }
    }

    fn start_search(&mut self, now: &Puzzle) -> Option<Effect> {
        self.open();
        if self.plan.as_ref()?.is_shortest() {
            return None;
        }
        if self.has_twins {
            self.search = Search::OutOfReach;
            return None;
        }
        self.search = Search::Running;
        Some(Effect::StartJob(Job::Shortest(now.clone())))
    }

    fn stop_search(&mut self) -> Vec<Effect> {
        let was_running = std::mem::take(&mut self.search) == Search::Running;
        Vec::from_iter(was_running.then_some(Effect::StopJob))
    }

    fn on_report(&mut self, report: &Report) -> Vec<Effect> {
        let Some(plan) = &mut self.plan else {
            return Vec::new();
        };
        match report {
            Report::LowerBound(bound) => plan.lower_bound = plan.lower_bound.max(*bound),
            Report::Route(tiles) if tiles.len() < plan.tiles.len() => plan.tiles = tiles.clone(),
            Report::Ended => self.search = Search::Failed,
            _ => {}
        }
        if plan.is_shortest() {
            return self.stop_search();
        }
        Vec::new()
    }

    /// A reload pauses the route, and stops a search.
    pub fn save(&self) -> Query {
        let plan = self.plan.as_ref().map(Plan::save).unwrap_or_default();
        plan.with_flag("hinting", self.is_hinting)
            .with_flag("following", self.is_open)
            .with_flag("out-of-reach", self.search == Search::OutOfReach)
            .with_some("speed", self.speed.print())
            .with_some("notation", self.notation.print())
    }

    pub fn load(&mut self, fields: &Query, now: &Puzzle) -> Option<()> {
        self.plan = Plan::load(fields, now);
        self.is_hinting = fields.has("hinting");
        self.is_open = fields.has("following");
        if fields.has("out-of-reach") {
            self.search = Search::OutOfReach;
        }
        self.speed = Speed::parse(fields.get("speed")?)?;
        self.notation = Notation::parse(fields.get("notation")?)?;
        Some(())
    }
}
