//! The rule as a table, with this board's line lit. The list of tiles never changes: only where the
//! gap is in it, and how wide it is folded.

use sliding_core::{Board, GAP, Goal, Puzzle, Rule, Shape};

use crate::components::sum::{sums, working};
use crate::components::{BoardView, Cursor, beside, goal_picture, verdict};
use crate::formats::size::{MAX_DRAWN_SIDE, is_drawn};
use crate::runtime::prelude::*;

actions! {
    pub enum Action {
        Width(columns: usize) = "width",
    }
}

state! {
    pub struct WidthRule {
        puzzle: Puzzle,
        /// All that the reader can change of that puzzle.
        columns: usize = "columns",
        gap: usize = "gap",
        /// The board before the last change, for its tiles to glide from.
        before: Option<Board>,
        cursor: Cursor,
    }
}

impl Figure for WidthRule {
    const NAME: &str = "rule";
    const BOARD: BoardUse = BoardUse::Any;
    type Action = Action;

    fn new(setup: &Setup) -> Result<Self, SetupError> {
        let puzzle = setup.puzzle()?;
        Ok(Self {
            cursor: Cursor {
                cell: puzzle.board().gap(),
            },
            columns: puzzle.shape().columns(),
            gap: puzzle.board().gap(),
            puzzle,
            before: None,
        })
    }

    fn facts(&self) -> Facts {
        Facts::showing(&self.puzzle)
    }

    fn restore(&mut self) -> bool {
        let is_on_board = self.gap < self.puzzle.shape().squares();
        is_on_board && self.refold(self.columns, self.gap).is_some()
    }

    fn update(&mut self, input: Input<Action>) -> Update {
        self.before = match input {
            Input::Action(Action::Width(columns)) => self.refold(columns, self.gap),
            Input::Event(event) => {
                let gap = self.cursor.on_event(event, self.puzzle.shape());
                gap.and_then(|gap| self.refold(self.columns, gap))
            }
        };
        Update::DETAIL
    }

    fn view(&self, mode: RenderMode) -> Markup {
        let analysis = self.puzzle.analyse();
        let board = BoardView::new(self.puzzle.board())
            .input(mode, Grid::Choose, self.cursor.cell)
            .gliding_from(self.before.as_ref())
            .counting_rows(true);
        let is_line = analysis.rule == Rule::Line;
        let status = html! {
            (verdict(&self.puzzle, analysis.solvable))
            @if is_line {
                (working(&self.puzzle, &analysis))
            } @else {
                (sums(&self.puzzle, &analysis))
            }
        };
        let rest = html! {
            @if !is_line { (table(analysis.rule, *self.puzzle.goal() == Goal::Standard)) }
            (goal_picture(self.puzzle.goal(), self.puzzle.shape(), &[]))
        };
        html! {
            div.sliding-bar.sliding-controls {
                div.sliding-segments {
                    @for width in self.widths() {
                        (mode.button(Action::Width(width), Message::of(width))
                            .class("sliding-level sliding-width")
                            .unit(msg::width_unit())
                            .name(msg::width_of(width))
                            .pressed(width == self.puzzle.shape().columns()))
                    }
                }
            }
            (beside(&board, html! {}, status, rest))
        }
    }
}

impl WidthRule {
    /// The widths to offer: those that make a rectangle, unless the present one is all there is.
    fn widths(&self) -> Vec<usize> {
        let is_rectangle = |folded: Puzzle| !folded.shape().is_line();
        let mut widths = Vec::from_iter(2..=MAX_DRAWN_SIDE);
        widths.retain(|&width| self.folded(width, 0).is_some_and(is_rectangle));
        if widths == [self.columns] {
            widths.clear();
        }
        widths
    }

    /// The same list at this width, with the gap on this cell, if that makes a board to draw. A goal
    /// that was typed is folded with it.
    fn folded(&self, width: usize, gap: usize) -> Option<Puzzle> {
        let mut cells: Vec<u32> = self.puzzle.board().tiles().collect();
        cells.insert(gap, GAP);
        let shape = Shape::new(cells.len().checked_div(width)?, width).ok()?;
        if !is_drawn(shape) {
            return None;
        }
        let goal = match self.puzzle.goal() {
            Goal::Custom(goal) => Goal::Custom(Board::new(shape, goal.cells().to_vec()).ok()?),
            named => named.clone(),
        };
        Puzzle::new(Board::new(shape, cells).ok()?, goal).ok()
    }

    /// Gives the board as it was, if the change can be made.
    fn refold(&mut self, columns: usize, gap: usize) -> Option<Board> {
        let folded = self.folded(columns, gap)?;
        (self.columns, self.gap) = (columns, gap);
        Some(std::mem::replace(&mut self.puzzle, folded).board().clone())
    }
}

fn table(lit: Rule, is_standard: bool) -> Markup {
    let [odd, even] = if is_standard {
        [msg::even(), msg::odd()]
    } else {
        [msg::parity_as_goal(), msg::parity_as_goal()]
    };
    let lines = [
        (
            Rule::OddWidth,
            [msg::width_odd(), msg::work_out_inversions(), odd],
        ),
        (
            Rule::EvenWidth,
            [msg::width_even(), msg::work_out_total(), even],
        ),
    ];
    html! {
        table.sliding-table {
            thead {
                tr { th { (msg::width()) } th { (msg::work_out()) } th { (msg::solvable_if()) } }
            }
            tbody {
                @for (rule, cells) in &lines {
                    tr aria-current=[(*rule == lit).then_some(true)] {
                        @for cell in cells { td { (cell) } }
                    }
                }
            }
        }
    }
}
