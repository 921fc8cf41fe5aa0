//! The editor's state: a draft, and which ways of entering it are open.

use sliding_core::{Puzzle, Reading};

use super::action::{Action, Side};
use super::draft::Draft;
use crate::formats::{Origin, Query, size};
use crate::runtime::{Effect, Event, Key};

/// The box holds a refused text for mending; a browser crawls on one much longer than this.
pub(super) const LONGEST_TEXT_SHOWN: usize = 100_000;

pub struct Editor {
    pub(super) draft: Draft,
    /// What the text box holds, while it is open.
    pub(super) text: Option<String>,
    /// Whether the pad is up although the board is whole.
    pub(super) keeps_pad: bool,
}

impl Editor {
    /// Typing clears a chapter's example, and corrects the reader's own board.
    pub fn new(reading: &Reading, origin: Origin) -> Self {
        let mut draft = Draft::example(reading);
        if origin == Origin::Reader {
            draft.keep();
        }
        Self {
            draft,
            text: None,
            keeps_pad: false,
        }
    }

    pub fn with_pad(mut self, keeps_pad: bool) -> Self {
        self.keeps_pad = keeps_pad;
        self
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    pub fn puzzle(&self) -> Option<Puzzle> {
        self.draft.puzzle().ok()
    }

    pub fn has_work(&self) -> bool {
        self.draft.has_work() || self.text_shown().is_some_and(|text| !text.is_empty())
    }

    pub fn is_drawn(&self) -> bool {
        let is_drawn = |side| size::is_drawn(self.draft.squares(side).shape());
        size::is_drawn(self.draft.shape()) && is_drawn(Side::Goal)
    }

    /// A digit or a paste can only be meant for a board. So can Space, half way through one.
    pub fn claims(&self, event: Event) -> bool {
        match event {
            Event::Paste(_) | Event::Key(_, Key::Digit(_)) => true,
            Event::Key(_, Key::Space | Key::Gap | Key::Backspace) => self.puzzle().is_none(),
            _ => false,
        }
    }

    pub fn swap(&mut self, first: u32, second: u32) -> Option<Vec<Effect>> {
        let swapped = self.puzzle()?.swapped(first, second)?;
        self.draft.rearrange(swapped.board());
        Some(vec![Effect::Checkpoint])
    }

    pub fn on_action(&mut self, action: &Action) -> Vec<Effect> {
        let side = self.draft.side();
        match action {
            Action::Sizes(action) => {
                let Some(shape) = action.shape(self.draft.shape()) else {
                    return Vec::new();
                };
                let mut effects = self.replace(&|draft| draft.resize(shape));
                effects.extend(action.is_from_button().then_some(Effect::FOCUS_BOARD));
                effects
            }
            Action::Goal(choice) => {
                self.draft.choose_goal(choice);
                vec![Effect::Checkpoint]
            }
            Action::Clear(chosen) => {
                let effects = self.replace(&|draft| draft.clear(chosen.unwrap_or(side)));
                [effects, vec![Effect::FOCUS_BOARD]].concat()
            }
            Action::Tile(tile) => self.type_with(&|draft| draft.place(*tile)),
            Action::Key(key) => self.type_with(&|draft| draft.press(side, key.key())),
            Action::OpenText => {
                self.text.get_or_insert_default();
                vec![Effect::Focus("textarea"), Effect::Reveal(".sliding-text")]
            }
            Action::CloseText => {
                self.draft.dismiss_refusal();
                Vec::from_iter(self.close_text())
            }
            Action::Text(text) => {
                self.text = Some(text.clone());
                Vec::new()
            }
            Action::Read(width) => self.read(&self.text.clone().unwrap_or_default(), *width),
        }
    }

    pub fn on_event(&mut self, event: Event) -> Vec<Effect> {
        match event {
            Event::Square(grid, cell) => {
                self.draft.point_at(Side::of(grid), cell);
                self.keeps_pad = true;
                Vec::from_iter(self.close_text())
            }
            Event::Key(grid, key) if self.is_drawn() => {
                self.keeps_pad = true;
                self.type_with(&|draft| draft.press(Side::of(grid), key))
            }
            Event::Paste(text) => self.read(text, None),
            Event::Link(link) => {
                let mut effects = self.replace(&|draft| draft.open_link(link));
                effects.extend(REVEAL_ANSWER);
                effects
            }
            _ => Vec::new(),
        }
    }

    fn close_text(&mut self) -> Option<Effect> {
        let text = self.text.take()?;
        (!text.is_empty()).then_some(Effect::Checkpoint)
    }

    fn type_with(&mut self, keys: &dyn Fn(&mut Draft)) -> Vec<Effect> {
        let before = self.contents();
        let was_faulty = self.has_mistake();
        keys(&mut self.draft);
        let mut effects = Vec::from_iter(self.close_text());
        let has_changed = self.contents() != before;
        if has_changed {
            effects.push(Effect::Checkpoint);
        }
        let squares = self.draft.squares(self.draft.side());
        let is_done = squares.is_at_end() || (has_changed && !squares.is_being_retyped());
        if is_done && self.puzzle().is_some() {
            self.keeps_pad = false;
            effects.extend(REVEAL_ANSWER);
        } else if self.has_mistake() && !was_faulty {
            effects.push(REVEAL_STATUS);
        }
        effects
    }

    /// Puts something else in place of the board.
    fn replace(&mut self, change: &dyn Fn(&mut Draft)) -> Vec<Effect> {
        let tiles = [Side::Board, Side::Goal].map(|side| self.tiles(side));
        let is_work = self.draft.has_work();
        change(&mut self.draft);
        self.text = None;
        self.keeps_pad = false;
        let is_lost = is_work && [Side::Board, Side::Goal].map(|side| self.tiles(side)) != tiles;
        vec![if is_lost {
            Effect::Replaced
        } else {
            Effect::Checkpoint
        }]
    }

    /// A text that cannot be read stays in the box, to be mended there.
    fn read(&mut self, text: &str, width: Option<usize>) -> Vec<Effect> {
        let mut effects = self.replace(&|draft| draft.read(text, width));
        self.text = self.draft.refusal().map(|_| text.into());
        effects.extend(REVEAL_ANSWER);
        effects
    }

    fn tiles(&self, side: Side) -> Vec<Option<u32>> {
        self.draft.squares(side).tiles()
    }

    /// What a step of undo is about. The cursor is no part of it.
    fn contents(&self) -> impl PartialEq + use<> {
        let is_whole = self.puzzle().is_some();
        (self.tiles(Side::Board), self.tiles(Side::Goal), is_whole)
    }

    /// Whether something typed is wrong, and not just still to come.
    pub(super) fn has_mistake(&self) -> bool {
        let faults = self.draft.squares(self.draft.side()).faults();
        self.draft.refusal().is_none() && faults.is_some_and(|faults| !faults.cells().is_empty())
    }

    pub fn save(&self) -> Query {
        self.draft
            .save()
            .with_some("text", self.text_shown())
            .with_flag("pad", self.keeps_pad)
    }

    pub fn load(fields: &Query) -> Option<Self> {
        Some(Self {
            draft: Draft::load(fields)?,
            text: fields.get("text").map(String::from),
            keeps_pad: fields.has("pad"),
        })
    }

    pub(super) fn text_shown(&self) -> Option<&str> {
        let text = self.text.as_ref()?;
        Some(if text.len() > LONGEST_TEXT_SHOWN {
            ""
        } else {
            text
        })
    }
}

const REVEAL_STATUS: Effect = Effect::Reveal("[role=status]");

/// The verdict is last, in case the screen is too small for all.
const REVEAL_ANSWER: [Effect; 3] = [
    Effect::Reveal(".sliding-aside:not(:empty)"),
    Effect::Reveal(".sliding-next"),
    REVEAL_STATUS,
];
