//! Enter a board; get the verdict, its sum, and one next step.

use sliding_core::{Analysis, Board, Puzzle, Rule};
use sliding_words::verdict::{goal_name, other_goal};

use crate::components::drawing::Drawing;
use crate::components::editor::{self, Editor, Side};
use crate::components::{goal_picture, poster, sum, verdict};
use crate::formats::{Pages, Shelf, link};
use crate::runtime::prelude::*;

actions! {
    pub enum Action {
        Swap = "swap",
        CopyLink = "copy-link",
        SaveImage = "save-image",
        SaveBoard = "save-board",
        Play = "play",
        Learn = "learn",
        ..Sum(sum::Action),
        ..Editor(editor::Action),
    }
}

state! {
    pub struct Checker {
        editor: Editor = FLAT,
        /// The two tiles that have just been swapped.
        swapped: Option<(u32, u32)> = "swapped",
        /// The board before that, for its tiles to glide from.
        before: Option<Board>,
        is_counting: bool = "counting",
        pages: Pages,
    }
}

impl Figure for Checker {
    const NAME: &str = "checker";
    const BOARD: BoardUse = BoardUse::Any;
    type Action = Action;

    fn new(setup: &Setup) -> Result<Self, SetupError> {
        Ok(Self {
            editor: Editor::new(setup.board()?, setup.origin),
            swapped: None,
            before: None,
            is_counting: false,
            pages: setup.pages.clone(),
        })
    }

    fn facts(&self) -> Facts {
        let facts = self.editor.facts();
        let is_readers = !self.editor.draft().is_example() && self.editor.is_drawn();
        Facts {
            is_mine: is_readers && facts.puzzle.is_some(),
            shelf: Some(Shelf::Drafts),
            has_work: self.editor.has_work() && self.editor.is_drawn(),
            ..facts
        }
    }

    fn update(&mut self, input: Input<Action>) -> Update {
        match input {
            Input::Action(Action::Swap) => Update::step_if(self.swap()),
            Input::Action(Action::Sum(sum::Action::Count)) => {
                self.is_counting = !self.is_counting;
                Update::DETAIL
            }
            Input::Action(Action::Editor(action)) => self.edit(Input::Action(action)),
            Input::Action(action) => Update::DETAIL.with(self.share(&action)),
            Input::Event(event) => self.edit(Input::Event(event)),
        }
    }

    fn toolbar(&self, mode: RenderMode) -> Option<Toolbar> {
        let has_link = self.editor.is_drawn() && self.editor.puzzle().is_some();
        Some(Toolbar {
            main: self.editor.usual_sizes(mode),
            rare: html! {
                div.sliding-full { (self.editor.goal_menu(mode)) }
                (self.editor.rare_controls(mode))
                (mode.button(Action::CopyLink, msg::copy_link()).enabled(has_link))
                (mode.button(Action::SaveImage, msg::save_image()).enabled(has_link))
                (mode.button(Action::SaveBoard, msg::save_bare_board()).enabled(has_link))
                div.sliding-full.sliding-last { (mode.help(msg::how_to_enter())) }
            },
        })
    }

    fn view(&self, mode: RenderMode) -> Markup {
        self.editor.view(mode, self.boards(mode), &|puzzle| {
            let analysis = puzzle.analyse();
            let status = html! {
                (verdict(puzzle, analysis.solvable))
                (sum::working(puzzle, &analysis))
            };
            (status, self.after_verdict(mode, puzzle, &analysis))
        })
    }
}

impl Checker {
    /// False if there is nothing to mend.
    fn swap(&mut self) -> bool {
        if let Some(puzzle) = self.editor.puzzle()
            && let Some((first, second)) = puzzle.analyse().repair
            && let Some(mended) = puzzle.board().swapped(first, second)
        {
            self.swapped = Some((first, second));
            self.before = Some(puzzle.board().clone());
            self.editor.rearrange(&mended);
            return true;
        }
        false
    }

    fn share(&self, action: &Action) -> Option<Effect> {
        let puzzle = self.editor.puzzle().filter(|_| self.editor.is_drawn())?;
        let name = format!("puzzle-{}", puzzle.shape().print());
        match action {
            Action::CopyLink => {
                let address = self.pages.checker_address(&puzzle);
                Some(Effect::CopyLink(
                    address.unwrap_or(link::address("index.html", &puzzle)),
                ))
            }
            Action::SaveImage => Some(Effect::SaveImage(name, poster(&puzzle).svg())),
            Action::SaveBoard => {
                let drawing = Drawing::of(puzzle.board());
                Some(Effect::SaveImage(name + "-bare", drawing.svg()))
            }
            _ => None,
        }
    }

    fn edit(&mut self, input: Input<editor::Action>) -> Update {
        let update = self.editor.update(input);
        if matches!(update.change, Change::Step | Change::Replacement) {
            self.swapped = None;
            self.before = None;
        }
        update
    }

    fn boards(&self, mode: RenderMode) -> Markup {
        if !self.editor.is_drawn() {
            return html! {};
        }
        let repair = self
            .editor
            .puzzle()
            .and_then(|puzzle| puzzle.analyse().repair);
        let board = self
            .editor
            .board_view(mode, Side::Board)
            .mark_swap(self.swapped.or(repair))
            .gliding_from(self.before.as_ref());
        if self.editor.draft().common_goal().is_some() {
            return html! { (board) };
        }
        let goal = self.editor.board_view(mode, Side::Goal);
        self.editor.pair(html! { (board) }, html! { (goal) })
    }

    fn after_verdict(&self, mode: RenderMode, puzzle: &Puzzle, analysis: &Analysis) -> Markup {
        let draft = self.editor.draft();
        let nearer_goal = puzzle.likelier_goal();
        let offers_new = !draft.is_example() && nearer_goal.is_none();
        html! {
            (self.next_step(mode, puzzle, analysis))
            div.sliding-offer.sliding-aside {
                @if let Some(goal) = &nearer_goal {
                    @let choose = editor::Action::common_goal(goal.clone());
                    p { (other_goal(goal, analysis.solvable)) }
                    (mode.button(choose, msg::switch()).name(msg::switch_to(goal_name(goal))))
                }
            }
            div.sliding-afterwards {
                @if self.editor.is_drawn() && analysis.rule != Rule::Line {
                    (sum::tile_by_tile(mode, &analysis.board, Some(self.is_counting)))
                }
                @if offers_new { (mode.button(editor::Action::NEW_BOARD, msg::new_board())) }
            }
            @if let Some(goal) = draft.common_goal().filter(|_| self.editor.is_drawn()) {
                (goal_picture(goal, draft.shape(), &[]))
            }
        }
    }

    /// Swap is on one side and Play it on the other, so that a second tap finds no button.
    fn next_step(&self, mode: RenderMode, puzzle: &Puzzle, analysis: &Analysis) -> Markup {
        let is_playable = self.editor.is_drawn() && analysis.solvable;
        let game = self.pages.game_address(puzzle).filter(|_| is_playable);
        let course = self.pages.course_address();
        let course = course.filter(|_| is_playable && analysis.rule != Rule::Line);
        html! {
            div.sliding-offer.sliding-next data-key=(analysis.solvable) {
                @if let Some((first, second)) = analysis.repair {
                    @let label = msg::swap_tiles(first, second);
                    p.sliding-on-paper { (msg::swap_mends(first, second)) }
                    (mode.button(Action::Swap, label).class("sliding-primary sliding-swap"))
                    p { @if analysis.rule != Rule::Line { (msg::any_two_tiles()) } }
                } @else if let Some((first, second)) = self.swapped {
                    p { (msg::tiles_traded(first, second)) }
                } @else if game.is_some() && course.is_some() {
                    (mode.help(msg::learn_or_play()))
                } @else if game.is_some() {
                    (mode.help(msg::play_it_how()))
                }
                @if let Some(address) = course {
                    (mode.button(Action::Learn, msg::learn_how()).link(address))
                }
                @if let Some(address) = game {
                    (mode.button(Action::Play, msg::play_it()).link(address).primary())
                }
            }
        }
    }
}
