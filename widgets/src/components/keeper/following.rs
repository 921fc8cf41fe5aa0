//! A figure that follows the reader's board. It opens on that board with no press, and gives its
//! place to a checker while the reader enters another.

use sliding_core::Puzzle;
use sliding_lessons::cases::Whose;

use super::state::{Action, ENTERING, Keeper, MINE};
use crate::runtime::prelude::*;

impl Keeper {
    /// The option that makes a figure follow.
    pub const YOURS: &str = "yours";

    /// Whether its fence has that option. No figure of the core pack can, so that pack does
    /// without the code.
    pub fn follows(&self) -> bool {
        cfg!(feature = "lessons") && self.checker.is_some()
    }

    /// Whether it is still on its fence's example, which is all that its caption is about.
    pub fn shows_example(&self) -> bool {
        self.shows_figure() && self.facts.subject() == self.example.subject()
    }

    /// Whether the figure itself is on show, and not a checker or a refusal in its place.
    pub fn shows_figure(&self) -> bool {
        self.figure.is_ok() && !self.is_entering()
    }

    /// Where the board on show came from.
    pub fn whose(&self) -> Whose {
        let (board, _) = self.facts.subject();
        if (self.loaded.has(MINE) || self.facts.is_mine) && board == self.mine.as_ref() {
            Whose::Yours
        } else if self.shows_example() {
            Whose::Example
        } else {
            Whose::Other
        }
    }

    pub(super) fn is_entering(&self) -> bool {
        self.follows() && self.loaded.has(ENTERING)
    }

    /// Takes the reader's board, unless that is the one that it had `heard` of.
    pub(super) fn catch_up(&mut self, heard: Option<Puzzle>) -> Vec<Effect> {
        if !self.follows() || self.is_entering() || self.mine.is_none() || self.mine == heard {
            return Vec::new();
        }
        let change = if self.is_changed() {
            Change::Replacement
        } else {
            Change::Detail
        };
        let mut effects = self.open_on_mine(change);
        // The address may be where that board came from.
        effects.retain(|effect| *effect != Effect::ForgetLink);
        effects
    }

    pub(super) fn start_entering(&mut self) -> Vec<Effect> {
        self.restore(&self.snapshot_of_mine().with(ENTERING, &true));
        self.enter(Update::STEP.with([Effect::StopJob, Effect::FOCUS_BOARD, Effect::RevealFigure]))
    }

    pub(super) fn end_entering(&mut self) -> Vec<Effect> {
        if self.facts.is_mine {
            self.mine = self.facts.puzzle.clone();
        }
        let mut effects = self.open_on_mine(Change::Step);
        effects.push(Effect::RevealFigure);
        effects
    }

    pub(super) fn open_on_mine(&mut self, change: Change) -> Vec<Effect> {
        self.restore(&self.snapshot_of_mine());
        let effects = self.enter(Update::of(change).with([Effect::StopJob]));
        self.opening = self.history.present.clone();
        effects
    }

    /// When the checker scrolls to its verdict, the way back to the lesson must not go off screen.
    pub(super) fn keep_heading_in_sight(&self, effects: &mut Vec<Effect>) {
        let scrolls = effects.iter().any(|it| matches!(it, Effect::Reveal(_)));
        if self.is_entering() && self.facts.is_mine && scrolls {
            effects.push(Effect::Reveal(".sliding-whose"));
        }
    }

    /// Says whose board it is, beside the button for entering one.
    pub(super) fn heading(&self, mode: RenderMode) -> Markup {
        let enter = |label| mode.button(Action::Enter, label);
        let leave = |label| mode.button(Action::Leave, label);
        let is_copy = self.loaded.value(MINE) == self.mine;
        let (words, button) = match self.whose() {
            _ if !mode.is_live() => (msg::only_an_example(), enter(msg::enter_mine())),
            _ if self.is_entering() && self.facts.is_mine => {
                (msg::is_every_tile_right(), leave(msg::use_it()).primary())
            }
            _ if self.is_entering() => (msg::enter_row_by_row(), leave(msg::cancel())),
            _ if self.mine.is_none() => (msg::no_board_of_yours(), enter(msg::enter_mine())),
            Whose::Yours => (msg::your_board(), enter(msg::edit())),
            _ if is_copy => (msg::changed_here(), enter(msg::edit_mine())),
            _ => (msg::not_your_board(), enter(msg::edit_mine())),
        };
        html! { div.sliding-offer.sliding-whose { p { (words) } (button) } }
    }
}
