//! What the program puts on a page, as entries for a `.po` file. A book's own text has no context.

use rspolib::POEntry;
use sliding_words::msg;

/// The context of the figures' messages.
pub const FIGURE: &str = "figure";

/// The context of the labels in mdBook's theme. `widgets/theme-words.js` puts them in place.
pub const THEME: &str = "theme";

pub const NOT_FOUND: &str = "Page not found";

const THEME_LABELS: [&str; 27] = [
    "Table of contents",
    "Toggle Table of Contents",
    "Change theme",
    "Themes",
    "Auto",
    "Light",
    "Rust",
    "Coal",
    "Navy",
    "Search (`/`)",
    "Toggle Searchbar",
    "Search this book ...",
    "Results for “{query}”: {count}",
    "Search Result Teaser",
    "Print this book",
    "Page navigation",
    "Previous and next page",
    "Previous chapter",
    "Next chapter",
    "Copy to clipboard",
    "Copied!",
    "Keyboard shortcuts",
    "Press <kbd>←</kbd> or <kbd>→</kbd> to navigate between chapters",
    "Press <kbd>S</kbd> or <kbd>/</kbd> to search in the book",
    "Press <kbd>?</kbd> to show this help",
    "Press <kbd>Esc</kbd> to hide this help",
    NOT_FOUND,
];

pub fn entries() -> Vec<POEntry> {
    let sections = msg::SECTIONS.iter().map(|(_, section)| section);
    let figures = sections.flat_map(|section| section.templates.iter().zip(section.notes));
    let figures = figures.map(|(template, note)| POEntry {
        msgid_plural: template.forms().1.map(String::from),
        comment: Some(note.to_string()),
        ..entry(FIGURE, template.forms().0)
    });
    figures
        .chain(THEME_LABELS.map(|label| entry(THEME, label)))
        .collect()
}

fn entry(context: &str, text: &str) -> POEntry {
    POEntry {
        msgctxt: Some(context.into()),
        msgid: text.into(),
        ..POEntry::new(0)
    }
}
