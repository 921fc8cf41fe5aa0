//! A start and a goal side by side, both editable, each with its parity.

use maud::{Markup, html};
use sliding_core::{Goal, Puzzle, Rule, Tally};
use sliding_words::verdict::{goal_label, requirement};

use crate::components::editor::{self, Editor, GoalChoice, Side};
use crate::components::sum::sum;
use crate::components::verdict::verdict;
use crate::formats::{Origin, Query, Setup, SetupError};
use crate::runtime::{BoardUse, Effect, Event, Figure, RenderMode, Toolbar};

pub struct Compare(Editor);

impl Figure for Compare {
    const NAME: &str = "compare";
    const BOARD: BoardUse = BoardUse::Any;
    type Action = editor::Action;

    /// The pad waits until a square is chosen, because most readers only compare.
    fn new(setup: &Setup) -> Result<Self, SetupError> {
        Ok(Self(Editor::new(setup.drawable_reading()?, Origin::Reader)))
    }

    fn puzzle(&self) -> Option<Puzzle> {
        self.0.puzzle()
    }

    fn claims(&self, event: Event) -> bool {
        self.0.claims(event)
    }

    fn save(&self) -> Query {
        self.0.save()
    }

    fn load(&mut self, saved: &Query) -> Option<()> {
        self.0 = Editor::load(saved)?;
        Some(())
    }

    fn on_action(&mut self, action: editor::Action) -> Vec<Effect> {
        self.0.on_action(&action)
    }

    fn on_event(&mut self, event: Event) -> Vec<Effect> {
        let mut effects = self.0.on_event(event);
        if let Event::Square(..) = event {
            effects.push(Effect::Reveal(".sliding-pad"));
        }
        effects
    }

    fn toolbar(&self, mode: RenderMode) -> Option<Toolbar> {
        let puzzle = self.puzzle();
        let chosen = puzzle
            .as_ref()
            .map(Puzzle::goal)
            .or(self.0.draft().common_goal());
        let main = html! {
            div.sliding-segments {
                @for goal in Goal::COMMON {
                    @let choose = editor::Action::Goal(GoalChoice::Common(goal.clone()));
                    (mode.button(choose, goal_label(goal)).pressed(chosen == Some(goal)))
                }
            }
        };
        let rare = html! {
            div.sliding-full { (self.0.usual_sizes(mode)) }
            (self.0.rare_controls(mode))
        };
        Some(Toolbar { main, rare })
    }

    fn view(&self, mode: RenderMode) -> Markup {
        let boards = self
            .0
            .pair(self.side(mode, Side::Board), self.side(mode, Side::Goal));
        self.0.view(mode, boards, &|puzzle| {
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
        let squares = self.0.draft().squares(side);
        let rule = Rule::of(squares.shape());
        html! {
            @if self.0.is_drawn() { (self.0.board_view(mode, side)) }
            div.sliding-sum-room data-part="sum" {
                @if let Some(board) = squares.board().ok().filter(|_| rule != Rule::Line) {
                    (sum(&Tally::of(&board), rule))
                }
            }
        }
    }
}
