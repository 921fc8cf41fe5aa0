//! The keeper's controls: in a figure's toolbar if it has one, and otherwise below it.

use super::state::{Action, Keeper};
use crate::components::board::BoardView;
use crate::formats::size::is_drawn;
use crate::runtime::prelude::*;

impl Keeper {
    /// The figure, with the keeper's controls round it.
    pub fn view(&self, mode: RenderMode) -> Markup {
        let (toolbar, figure) = match &self.figure {
            Ok(figure) => figure.view(mode),
            Err(why) => (None, self.refusal(why)),
        };
        let footer = match toolbar {
            Some(_) => html! { @if self.offers_mine_in_view() { (self.use_mine(mode)) } },
            None => self.footer(mode),
        };
        let tool = toolbar.is_none().then(|| self.embed_tool(mode));
        let loading = self.waiting.as_ref().map(|_| msg::loading());
        html! {
            @if mode.is_live() {
                div.sliding-notice.sliding-awaiting data-loading=[&loading] {
                    @if let Some(loading) = &loading { (loading) }
                }
            }
            @if self.follows() { (self.heading(mode)) }
            @if let Some(toolbar) = toolbar { (self.toolbar(mode, toolbar)) }
            div { (figure) }
            (self.copied_box())
            div.sliding-group.sliding-controls.sliding-quiet.sliding-footer { (footer) }
            (tool.unwrap_or_default())
        }
    }

    /// Why the figure cannot show the board that it was given, under a picture of that.
    fn refusal(&self, why: &Message) -> Markup {
        let puzzle = self.puzzle().filter(|it| is_drawn(it.shape()));
        html! {
            @if let Some(puzzle) = puzzle { (BoardView::new(puzzle.board())) }
            p.sliding-note role="status" { (why) }
        }
    }

    fn toolbar(&self, mode: RenderMode, toolbar: Toolbar) -> Markup {
        let can_redo = self.facts.can_redo || !self.history.future.is_empty();
        let more = html! {
            (toolbar.rare)
            (self.embed_button(mode))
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
            @if self.takes_boards() || self.can_undo() {
                (self.undo(mode))
                (self.reset(mode))
                (self.use_mine(mode))
            }
        }
    }

    /// Until a figure is used, the reader's board is too likely a wish to hide behind More.
    fn offers_mine_in_view(&self) -> bool {
        self.history.past.is_empty()
    }

    fn can_undo(&self) -> bool {
        self.facts.can_undo || !self.history.past.is_empty()
    }

    fn undo(&self, mode: RenderMode) -> Markup {
        html! {
            div.sliding-undo {
                (mode.button(Action::Undo, msg::undo()).enabled(self.can_undo()))
                @if self.has_replaced { span.sliding-bubble { (msg::undo_brings_back()) } }
            }
        }
    }

    fn reset(&self, mode: RenderMode) -> Markup {
        html! { (mode.button(Action::Reset, msg::reset()).enabled(self.is_changed())) }
    }

    fn use_mine(&self, mode: RenderMode) -> Markup {
        html! {
            @if self.mine.is_some() && !self.follows() {
                (mode.button(Action::UseMine, msg::use_my_board())
                    .enabled(self.mine != self.facts.puzzle))
            }
        }
    }
}
