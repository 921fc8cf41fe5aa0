//! The editor's parts, for a figure to lay out.

use sliding_core::{Puzzle, catalogue};

use super::action::{Action, GoalChoice, Side};
use super::pad::{self, pad};
use super::state::Editor;
use crate::components::board::{BoardView, Mark};
use crate::components::controls::Choice;
use crate::components::verdict::no_verdict;
use crate::components::{offers, refused, sizes};
use crate::runtime::prelude::*;

/// Two boards with more columns than this do not fit side by side on a phone.
const MOST_NARROW_COLUMNS: usize = 5;

impl Editor {
    /// One of the two boards, with its faults marked.
    pub fn board_view(&self, mode: RenderMode, side: Side) -> BoardView {
        let squares = self.draft.squares(side);
        let is_active = side == self.draft.side();
        let is_pointed = self.shows_pad() && !(side == Side::Board && self.draft.is_untouched());
        let view = BoardView::half_typed(squares.shape(), squares.tiles().into_iter())
            .name(if side == Side::Goal {
                msg::goal()
            } else {
                msg::board()
            })
            .input(mode, side.grid(), squares.cursor())
            .idle(!is_active)
            .showing_cursor(is_active && is_pointed)
            .counting_rows(squares.board().is_ok());
        let Some(faults) = squares.faults() else {
            return view;
        };
        view.mark(Mark::Fault, faults.cells().iter().copied()).mark(
            Mark::Waiting,
            squares.is_waiting().then_some(squares.cursor()),
        )
    }

    /// A start and a goal side by side, each under its heading.
    pub fn pair(&self, start: Markup, goal: Markup) -> Markup {
        let is_wide = self.draft.shape().columns() > MOST_NARROW_COLUMNS;
        html! {
            div.sliding-pair.sliding-roomy[is_wide] {
                div { p.sliding-label { (msg::start()) } (start) }
                div { p.sliding-label { (msg::goal()) } (goal) }
            }
        }
    }

    /// The whole editor: the figure's `boards`, and then the pad, the text box or the answer.
    /// For a whole puzzle, `answer` gives the rest of the status line and what goes below it.
    pub fn view(
        &self,
        mode: RenderMode,
        boards: Markup,
        answer: &dyn Fn(&Puzzle) -> (Markup, Markup),
    ) -> Markup {
        let puzzle = self.draft.puzzle();
        let (status, rest) = match (&puzzle, self.draft.refusal()) {
            (Ok(puzzle), _) => answer(puzzle),
            (_, Some(refusal)) => (refused(refusal), html! {}),
            (Err(why), _) => (no_verdict(msg::no_verdict_yet(), why.clone()), html! {}),
        };
        let (prompt, help) = if self.draft.is_untouched() && self.draft.side() == Side::Board {
            (msg::tap_first_tile(), msg::click_and_type())
        } else {
            (msg::tap_right_tile(), msg::how_to_type())
        };
        html! {
            div.sliding-columns.sliding-editor
                .sliding-entering[puzzle.is_err() && self.shows_pad()]
                .sliding-mistaken[self.has_mistake()]
                .sliding-refused[self.draft.refusal().is_some()]
                style={ "--pad-rows:" (pad::rows(self.draft.shape().squares())) }
            {
                div.sliding-stage {
                    @if self.is_drawn() {
                        (boards)
                        div.sliding-keys-help { (mode.help(help)) }
                    }
                }
                div.sliding-working {
                    div.sliding-touch.sliding-controls {
                        @if self.shows_pad() {
                            (pad(mode, &self.draft.squares(self.draft.side())))
                            @if puzzle.is_ok() { div.sliding-prompt { (mode.help(prompt)) } }
                        }
                    }
                    div role="status" {
                        @for note in self.draft.notes() { p.sliding-note { (note) } }
                        (status)
                    }
                    (self.text_box(mode))
                    div { (rest) }
                }
            }
        }
    }

    fn shows_pad(&self) -> bool {
        let is_needed = self.keeps_pad || self.puzzle().is_none();
        is_needed && self.is_drawn() && self.text.is_none() && self.draft.refusal().is_none()
    }

    pub fn usual_sizes(&self, mode: RenderMode) -> Markup {
        sizes::buttons(mode, self.draft.shape())
    }

    /// The controls that go behind More.
    pub fn rare_controls(&self, mode: RenderMode) -> Markup {
        html! {
            (sizes::menus(mode, self.draft.shape()))
            (mode.button(Action::Clear(None), msg::clear()))
            (mode.button(Action::OpenText, msg::paste_text()))
        }
    }

    pub fn goal_menu(&self, mode: RenderMode) -> Markup {
        let mut choices = Choice::of_goals(Action::common_goal);
        let typed = Action::Goal(GoalChoice::Typed);
        choices.push(Choice::new(typed, msg::of_goal(msg::goal_custom())));
        let shape = self.draft.shape();
        // The first square and the last are the homes of two common goals.
        for square in (1..shape.squares() - 1).take_while(|_| self.is_drawn()) {
            let (row, column) = shape.place(square);
            let label = msg::gap_at(catalogue::place_in_grid(row + 1, column + 1).into());
            let action = Action::Goal(GoalChoice::Home(square));
            choices.push(Choice::new(action, msg::of_goal(label)));
        }
        let chosen = Action::Goal(self.draft.goal_choice());
        mode.select(chosen.control(), msg::goal(), &choices)
    }

    /// The box for a board as text, under the answers to any question about it.
    fn text_box(&self, mode: RenderMode) -> Markup {
        let (name, read) = match self.draft.side() {
            Side::Board => (msg::board_as_text(), msg::read_board()),
            Side::Goal => (msg::goal_as_text(), msg::read_goal()),
        };
        let refusal = self.draft.refusal();
        html! {
            div.sliding-text.sliding-controls {
                @if let Some(text) = &self.text {
                    // It is always there, so that the box keeps its place, and with that the focus.
                    div.sliding-asked {
                        @if let Some(refusal) = refusal { (offers(mode, refusal, Action::Choose)) }
                        @if refusal.is_some_and(|refusal| refusal.asks_goal) {
                            @let label = msg::of_goal(msg::goal_custom());
                            (mode.button(Action::Goal(GoalChoice::Typed), label))
                        }
                    }
                    (mode.text_box(Action::Text(text.print()).control(), name, msg::text_examples()))
                    div.sliding-group {
                        (mode.button(Action::Read, read))
                        (mode.button(Action::CloseText, msg::cancel()))
                    }
                } @else if refusal.is_some() {
                    (mode.button(Action::NEW_BOARD, msg::new_board()).primary())
                }
            }
        }
    }
}
