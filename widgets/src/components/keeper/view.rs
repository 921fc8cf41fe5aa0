//! The keeper's controls: in a figure's toolbar if it has one, and otherwise below it.

use maud::{Markup, html};
use sliding_words::msg;

use super::state::{Action, Keeper};
use crate::runtime::{AnyFigure, Event, RenderMode, Toolbar};

impl Keeper {
    pub fn view(&self, mode: RenderMode) -> Markup {
        let toolbar = self.shown().and_then(|figure| figure.toolbar(mode));
        let footer = match toolbar {
            Some(_) => html! { @if self.offers_mine_in_view() { (self.use_mine(mode)) } },
            None => self.footer(mode),
        };
        html! {
            @if let Some(toolbar) = toolbar { (self.toolbar(mode, toolbar)) }
            div {
                @if let Some(why) = &self.refusal {
                    p.sliding-note role="status" { (why) }
                } @else {
                    (AnyFigure::view(self.figure.as_ref(), mode))
                }
            }
            div.sliding-group.sliding-controls.sliding-quiet.sliding-footer { (footer) }
        }
    }

    fn toolbar(&self, mode: RenderMode, toolbar: Toolbar) -> Markup {
        let can_redo = self.claims(Event::Redo) || self.history.can_redo();
        let more = html! {
            (toolbar.rare)
            (mode.button(Action::Redo, msg::redo()).enabled(can_redo))
            (self.reset(mode))
            @if !self.offers_mine_in_view() { (self.use_mine(mode)) }
        };
        html! {
            div.sliding-toolbar.sliding-controls {
                div.sliding-group { (toolbar.main) }
                (self.undo(mode))
                (mode.dropdown(msg::more(), more))
            }
        }
    }

    /// A figure that takes other boards always has room kept for these.
    fn footer(&self, mode: RenderMode) -> Markup {
        html! {
            @if self.takes_boards {
                (self.undo(mode))
                (self.reset(mode))
                (self.use_mine(mode))
            } @else if self.history.can_undo() || self.claims(Event::Undo) {
                (self.undo(mode))
                (self.reset(mode))
            }
        }
    }

    /// Until a figure is used, the reader's board is too likely a wish to hide behind More.
    fn offers_mine_in_view(&self) -> bool {
        !self.history.can_undo()
    }

    fn undo(&self, mode: RenderMode) -> Markup {
        let can_undo = self.claims(Event::Undo) || self.history.can_undo();
        html! {
            div.sliding-undo {
                (mode.button(Action::Undo, msg::undo()).enabled(can_undo))
                @if self.has_replaced { span.sliding-bubble { (msg::undo_brings_back()) } }
            }
        }
    }

    fn reset(&self, mode: RenderMode) -> Markup {
        html! { (mode.button(Action::Reset, msg::reset()).enabled(self.is_changed())) }
    }

    fn use_mine(&self, mode: RenderMode) -> Markup {
        html! {
            @if self.mine.is_some() {
                (mode.button(Action::UseMine, msg::use_my_board())
                    .enabled(self.mine != self.puzzle()))
            }
        }
    }
}
