//! What each action does to the route, and to the game that follows it.

use sliding_core::Puzzle;
use sliding_words::moves::{self, Notation};

use super::action::{Action, Speed};
use super::plan::Plan;
use crate::components::game::Game;
use crate::engine;
use crate::formats::{Job, Report};
use crate::runtime::prelude::*;

const CENTRE_MOVE: Effect = Effect::Centre(".sliding-moves mark");

/// The search for a route, or for the shortest.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Search {
    #[default]
    Idle,
    Running,
    Failed,
}

fields! {
    /// A reload pauses the route, and stops a search.
    #[derive(Default)]
    pub struct Hints {
        /// Identical tiles could be paired off in other ways, so no route is proved the shortest.
        pub has_twins: bool => false,
        /// Whether the reader has asked for that proof all the same.
        pub(super) is_out_of_reach: bool = "out-of-reach",
        pub(super) plan: Option<Plan> = FLAT,
        pub(super) is_hinting: bool = "hinting",
        is_open: bool = "following",
        pub(super) is_playing: bool => false,
        pub(super) search: Search => Search::Idle,
        pub(super) speed: Speed = "speed",
        pub(super) notation: Notation = "notation",
    }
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

    /// Finds the game's board on a route that was stored.
    pub fn resume(&mut self, now: &Puzzle) {
        self.plan.take_if(|plan| !plan.resume(now));
    }

    pub fn act(&mut self, action: &Action, game: &mut Game, labels: &[String]) -> Update {
        let is_on_route = self.plan.as_ref().and_then(Plan::next_tile).is_some();
        if action.asks_for_route() && !is_on_route {
            if engine::is_pending() {
                return Update::DETAIL.or_await_engine();
            }
            self.find_route(game.now());
        }
        match *action {
            Action::Hint if !self.is_hinting => self.is_hinting = self.plan.is_some(),
            Action::Hint | Action::Next => {
                self.is_playing = false;
                return self.slide(game);
            }
            Action::Back if self.followed().is_some_and(|(_, done)| done > 0) => {
                game.undo();
                return self.follow_player(game);
            }
            Action::Show => {
                self.open();
                return Effect::Reveal(".sliding-route").into();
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
            Action::CopyRoute => return Update::DETAIL.with(self.copy_route(labels)),
            Action::Shortest => {
                let update = Update::DETAIL.with(self.start_search(game.now()));
                return update.with([Effect::Reveal(".sliding-length")]);
            }
            Action::Cancel => return self.stop_search(),
            Action::Back => {}
        }
        Update::DETAIL
    }

    /// None for an event that is not about the route.
    pub fn react(&mut self, event: &Event, game: &mut Game) -> Option<Update> {
        let action = match event {
            Event::Tick if self.is_playing => return Some(self.slide(game)),
            Event::Report(report) if self.search == Search::Running => {
                return Some(self.on_report(report));
            }
            Event::Key(_, Key::Space | Key::Enter) if self.is_following() => Action::Next,
            Event::Key(_, Key::Backspace) if self.is_following() => Action::Back,
            _ => return None,
        };
        Some(self.act(&action, game, &[]))
    }

    /// Keeps up with a move that the player made or took back.
    pub fn follow_player(&mut self, game: &Game) -> Update {
        self.is_playing = false;
        self.follow(game)
    }

    /// Drops the route, and keeps the reader's preferences.
    pub fn forget(&mut self) -> Update {
        self.plan = None;
        self.is_hinting = false;
        self.is_open = false;
        self.is_playing = false;
        self.stop_search()
    }

    /// One stray move is forgiven: Undo finds the route again.
    fn follow(&mut self, game: &Game) -> Update {
        let Some(plan) = &mut self.plan else {
            return Update::DETAIL;
        };
        let had_strayed = plan.done.is_none();
        plan.locate(game.now().board());
        if had_strayed && plan.done.is_none() {
            return self.forget();
        }
        self.is_hinting = false;
        self.is_playing &= plan.next_tile().is_some();
        self.stop_search()
            .with(self.is_following().then_some(CENTRE_MOVE))
    }

    fn slide(&mut self, game: &mut Game) -> Update {
        let Some(tile) = self.hinted() else {
            return Update::DETAIL;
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
            self.is_out_of_reach = true;
            return None;
        }
        self.search = Search::Running;
        Some(Effect::StartJob(Job::Shortest(now.clone())))
    }

    fn stop_search(&mut self) -> Update {
        self.is_out_of_reach = false;
        let was_running = std::mem::take(&mut self.search) == Search::Running;
        Update::DETAIL.with(was_running.then_some(Effect::StopJob))
    }

    fn on_report(&mut self, report: &Report) -> Update {
        let Some(plan) = &mut self.plan else {
            return Update::DETAIL;
        };
        match report {
            Report::Route(route) => {
                plan.lower_bound = plan.lower_bound.max(route.lower_bound);
                if route.tiles.len() < plan.tiles.len() {
                    plan.tiles = route.tiles.clone();
                }
            }
            Report::Ended => self.search = Search::Failed,
            _ => {}
        }
        if plan.is_shortest() {
            return self.stop_search();
        }
        Update::DETAIL
    }

    fn find_route(&mut self, now: &Puzzle) {
        let plan = Plan::new(now, self.has_twins);
        let has_failed = plan.is_none() && now.is_solvable();
        self.search = if has_failed {
            Search::Failed
        } else {
            Search::Idle
        };
        self.plan = plan.filter(|plan| !plan.tiles.is_empty());
        self.is_open = false;
    }

    fn copy_route(&self, labels: &[String]) -> Option<Effect> {
        let plan = self.plan.as_ref()?;
        let text = moves::write(self.notation, &plan.start, &plan.tiles, labels);
        Some(Effect::Copy(text.to_string()))
    }
}
