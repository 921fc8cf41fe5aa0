//! The editor's state: a draft, and which ways of entering it are open.

use sliding_core::{Board, Puzzle};

use super::action::{Action, Side};
use super::draft::Draft;
use crate::engine;
use crate::formats::{Origin, Parsed, size};
use crate::runtime::prelude::*;

/// The box holds a refused text for mending; a browser crawls on one much longer than this.
const LONGEST_TEXT_SHOWN: usize = 100_000;

/// What the text box holds. One that is too long can be read, but is neither shown nor stored.
pub(super) struct BoxText(String);

impl Value for BoxText {
    fn parse(text: &str) -> Option<Self> {
        Some(Self(text.into()))
    }

    fn print(&self) -> String {
        let is_shown = self.0.len() <= LONGEST_TEXT_SHOWN;
        if is_shown { &self.0 } else { "" }.into()
    }
}

fields! {
    pub struct Editor {
        pub(super) draft: Draft = FLAT,
        /// None while the box is shut.
        pub(super) text: Option<BoxText> = "text",
        /// Whether the pad is up although the board is whole.
        pub(super) keeps_pad: bool = "pad",
    }
}

impl Editor {
    /// Typing clears a chapter's example, and corrects the reader's own board.
    pub fn new(parsed: &Parsed, origin: Origin) -> Self {
        let mut draft = Draft::example(parsed);
        if origin == Origin::Reader {
            draft.keep();
        }
        Self {
            draft,
            text: None,
            // The fence's board is there to be typed over. Any other was asked for, for its answer.
            keeps_pad: origin == Origin::Fence,
        }
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    pub fn puzzle(&self) -> Option<Puzzle> {
        self.draft.puzzle().ok()
    }

    pub fn has_work(&self) -> bool {
        self.draft.has_work() || !self.text.print().is_empty()
    }

    pub fn is_drawn(&self) -> bool {
        let is_drawn = |side| size::is_drawn(self.draft.squares(side).shape());
        size::is_drawn(self.draft.shape()) && is_drawn(Side::Goal)
    }

    pub fn facts(&self) -> Facts {
        let puzzle = self.puzzle();
        Facts {
            claims: Some(if puzzle.is_some() {
                starts_board
            } else {
                continues_board
            }),
            puzzle,
            ..Facts::default()
        }
    }

    pub fn rearrange(&mut self, board: &Board) {
        self.draft.rearrange(board);
    }

    pub fn update(&mut self, input: Input<Action>) -> Update {
        let side = self.draft.side();
        match input {
            Input::Action(Action::Sizes(action)) => match action.shape(self.draft.shape()) {
                Some(shape) => {
                    let update = self.replace(&|draft| draft.resize(shape));
                    update.with(action.is_from_button().then_some(Effect::FOCUS_BOARD))
                }
                None => Update::DETAIL,
            },
            Input::Action(Action::Goal(choice)) => {
                let was_refused = self.draft.refusal().is_some();
                self.draft.choose_goal(&choice);
                self.text
                    .take_if(|_| was_refused && self.draft.refusal().is_none());
                Update::STEP
            }
            Input::Action(Action::Clear(chosen)) => {
                let update = self.replace(&|draft| draft.clear(chosen.unwrap_or(side)));
                update.with([Effect::FOCUS_BOARD])
            }
            Input::Action(Action::Tile(tile)) => self.type_with(&|draft| draft.place(tile)),
            Input::Action(Action::Key(name)) => match Key::named(&name) {
                Some(key) => self.type_with(&|draft| draft.press(side, key)),
                None => Update::DETAIL,
            },
            Input::Action(Action::OpenText) => {
                self.text.get_or_insert(BoxText(String::new()));
                Update::DETAIL.with([Effect::Focus("textarea"), Effect::Reveal(".sliding-text")])
            }
            Input::Action(Action::CloseText) => {
                self.draft.dismiss_refusal();
                Update::step_if(self.close_text())
            }
            Input::Action(Action::Text(text)) => {
                self.draft.withdraw_offers();
                self.text = Some(BoxText(text));
                Update::DETAIL
            }
            Input::Action(Action::Read) => {
                let text = self.text.as_ref().map(|text| text.0.clone());
                self.read(&text.unwrap_or_default())
            }
            Input::Action(Action::Choose(offer)) if self.draft.has_offers() => {
                let update = self.replace(&|draft| draft.choose(offer));
                update.with([Effect::FOCUS_BOARD]).with(REVEAL_ANSWER)
            }
            Input::Event(&Event::Square(grid, cell)) => {
                self.draft.point_at(Side::of(grid), cell);
                self.keeps_pad = true;
                Update::step_if(self.close_text())
            }
            Input::Event(&Event::Key(grid, key)) if self.is_drawn() => {
                self.keeps_pad = true;
                self.type_with(&|draft| draft.press(Side::of(grid), key))
            }
            Input::Event(Event::Paste(text)) => self.read(text),
            Input::Event(Event::Link(link)) => self
                .replace(&|draft| draft.open_link(link))
                .with(REVEAL_ANSWER),
            Input::Action(Action::Choose(_)) | Input::Event(_) => Update::DETAIL,
        }
    }

    /// Whether the box held a text, for Undo to bring back.
    fn close_text(&mut self) -> bool {
        self.text.take().is_some_and(|text| !text.0.is_empty())
    }

    fn type_with(&mut self, keys: &dyn Fn(&mut Draft)) -> Update {
        let before = self.contents();
        let was_faulty = self.has_mistake();
        keys(&mut self.draft);
        let has_changed = self.contents() != before;
        let update = Update::step_if(self.close_text() || has_changed);
        let squares = self.draft.squares(self.draft.side());
        let is_done = squares.is_at_end() || (has_changed && !squares.is_being_retyped());
        if is_done && self.puzzle().is_some() {
            self.keeps_pad = false;
            return update.with(REVEAL_ANSWER);
        }
        update.with((self.has_mistake() && !was_faulty).then_some(REVEAL_STATUS))
    }

    /// Puts something else in place of the board.
    fn replace(&mut self, change: &dyn Fn(&mut Draft)) -> Update {
        let tiles = self.tiles();
        let is_work = self.draft.has_work();
        change(&mut self.draft);
        self.text = None;
        self.keeps_pad = false;
        Update::replacing(is_work && self.tiles() != tiles)
    }

    /// A text that cannot be read stays in the box, to be mended there. So does one that waits for
    /// the engine, and the board that it will replace has no verdict meanwhile.
    fn read(&mut self, text: &str) -> Update {
        let has_work = self.draft.has_work();
        let update = self.replace(&|draft| draft.read(text));
        self.text = self.draft.refusal().map(|_| BoxText(text.into()));
        if engine::is_pending() {
            return Update::replacing(has_work).or_await_engine();
        }
        let focus = self
            .draft
            .has_offers()
            .then_some(Effect::Focus(".sliding-offers"));
        update.with(focus).with(REVEAL_ANSWER)
    }

    /// The board's and the goal's.
    fn tiles(&self) -> [Vec<Option<u32>>; 2] {
        [Side::Board, Side::Goal].map(|side| self.draft.squares(side).tiles())
    }

    /// What a step of undo is about. The cursor is no part of it.
    fn contents(&self) -> impl PartialEq + use<> {
        (self.tiles(), self.puzzle().is_some())
    }

    /// Whether something typed is wrong, and not just still to come.
    pub(super) fn has_mistake(&self) -> bool {
        let faults = self.draft.squares(self.draft.side()).faults();
        self.draft.refusal().is_none() && faults.is_some_and(|faults| !faults.cells().is_empty())
    }
}

/// A digit or a paste can only be meant for a board.
fn starts_board(event: &Event) -> bool {
    matches!(event, Event::Paste(_) | Event::Key(_, Key::Digit(_)))
}

/// So can these keys, half way through one.
fn continues_board(event: &Event) -> bool {
    starts_board(event) || matches!(event, Event::Key(_, Key::Space | Key::Gap | Key::Backspace))
}

const REVEAL_STATUS: Effect = Effect::Reveal("[role=status]");

/// The verdict is last, in case the screen is too small for all.
const REVEAL_ANSWER: [Effect; 4] = [
    Effect::Reveal(".sliding-offers"),
    Effect::Reveal(".sliding-aside:not(:empty)"),
    Effect::Reveal(".sliding-next"),
    REVEAL_STATUS,
];
