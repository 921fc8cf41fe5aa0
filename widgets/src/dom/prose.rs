//! The values and cases in a chapter's text that follow one figure. They are in no live region, so
//! a screen reader is not told when they change.

use std::cell::RefCell;

use sliding_core::Puzzle;
use sliding_lessons::cases::{Situation, Whose, holds};
use sliding_lessons::values::Working;
use web_sys::Element;

use super::browser::root;
use super::element::find_all;

/// Stands for a value while there is no whole board.
const UNKNOWN: &str = "…";

pub struct Prose {
    parts: Vec<Element>,
    /// What they were last written for. A large board is slow to count again.
    written: RefCell<Option<(Option<Puzzle>, Whose)>>,
}

impl Prose {
    pub fn following(figure: &Element) -> Self {
        let name = figure.get_attribute("data-name").unwrap_or_default();
        Self {
            parts: find_all(&root(), &format!("[data-follows='{name}']")).collect(),
            written: RefCell::default(),
        }
    }

    pub fn write(&self, puzzle: Option<&Puzzle>, whose: Whose) {
        let mut written = self.written.borrow_mut();
        let last = written
            .as_ref()
            .map(|(puzzle, whose)| (puzzle.as_ref(), *whose));
        if self.parts.is_empty() || last == Some((puzzle, whose)) {
            return;
        }
        *written = Some((puzzle.cloned(), whose));
        let situation = puzzle.map(|puzzle| Situation::of(puzzle, whose));
        let working = puzzle.map(Working::abridged);
        for part in &self.parts {
            let attribute = |name| part.get_attribute(name).unwrap_or_default();
            if let Some(name) = part.get_attribute("data-shows") {
                let value = working.as_ref().and_then(|working| working.value(&name));
                let text = value.map_or(UNKNOWN.into(), |value| value.to_string());
                part.set_text_content(Some(&text));
            } else if holds(situation, &attribute("data-if"), &attribute("data-unless")) {
                show(part);
            } else {
                part.set_attribute("hidden", "").ok();
            }
        }
    }
}

/// The build leaves the words of every case but the example's in attributes.
fn show(case: &Element) {
    for piece in find_all(case, "[data-words]:empty") {
        piece.set_text_content(piece.get_attribute("data-words").as_deref());
    }
    case.remove_attribute("hidden").ok();
}
