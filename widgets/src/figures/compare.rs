//! A start and a goal side by side, both editable, each with its parity.

use sliding_core::{Goal, Puzzle, Rule, Tally};
use sliding_words::verdict::{goal_label, requirement};

use crate::components::editor::{self, Editor, Side};
use crate::components::sum::sum;
use crate::components::verdict;
use crate::formats::Origin;
use crate::runtime::prelude::*;

state! {
    pub struct Compare {
        editor: Editor = FLAT,
    }
}

impl Figure for Compare {
    const NAME: &str = "compare";
    const BOARD: BoardUse = BoardUse::Any;
    type Action = editor::Action;

    /// The pad waits until a square is chosen, because most readers only compare.
    fn new(setup: &Setup) -> Result<Self, SetupError> {
        let editor = Editor::new(setup.drawable_board()?, Origin::Reader);
        Ok(Self { editor })
    }

    fn facts(&self) -> Facts {
        self.editor.facts()
    }

    fn update(&mut self, input: Input<editor::Action>) -> Update {
        let brings_up_pad = matches!(input, Input::Event(Event::Square(..)));
        let update = self.editor.update(input);
        update.with(brings_up_pad.then_some(Effect::Reveal(".sliding-pad")))
    }

    fn toolbar(&self, mode: RenderMode) -> Option<Toolbar> {
        let puzzle = self.editor.puzzle();
        let chosen = puzzle
            .as_ref()
            .map(Puzzle::goal)
            .or(self.editor.draft().common_goal());
        let main = html! {
            div.sliding-segments {
                @for goal in Goal::COMMON {
                    @let choose = editor::Action::common_goal(goal.clone());
                    (mode.button(choose, goal_label(goal)).pressed(chosen == Some(goal)))
                }
            }
        };
        let rare = html! {
            div.sliding-full { (self.editor.usual_sizes(mode)) }
            (self.editor.rare_controls(mode))
        };
        Some(Toolbar { main, rare })
    }

    fn view(&self, mode: RenderMode) -> Markup {
        let boards = self
            .editor
            .pair(self.side(mode, Side::Board), self.side(mode, Side::Goal));
        self.editor.view(mode, boards, &|puzzle| {
            let analysis = puzzle.analyse();
            let status = html! {
                (verdict(puzzle, analysis.solvable))
                p { (requirement(puzzle, analysis.rule, true)) }
            };
            (status, html! {})
        })
    }
}

impl Compare {
    /// The sum's room is kept while there is none, so that the pad stays where it is.
    fn side(&self, mode: RenderMode, side: Side) -> Markup {
        let squares = self.editor.draft().squares(side);
        let rule = Rule::of(squares.shape());
        html! {
            @if self.editor.is_drawn() { (self.editor.board_view(mode, side)) }
            div.sliding-sum-room data-part="sum" {
                @if let Some(board) = squares.board().ok().filter(|_| rule != Rule::Line) {
                    (sum(&Tally::of(&board), rule))
                }
            }
        }
    }
}
