//! Enter a board; get the verdict, its sum, and one next step.

use maud::{Markup, html};
use sliding_core::{Analysis, Board, Puzzle, Rule};
use sliding_words::msg;
use sliding_words::verdict::{goal_name, other_goal};

use crate::components::copied::Copied;
use crate::components::drawing::Drawing;
use crate::components::editor::{self, Editor, GoalChoice, Side};
use crate::components::sum;
use crate::components::verdict::{goal_picture, verdict};
use crate::formats::{Origin, Pages, Query, Record, Setup, SetupError, Shelf, link, size};
use crate::runtime::{BoardUse, Effect, Event, Figure, RenderMode, Toolbar, actions};

actions! {
    pub enum Action {
        Swap = "swap",
        CopyLink = "copy-link",
        CopyEmbedCode = "copy-embed",
        SaveImage = "save-image",
        Play = "play",
        ..Sum(sum::Action),
        ..Editor(editor::Action),
    }
}

pub struct Checker {
    editor: Editor,
    /// The two tiles that have just been swapped.
    swapped: Option<(u32, u32)>,
    /// The board before that, for its tiles to glide from.
    before: Option<Board>,
    is_counting: bool,
    copied: Copied,
    pages: Pages,
}

impl Figure for Checker {
    const NAME: &str = "checker";
    const BOARD: BoardUse = BoardUse::Any;
    type Action = Action;

    fn new(setup: &Setup) -> Result<Self, SetupError> {
        // The fence's board is there to be typed over. Any other was asked for, for its answer.
        let editor = Editor::new(setup.reading()?, setup.origin);
        Ok(Self {
            editor: editor.with_pad(setup.origin == Origin::Fence),
            swapped: None,
            before: None,
            is_counting: false,
            copied: Copied::default(),
            pages: setup.pages.clone(),
        })
    }

    fn puzzle(&self) -> Option<Puzzle> {
        self.editor.puzzle()
    }

    /// A whole board that the reader entered becomes "my board" in the other figures.
    fn record(&self) -> Option<Record> {
        let is_readers = !self.editor.draft().is_example() && self.editor.is_drawn();
        self.puzzle().filter(|_| is_readers).map(Record::Board)
    }

    fn shelf(&self) -> Option<Shelf> {
        (self.editor.has_work() && self.editor.is_drawn()).then_some(Shelf::Drafts)
    }

    fn claims(&self, event: Event) -> bool {
        self.editor.claims(event)
    }

    fn save(&self) -> Query {
        let swapped = self
            .swapped
            .map(|(first, second)| format!("{first},{second}"));
        self.editor
            .save()
            .with_some("swapped", swapped)
            .with_flag("counting", self.is_counting)
    }

    fn load(&mut self, saved: &Query) -> Option<()> {
        self.editor = Editor::load(saved)?;
        if let [first, second] = saved.numbers("swapped")[..] {
            self.swapped = Some((first, second));
        }
        self.is_counting = saved.has("counting");
        Some(())
    }

    fn on_action(&mut self, action: Action) -> Vec<Effect> {
        self.copied.dismiss();
        match action {
            Action::Swap => return self.swap().unwrap_or_default(),
            Action::CopyLink => return Vec::from_iter(self.link().map(Effect::CopyLink)),
            Action::CopyEmbedCode => {
                return Vec::from_iter(self.embed().map(Effect::CopyEmbedCode));
            }
            Action::SaveImage => return Vec::from_iter(self.image()),
            Action::Editor(action) => return self.edit(&|editor| editor.on_action(&action)),
            Action::Sum(sum::Action::Count) => self.is_counting = !self.is_counting,
            Action::Play => {}
        }
        Vec::new()
    }

    fn on_event(&mut self, event: Event) -> Vec<Effect> {
        match self.copied.on_event(event) {
            Some(effect) => vec![effect],
            None => self.edit(&|editor| editor.on_event(event)),
        }
    }

    fn toolbar(&self, mode: RenderMode) -> Option<Toolbar> {
        let has_link = self.editor.is_drawn() && self.puzzle().is_some();
        Some(Toolbar {
            main: self.editor.usual_sizes(mode),
            rare: html! {
                div.sliding-full { (self.editor.goal_menu(mode)) }
                (self.editor.rare_controls(mode))
                (mode.button(Action::CopyLink, msg::copy_link()).enabled(has_link))
                (mode.button(Action::SaveImage, msg::save_image()).enabled(has_link))
                @if self.pages.embed().is_some() {
                    (mode.button(Action::CopyEmbedCode, msg::copy_embed_code()).enabled(has_link))
                }
            },
        })
    }

    fn view(&self, mode: RenderMode) -> Markup {
        self.editor.view(mode, self.boards(mode), &|puzzle| {
            let analysis = puzzle.analyse();
            let status = html! {
                (verdict(puzzle, analysis.solvable))
                (sum::working(puzzle, &analysis))
                (self.copied.announcement())
            };
            (status, self.after_verdict(mode, puzzle, &analysis))
        })
    }
}

impl Checker {
    fn swap(&mut self) -> Option<Vec<Effect>> {
        let puzzle = self.puzzle()?;
        let (first, second) = puzzle.analyse().repair?;
        self.swapped = Some((first, second));
        self.before = Some(puzzle.board().clone());
        self.editor.swap(first, second)
    }

    fn link(&self) -> Option<String> {
        let page = self.pages.checker().unwrap_or("index.html".into());
        Some(link::address(&page, &self.puzzle()?))
    }

    fn embed(&self) -> Option<String> {
        Some(link::address(&self.pages.embed()?, &self.puzzle()?))
    }

    fn image(&self) -> Option<Effect> {
        let puzzle = self.puzzle().filter(|_| self.editor.is_drawn())?;
        Some(Effect::SaveImage {
            name: format!("puzzle-{}", size::id(puzzle.shape())),
            svg: Drawing::of(puzzle.board()).svg(),
        })
    }

    fn edit(&mut self, edit: &dyn Fn(&mut Editor) -> Vec<Effect>) -> Vec<Effect> {
        let effects = edit(&mut self.editor);
        if !effects.is_empty() {
            self.swapped = None;
            self.before = None;
        }
        effects
    }

    fn boards(&self, mode: RenderMode) -> Markup {
        if !self.editor.is_drawn() {
            return html! {};
        }
        let repair = self.puzzle().and_then(|puzzle| puzzle.analyse().repair);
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
                    @let choose = editor::Action::Goal(GoalChoice::Common(goal.clone()));
                    p { (other_goal(goal, analysis.solvable)) }
                    (mode.button(choose, msg::switch()).name(msg::switch_to(goal_name(goal))))
                }
            }
            (self.copied.view())
            div.sliding-afterwards {
                @if self.editor.is_drawn() {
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
        let game = link::game_address(&self.pages, puzzle).filter(|_| is_playable);
        html! {
            div.sliding-offer.sliding-next data-key=(analysis.solvable) {
                @if let Some((first, second)) = analysis.repair {
                    @let label = msg::swap_tiles(first, second);
                    p.sliding-on-paper { (msg::swap_mends(first, second)) }
                    (mode.button(Action::Swap, label).class("sliding-primary sliding-swap"))
                    p { @if analysis.rule != Rule::Line { (msg::any_two_tiles()) } }
                } @else if let Some((first, second)) = self.swapped {
                    p { (msg::tiles_traded(first, second)) }
                } @else if game.is_some() {
                    (mode.help(msg::play_it_how()))
                }
                @if let Some(address) = game {
                    (mode.button(Action::Play, msg::play_it()).link(address).primary())
                }
            }
        }
    }
}
