//! The parts of hints and routes, for a figure to lay out.

use sliding_core::{Board, MAX_SHORTEST_SQUARES};
use sliding_words::join;
use sliding_words::moves::{self, Notation};

use super::action::{Action, Speed};
use super::state::{Hints, Search};
use crate::components::controls::Choice;
use crate::components::verdict::{Tone, banner};
use crate::runtime::prelude::*;

/// A longer route scrolls in a box of its own.
const MOST_MOVES_UNBOXED: usize = 80;

impl Hints {
    /// The move to make now, in large type. `count` goes under a hint.
    pub fn present_move(&self, now: &Board, labels: &[String], count: Message) -> Option<Markup> {
        let tile = self.hinted()?;
        let direction = moves::direction_of(now, tile)?;
        let words = msg::slide_tile(moves::face(tile, labels), moves::direction_name(direction));
        let under = match self.followed() {
            Some((plan, done)) => msg::move_of(done + 1, plan.tiles.len()),
            None => count,
        };
        Some(banner(Tone::Slide(direction), words, under))
    }

    /// Show me is where Back will be, and that is absent at first: a second tap moves nothing.
    pub fn buttons(&self, mode: RenderMode, can_move: bool) -> Markup {
        let play = if self.is_playing {
            msg::pause()
        } else {
            msg::play_route()
        };
        let hint = if self.is_hinting {
            msg::slide_it()
        } else {
            msg::hint()
        };
        html! {
            div.sliding-thumb.sliding-controls data-key=(self.is_following()) {
                @if let Some((_, done)) = self.followed() {
                    (mode.button(Action::Back, msg::back()).enabled(done > 0))
                    (mode.button(Action::Play, play).enabled(can_move))
                    (mode.button(Action::Next, msg::next()).primary().enabled(can_move))
                } @else {
                    (mode.button(Action::Show, msg::show_me()).enabled(can_move))
                    (mode.button(Action::Hint, hint).primary().enabled(can_move))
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
                    span.sliding-made { @for tile in made { (tile) " " } }
                    mark { @if let Some(present) = to_make.first() { (present) } } " "
                    span { (join(to_make.get(1..).unwrap_or(&[]), " ")) }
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
                    (search.enabled(!plan.is_shortest() && !to_make.is_empty()))
                }
            }
        }
    }

    pub fn close_button(&self, mode: RenderMode) -> Markup {
        html! { (mode.button(Action::Close, msg::close_route())) }
    }

    /// The rarer controls: the route's own while it is on show, and otherwise the search.
    pub fn rare_controls(&self, mode: RenderMode, can_move: bool) -> Markup {
        let speeds = Speed::ALL.map(|it| Choice::new(Action::Speed(it), it.label()));
        let notations =
            Notation::ALL.map(|it| Choice::new(Action::Notation(it), moves::heading(it)));
        let speed = Action::Speed(self.speed).control();
        let notation = Action::Notation(self.notation).control();
        html! {
            @if self.is_following() {
                (mode.select(speed, msg::speed_menu(), &speeds))
                (mode.select(notation, msg::notation_menu(), &notations))
                (mode.button(Action::CopyRoute, msg::copy_route()))
            } @else {
                (mode.button(Action::Shortest, msg::shortest()).enabled(can_move))
            }
        }
    }
}
