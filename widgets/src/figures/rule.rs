//! The rule as a table, with this board's line lit. The list of tiles never changes: only where the
//! gap is in it, and how wide it is folded.

use maud::{Markup, html};
use sliding_core::{Board, GAP, Goal, Puzzle, Rule, Shape};
use sliding_words::{Message, msg};

use crate::components::board::BoardView;
use crate::components::cursor::Cursor;
use crate::components::layout::beside;
use crate::components::sum::{sum, sums};
use crate::components::verdict::{goal_picture, verdict};
use crate::formats::size::{MAX_DRAWN_SIDE, is_drawn};
use crate::formats::{Query, Setup, SetupError};
use crate::runtime::{BoardUse, Effect, Event, Figure, Grid, RenderMode, actions};

actions! {
    pub enum Action {
        Width(columns: usize) = "width",
    }
}

pub struct WidthRule {
    puzzle: Puzzle,
    /// The board before the last change, for its tiles to glide from.
    before: Option<Board>,
    cursor: Cursor,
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
            puzzle,
            before: None,
        })
    }

    fn puzzle(&self) -> Option<Puzzle> {
        Some(self.puzzle.clone())
    }

    fn save(&self) -> Query {
        Query::default()
            .with("columns", &self.puzzle.shape().columns())
            .with("gap", &self.puzzle.board().gap())
    }

    fn load(&mut self, saved: &Query) -> Option<()> {
        let gap = saved
            .number("gap")
            .filter(|&gap| gap < self.puzzle.shape().squares())?;
        self.puzzle = self.folded(saved.number("columns")?, gap)?;
        Some(())
    }

    fn on_action(&mut self, Action::Width(width): Action) -> Vec<Effect> {
        self.change_to(self.folded(width, self.puzzle.board().gap()));
        Vec::new()
    }

    fn on_event(&mut self, event: Event) -> Vec<Effect> {
        let shape = self.puzzle.shape();
        let gap = self.cursor.on_event(event, shape);
        self.change_to(gap.and_then(|gap| self.folded(shape.columns(), gap)));
        Vec::new()
    }

    fn view(&self, mode: RenderMode) -> Markup {
        let analysis = self.puzzle.analyse();
        let board = BoardView::new(self.puzzle.board())
            .input(mode, Grid::Choose, self.cursor.cell)
            .gliding_from(self.before.as_ref())
            .counting_rows(true);
        let widths = (2..=MAX_DRAWN_SIDE).filter(|&width| self.folded(width, 0).is_some());
        let is_standard = *self.puzzle.goal() == Goal::Standard;
        let status = html! {
            (verdict(&self.puzzle, analysis.solvable))
            @if is_standard {
                (sum(&analysis.board, analysis.rule))
            } @else {
                (sums(&self.puzzle, &analysis))
            }
        };
        let rest = html! {
            (table(analysis.rule, is_standard))
            (goal_picture(self.puzzle.goal(), self.puzzle.shape(), &[]))
        };
        html! {
            div.sliding-bar.sliding-controls {
                div.sliding-segments {
                    @for width in widths {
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

    fn change_to(&mut self, puzzle: Option<Puzzle>) {
        self.before = None;
        if let Some(puzzle) = puzzle {
            self.before = Some(self.puzzle.board().clone());
            self.puzzle = puzzle;
        }
    }
}

fn table(lit: Rule, is_standard: bool) -> Markup {
    let [odd, even, line] = if is_standard {
        [msg::even(), msg::odd(), msg::zero()]
    } else {
        [
            msg::parity_as_goal(),
            msg::parity_as_goal(),
            msg::order_as_goal(),
        ]
    };
    let for_line = if is_standard {
        msg::work_out_inversions()
    } else {
        msg::work_out_order()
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
        (Rule::Line, [msg::width_line(), for_line, line]),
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
