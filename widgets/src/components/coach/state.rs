//! What each action and move does to the coach, and to the game that it watches.

use sliding_core::Puzzle;
use sliding_core::coach::Advice;
use sliding_words::moves::{self, Notation};

use super::action::{Action, Speed};
use super::lesson::Lesson;
use super::plan::Plan;
use crate::components::game::Game;
use crate::engine;
use crate::formats::{Job, Report};
use crate::runtime::prelude::*;

const CENTRE_MOVE: Effect = Effect::Centre(".sliding-moves mark");

/// Scrolls no further than it takes to show the board and its buttons.
const REVEAL: [Effect; 2] = [
    Effect::Reveal(".sliding-thumb"),
    Effect::Reveal(".sliding-stage .sliding-tray"),
];

/// The search for a route, or for the shortest.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Search {
    #[default]
    Idle,
    Running,
    Failed,
}

/// How far the tiles go on sliding by themselves.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Playing {
    Step,
    All,
}

fields! {
    /// A reload pauses the route, and stops a search.
    #[derive(Default)]
    pub struct Coach {
        /// Identical tiles could be paired off in other ways, so no route is proved the shortest.
        pub has_twins: bool => false,
        /// Whether the reader has asked for that proof all the same.
        pub(super) is_out_of_reach: bool = "out-of-reach",
        pub(super) lesson: Lesson = FLAT,
        /// There is none during a lesson.
        pub(super) plan: Option<Plan> = FLAT,
        pub(super) is_hinting: bool = "hinting",
        is_open: bool = "following",
        pub(super) playing: Option<Playing> => None,
        pub(super) search: Search => Search::Idle,
        pub(super) speed: Speed = "speed",
        pub(super) notation: Notation = "notation",
    }
}

impl Coach {
    /// Those of a game that it watches.
    pub fn facts(&self, game: &Game) -> Facts {
        Facts {
            timer: self.playing.map(|_| self.speed.milliseconds_a_move()),
            keeps_screen_on: self.is_following() && !game.now().is_solved(),
            ..game.facts()
        }
    }

    /// Whether the tiles are sliding by themselves.
    pub fn is_playing(&self) -> bool {
        self.playing.is_some()
    }

    /// What it is teaching, if it is on.
    pub fn advice(&self) -> Option<&Advice> {
        self.lesson.advice.as_ref()
    }

    /// Whether the route is on show.
    pub fn is_following(&self) -> bool {
        self.followed().is_some()
    }

    /// Whether a step, a hint or a route is on show.
    pub fn is_helping(&self) -> bool {
        self.advice().is_some() || self.is_hinting || self.is_following()
    }

    /// The route on show, and the moves of it that are made.
    pub(super) fn followed(&self) -> Option<(&Plan, usize)> {
        let plan = self.plan.as_ref().filter(|_| self.is_open)?;
        Some((plan, plan.done?))
    }

    /// The tile to point out.
    pub fn hinted(&self) -> Option<u32> {
        self.next_tile().filter(|_| self.is_hinting || self.is_open)
    }

    fn next_tile(&self) -> Option<u32> {
        match self.advice() {
            Some(advice) => advice.slides.first().copied(),
            None => self.plan.as_ref()?.next_tile(),
        }
    }

    /// Works out what follows from a state that was stored.
    pub fn resume(&mut self, now: &Puzzle) {
        self.lesson.follow(now);
        let is_teaching = self.advice().is_some();
        self.plan.take_if(|plan| is_teaching || !plan.resume(now));
    }

    /// Starts again from this board. It stays on or off, and keeps the reader's preferences.
    pub fn begin(&mut self, now: &Puzzle) -> Update {
        self.lesson.begin(now);
        self.plan = None;
        self.is_hinting = false;
        self.is_open = false;
        self.pause();
        self.stop_search()
    }

    /// Starts again, on or off.
    pub fn turn(&mut self, is_on: bool, now: &Puzzle) -> Update {
        self.lesson.is_wanted = is_on;
        self.begin(now)
    }

    pub fn pause(&mut self) {
        self.playing = None;
    }

    pub fn act(&mut self, action: &Action, game: &mut Game, labels: &[String]) -> Update {
        let is_teaching = self.advice().is_some();
        if action.asks_for_route() && !is_teaching && self.next_tile().is_none() {
            if engine::is_pending() {
                return Update::DETAIL.or_await_engine();
            }
            self.find_route(game.now());
        }
        match *action {
            Action::Toggle => return self.turn(!is_teaching, game.now()).with(REVEAL),
            Action::Path => self.lesson.shows_path = !self.lesson.shows_path,
            Action::Hint if !self.is_hinting => {
                self.pause();
                self.is_hinting = self.next_tile().is_some();
            }
            Action::Hint | Action::Next => {
                self.pause();
                return self.slide(game);
            }
            Action::Back | Action::Rejoin => return self.go_back(action, game),
            Action::Swap => {
                if game.mend() {
                    return Update::STEP.with(self.begin(game.now()).effects);
                }
            }
            Action::Show if is_teaching => self.play_or_pause(Playing::Step),
            Action::Show => {
                self.open();
                return Update::DETAIL
                    .with([Effect::Reveal(".sliding-route")])
                    .with(REVEAL);
            }
            Action::Close => {
                self.is_open = false;
                self.pause();
                return self.stop_search();
            }
            Action::Play if is_teaching || self.is_open => self.play_or_pause(Playing::All),
            Action::Speed(speed) => self.speed = speed,
            Action::Notation(notation) => self.notation = notation,
            Action::CopyRoute => return Update::DETAIL.with(self.copy_route(labels)),
            Action::Shortest if !is_teaching => {
                let update = Update::DETAIL.with(self.start_search(game.now()));
                return update.with([Effect::Reveal(".sliding-length")]);
            }
            Action::Cancel => return self.stop_search(),
            Action::Play | Action::Shortest => {}
        }
        Update::DETAIL
    }

    /// Takes the player's moves, and the events that are about the route.
    pub fn react(&mut self, event: &Event, game: &mut Game) -> Update {
        match event {
            Event::Tick if self.playing.is_some() => self.slide(game),
            Event::Report(report) if self.search == Search::Running => self.on_report(report),
            Event::Key(_, Key::Space | Key::Enter) if self.is_following() => {
                let is_off_route = self.plan.as_ref().is_some_and(Plan::has_strayed);
                let action = if is_off_route {
                    Action::Rejoin
                } else {
                    Action::Next
                };
                self.act(&action, game, &[])
            }
            Event::Key(_, Key::Backspace) if self.is_following() => {
                self.go_back(&Action::Back, game)
            }
            _ => {
                let slid = game.play(event);
                if slid.is_empty() {
                    return Update::DETAIL;
                }
                self.pause();
                let update = self.follow(game, &slid);
                // Taking back the move that finished a row does not break it.
                self.lesson.broken.take_if(|_| matches!(event, Event::Undo));
                update
            }
        }
    }

    fn play_or_pause(&mut self, playing: Playing) {
        let can_start = self.playing.is_none() && self.next_tile().is_some();
        self.playing = can_start.then_some(playing);
    }

    /// Keeps up with the tiles that have just slid. A route that is not on show is dropped on the
    /// second stray move, so that Undo can mend one.
    fn follow(&mut self, game: &Game, slid: &[u32]) -> Update {
        let task = self.lesson.task();
        self.lesson.follow(game.now());
        if let Some(plan) = &mut self.plan {
            let had_strayed = plan.has_strayed();
            plan.follow(game.now().board(), slid);
            if had_strayed && plan.has_strayed() && !self.is_open {
                self.plan = None;
            }
        }
        let has_shown_step = self.playing == Some(Playing::Step) && self.lesson.task() != task;
        if has_shown_step || self.next_tile().is_none() {
            self.pause();
        }
        self.is_hinting = false;
        self.stop_search()
            .with(self.is_following().then_some(CENTRE_MOVE))
    }

    fn slide(&mut self, game: &mut Game) -> Update {
        let Some(tile) = self.next_tile() else {
            return Update::DETAIL;
        };
        game.slide(tile);
        self.follow(game, &[tile])
    }

    /// Takes back a detour from the route on show, or else, for Back, one of its moves.
    fn go_back(&mut self, action: &Action, game: &mut Game) -> Update {
        let tiles = match self.followed() {
            Some((plan, _)) if plan.has_strayed() => plan.detour.clone(),
            Some((plan, done @ 1..)) if *action == Action::Back => vec![plan.tiles[done - 1]],
            _ => return Update::DETAIL,
        };
        for &tile in tiles.iter().rev() {
            game.take_back(tile);
        }
        self.pause();
        self.follow(game, &tiles)
    }

    /// The route on show starts from the board as it stands.
    fn open(&mut self) {
        if let Some(plan) = &mut self.plan {
            plan.drop_moves_made();
            self.is_open = true;
            self.is_hinting = false;
            self.pause();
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
