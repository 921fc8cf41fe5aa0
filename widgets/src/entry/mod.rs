//! Getting a board from the reader: by keys, by pad or as text, with a goal and with undo.

mod editor;
mod pad;
mod sheet;
mod view;

use sliding_core::{Goal, Puzzle, Reading, Shape};

use sheet::Sheet;
pub use sheet::Side;

use crate::{Effect, Event, Key, MAX_DRAWN_SIDE, link};

const MOST_UNDOS: usize = 500;

pub struct Entry {
    sheet: Sheet,
    past: Vec<Sheet>,
    /// The box for a board as text, while it is open.
    text: Option<String>,
    choosing_size: bool,
}

impl Entry {
    pub fn example(reading: &Reading) -> Self {
        Self { sheet: Sheet::example(&reading.puzzle), past: Vec::new(), text: None, choosing_size: false }
    }

    /// The board and goal, or what keeps them from being that yet.
    pub fn puzzle(&self) -> Result<Puzzle, String> {
        self.sheet.puzzle()
    }

    /// What the reader should know about how their input was taken.
    pub fn notes(&self) -> impl Iterator<Item = String> {
        self.sheet.notes()
    }

    /// Makes a change that undo can take back.
    fn change(&mut self, change: impl FnOnce(&mut Sheet)) {
        let before = self.sheet.clone();
        change(&mut self.sheet);
        if !self.sheet.reads_the_same(&before) {
            if self.past.len() == MOST_UNDOS {
                self.past.remove(0);
            }
            self.past.push(before);
        }
    }

    pub fn swap(&mut self, first: u32, second: u32) {
        if let Some(swapped) = self.puzzle().ok().and_then(|puzzle| puzzle.swapped(first, second)) {
            self.change(|sheet| sheet.rearrange(swapped.board()));
        }
    }

    pub fn update(&mut self, event: Event) -> Vec<Effect> {
        match event {
            Event::Square(name, cell) => self.sheet.point_at(Side::named(name), cell),
            Event::Key(name, key) => self.change(|sheet| sheet.press(Side::named(name), key)),
            Event::Paste(text) => self.read(text, None),
            Event::Link(query) => self.change(|sheet| match link::read(query) {
                Ok(reading) => sheet.load(&reading),
                Err(why) => sheet.refuse(Side::Board, why, Vec::new()),
            }),
            Event::Action(action, value) => return self.act(action, value),
            Event::Copied(..) => {}
        }
        Vec::new()
    }

    fn act(&mut self, action: &str, value: &str) -> Vec<Effect> {
        let (shape, side) = (self.sheet.shape(), self.sheet.side());
        match (action, value.parse::<usize>().ok()) {
            ("size", Some(size)) => {
                self.choosing_size = false;
                self.resize(size, size);
                return vec![Effect::FOCUS_BOARD];
            }
            ("rows", Some(rows)) => self.resize(rows, shape.columns()),
            ("columns", Some(columns)) => self.resize(shape.rows(), columns),
            ("other-size", _) => self.choosing_size = !self.choosing_size,
            ("goal", _) => self.change(|sheet| sheet.choose_goal(Goal::named(value))),
            ("clear", _) => {
                self.change(Sheet::clear);
                return vec![side.focus()];
            }
            ("undo", _) => self.sheet = self.past.pop().map_or_else(|| self.sheet.clone(), Sheet::restored),
            ("tile", Some(tile)) => self.change(|sheet| sheet.place(tile as u32)),
            ("key", _) => {
                self.change(|sheet| Key::named(value).into_iter().for_each(|key| sheet.press(side, key)))
            }
            ("open-text", _) => {
                self.text = self.text.is_none().then(String::new);
                return vec![Effect::Focus("textarea")];
            }
            ("text", _) => self.text = Some(value.into()),
            ("read", width) => self.read(&self.text.clone().unwrap_or_default(), width),
            _ => {}
        }
        Vec::new()
    }

    fn resize(&mut self, rows: usize, columns: usize) {
        if let Ok(shape) = Shape::new(rows.min(MAX_DRAWN_SIDE), columns.min(MAX_DRAWN_SIDE)) {
            self.change(|sheet| sheet.resize(shape));
        }
    }

    /// A text that cannot be read stays in the box, to be mended there.
    fn read(&mut self, text: &str, width: Option<usize>) {
        self.change(|sheet| sheet.read(text, width));
        self.text = self.sheet.is_refused().then(|| text.into());
    }
}
