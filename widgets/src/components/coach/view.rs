//! The parts of the coach, for a figure to lay out.

use sliding_core::{MAX_SHORTEST_SQUARES, Puzzle};
use sliding_words::join;
use sliding_words::moves::{self, Notation, face};

use super::action::{Action, Speed};
use super::state::{Coach, Search};
use crate::components::board::{BoardView, Mark};
use crate::components::controls::Choice;
use crate::components::game::Game;
use crate::components::verdict::{Tone, banner};
use crate::runtime::prelude::*;

/// A longer route scrolls in a box of its own.
const MOST_MOVES_UNBOXED: usize = 80;

impl Coach {
    /// Lays the step and the hint over a board.
    pub fn mark(&self, view: BoardView, now: &Puzzle) -> BoardView {
        let mut view = self.lesson.mark(view, now);
        if self.lesson.shows_path || self.is_hinting {
            view = view.arrows(self.lesson.path(now.board()));
        }
        // In a lesson, yellow is for the tile in hand.
        let is_in_hand = |tile| self.lesson.task().is_none_or(|task| task.tile == tile);
        match self.hinted() {
            Some(tile) if is_in_hand(tile) => view.mark_tiles(Mark::Hint, &[tile]),
            tile => view.mark_tiles(Mark::InTheWay, tile.as_slice()),
        }
    }

    /// The present step. `close` is for [`Coach::off_button`], where the coach can be turned off.
    pub fn step(&self, now: &Puzzle, labels: &[String], close: Markup) -> Markup {
        let Some(step) = self.lesson.words(now, labels) else {
            return html! {};
        };
        html! { div.sliding-step { p data-part="step" { (step) } (close) } }
    }

    pub fn off_button(&self, mode: RenderMode) -> Markup {
        html! { (mode.button(Action::Toggle, Message::of("×")).name(msg::stop_coach())) }
    }

    /// What the player most needs to know now, if the coach has anything to say.
    pub fn banner(&self, game: &Game, labels: &[String]) -> Option<Markup> {
        let now = game.now();
        let count = msg::move_count(game.moves());
        let place = self.followed();
        if let Some(tile) = self.hinted() {
            let way = moves::direction_of(now.board(), tile)?;
            let words = msg::slide_tile(face(tile, labels), moves::direction_name(way));
            let place = place.map(|(plan, done)| msg::move_of(done + 1, plan.tiles.len()));
            return Some(banner(Tone::Slide(way), words, place.unwrap_or(count)));
        }
        if let Some((plan, done)) = place.filter(|(plan, _)| plan.has_strayed()) {
            let under = msg::left_route_after(done, plan.tiles.len());
            return Some(banner(Tone::Undecided, msg::off_the_route(), under));
        }
        Some(match (self.advice()?.task, self.lesson.broken) {
            (Some(_), broken) => banner(Tone::No, broken?.message(), msg::undo_or_go_on()),
            (None, _) if now.is_solved() => banner(Tone::Yes, msg::solved(), Message::of("")),
            (None, _) => banner(Tone::No, msg::one_swap_short(), count),
        })
    }

    /// Where a lesson on an impossible board will end.
    pub fn forecast(&self, now: &Puzzle) -> Option<Markup> {
        let is_doomed = self.advice().is_some() && !now.is_solvable();
        is_doomed.then(|| banner(Tone::No, msg::impossible(), msg::will_end_short()))
    }

    /// Show me is where Back will be, and that is absent at first: a second tap moves nothing.
    /// `if_impossible` stands beside Coach where there is no route to show.
    pub fn buttons(
        &self,
        mode: RenderMode,
        now: &Puzzle,
        can_move: bool,
        if_impossible: Markup,
    ) -> Markup {
        let button = |action, label| mode.button(action, label).enabled(can_move);
        let or_pause = |label| self.playing.map_or(label, |_| msg::pause());
        let hint = if self.is_hinting {
            msg::slide_it()
        } else {
            msg::hint()
        };
        let hint = button(Action::Hint, hint).primary();
        let coach =
            button(Action::Toggle, msg::coach()).enabled(can_move && !now.shape().is_line());
        let is_at_end = self.advice().is_some_and(|advice| advice.task.is_none());
        html! {
            div.sliding-thumb.sliding-controls data-key=(self.is_following()) {
                @if let Some((plan, done)) = self.followed() {
                    @if plan.has_strayed() {
                        (button(Action::Show, msg::new_route()))
                        (mode.button(Action::Rejoin, msg::back_to_route()).primary())
                    } @else {
                        (mode.button(Action::Back, msg::back()).enabled(done > 0))
                        (button(Action::Play, or_pause(msg::play_route())))
                        (button(Action::Next, msg::next()).primary())
                    }
                } @else if is_at_end && !now.is_solved() {
                    (mode.button(Action::Swap, msg::swap_them())
                        .class("sliding-primary sliding-swap"))
                } @else if self.advice().is_some() {
                    (button(Action::Show, or_pause(msg::show_me())))
                    (button(Action::Path, msg::gaps_path()).pressed(self.lesson.shows_path))
                    (hint)
                } @else if now.is_solvable() {
                    (button(Action::Show, msg::show_me())) (coach) (hint)
                } @else {
                    (if_impossible) (coach)
                }
            }
        }
    }

    /// The whole route with the present move marked, and what is known of its length.
    pub fn route(&self, mode: RenderMode, labels: &[String]) -> Markup {
        let Some((plan, done)) = self.followed() else {
            let has_failed = self.plan.is_none() && self.search == Search::Failed;
            return html! { div { @if has_failed { p.sliding-note { (msg::engine_not_loaded()) } } } };
        };
        let moves = moves::spell(self.notation, &plan.start, &plan.tiles, labels);
        let moves = Vec::from_iter(moves);
        let (made, to_make) = moves.split_at(done);
        let is_boxed = moves.len() > MOST_MOVES_UNBOXED;
        let can_prove = plan.start.shape().squares() <= MAX_SHORTEST_SQUARES;
        let search = match self.search {
            Search::Running => mode.button(Action::Cancel, msg::stop()),
            _ => mode.button(Action::Shortest, msg::shortest()),
        };
        html! {
            div {
                p.sliding-moves.sliding-route.sliding-boxed[is_boxed]
                    tabindex=[is_boxed.then_some(0)]
                {
                    b { (msg::written_route(moves::heading(self.notation), String::new())) }
                    bdi {
                        span.sliding-made { @for tile in made { (tile) " " } }
                        mark { @if let Some(present) = to_make.first() { (present) } } " "
                        span { (join(to_make.get(1..).unwrap_or(&[]), " ")) }
                    }
                }
                div.sliding-offer {
                    p.sliding-length {
                        (moves::length(plan.tiles.len(), plan.lower_bound)) " "
                        @match self.search {
                            Search::Idle if self.is_out_of_reach => (msg::proof_out_of_reach()),
                            Search::Idle => {},
                            Search::Running if can_prove => (msg::searching_for_shorter()),
                            Search::Running => (msg::searching_until_stopped()),
                            Search::Failed => (msg::search_failed()),
                        }
                    }
                    (search.enabled(!plan.is_shortest() && plan.next_tile().is_some()))
                }
            }
        }
    }

    pub fn close_button(&self, mode: RenderMode) -> Markup {
        html! { (mode.button(Action::Close, msg::close_route())) }
    }

    /// The rarer controls: those of the route or the lesson on show, and otherwise the search.
    pub fn rare_controls(&self, mode: RenderMode, now: &Puzzle, can_move: bool) -> Markup {
        let speeds = Speed::ALL.map(|it| Choice::new(Action::Speed(it), it.label()));
        let speed = Action::Speed(self.speed).control();
        let speed = mode.select(speed, msg::speed_menu(), &speeds);
        let notations =
            Notation::ALL.map(|it| Choice::new(Action::Notation(it), moves::heading(it)));
        let notation = Action::Notation(self.notation).control();
        html! {
            @if self.is_following() {
                (speed)
                (mode.select(notation, msg::notation_menu(), &notations))
                (mode.button(Action::CopyRoute, msg::copy_route()))
            } @else if let Some(advice) = self.advice() {
                @let can_play = can_move && advice.task.is_some() && self.playing.is_none();
                (speed)
                (mode.button(Action::Play, msg::play_all()).enabled(can_play))
            } @else {
                (mode.button(Action::Shortest, msg::shortest()).enabled(can_move && now.is_solvable()))
            }
        }
    }
}
