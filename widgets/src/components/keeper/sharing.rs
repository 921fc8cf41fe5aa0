//! Taking a figure elsewhere: its embed code, and the box that shows whatever was just copied.

use sliding_core::Puzzle;

use super::state::{Action, Keeper};
use crate::formats::size::is_drawn;
use crate::formats::{Fields, LABEL, Query};
use crate::runtime::prelude::*;

/// These options name tiles that can slide on the fence's board, and perhaps on no other.
const MOVES: [&str; 2] = ["moves", "slides"];

impl Keeper {
    /// A worksheet makes its own code. Every view asks this, so it builds no address.
    fn can_embed(&self) -> bool {
        let has_all_it_needs = match self.traits.board {
            BoardUse::None => true,
            BoardUse::List => false,
            _ => self.first_puzzle().is_some_and(|it| is_drawn(it.shape())),
        };
        has_all_it_needs && self.shows_figure() && !self.setup.pages.lacks_embed
    }

    /// The board that the figure began from, if it takes one.
    fn first_puzzle(&self) -> Option<&Puzzle> {
        match self.traits.board {
            BoardUse::None | BoardUse::List => None,
            BoardUse::Fixed => self.setup.boards.first().map(|board| &board.puzzle),
            BoardUse::Any | BoardUse::First => self.facts.subject().0,
        }
    }

    /// The address of this figure alone.
    pub(super) fn embed_address(&self) -> Option<String> {
        if !self.can_embed() {
            return None;
        }
        let puzzle = self.first_puzzle();
        let mut fields = puzzle.map(Puzzle::to_fields).unwrap_or_default();
        // No figure of the core pack has options.
        if cfg!(feature = "lessons") {
            fields = self.with_options(fields, puzzle);
        }
        self.setup.pages.embed_address(self.setup.kind, fields)
    }

    /// Adds the fence's options and letters, as far as they hold for this puzzle.
    fn with_options(&self, mut fields: Query, puzzle: Option<&Puzzle>) -> Query {
        let fence = self.setup.boards.first();
        let fence = fence.filter(|fence| Some(&fence.puzzle) == puzzle);
        for &name in self.traits.options {
            let value = self.setup.options.get(name);
            if let Some(value) = value.filter(|_| fence.is_some() || !MOVES.contains(&name)) {
                fields.set(name, value);
            }
        }
        fields.with(LABEL, &fence.map(|fence| fence.labels.clone()))
    }

    /// For a toolbar's More.
    pub(super) fn embed_button(&self, mode: RenderMode) -> Markup {
        let button = mode.button(Action::CopyEmbedCode, msg::copy_embed_code());
        html! { @if self.can_embed() { (button) } }
    }

    /// For a figure with no toolbar: an icon at its corner, which takes no room.
    pub(super) fn embed_tool(&self, mode: RenderMode) -> Markup {
        html! {
            @if cfg!(feature = "lessons") && mode.is_live() && self.can_embed() {
                button.sliding-tool type="button" data-action=(Action::CopyEmbedCode.control().name)
                    title=(msg::copy_embed_code()) aria-label=(msg::copy_embed_code()) {}
            }
        }
    }

    /// The text is on show too, because the clipboard can be refused.
    pub(super) fn copied_box(&self) -> Markup {
        html! {
            div.sliding-copied aria-live="polite" {
                @if let Some((text, succeeded)) = &self.copied {
                    input.sliding-copy readonly aria-label=(msg::text_to_copy()) data-value=(text);
                    p.sliding-help {
                        (if *succeeded { msg::copied() } else { msg::select_and_copy() })
                    }
                }
            }
        }
    }
}
