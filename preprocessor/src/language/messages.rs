//! What the program puts on a page, as entries for a `.po` file. A book's own text has no context.

use num_format::Locale;
use rspolib::POEntry;
use sliding_words::msg;

use super::tag;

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

/// The samples of numbers come filled in.
pub fn entries(language: &str) -> Vec<POEntry> {
    let sections = msg::SECTIONS.iter().map(|(_, section)| section);
    let figures = sections.flat_map(|section| section.templates.iter().zip(section.notes));
    let figures = figures.map(|(template, note)| POEntry {
        msgid_plural: template.forms().1.map(String::from),
        msgstr: sample_number(template.forms().0, language),
        comment: Some(note.to_string()),
        ..entry(FIGURE, template.forms().0)
    });
    figures
        .chain(THEME_LABELS.map(|label| entry(THEME, label)))
        .collect()
}

/// Whether this message is a number, there to show how thousands are marked.
pub fn is_sample_number(text: &str) -> bool {
    [msg::four_digits(), msg::five_digits()]
        .iter()
        .any(|sample| sample.in_english() == text)
}

/// Such a number with the language's mark, as Unicode's CLDR has it.
pub fn sample_number(text: &str, language: &str) -> Option<String> {
    let tag = is_sample_number(text).then(|| tag::of(language))?;
    let mut wider = std::iter::successors(Some(&*tag), |it| Some(it.rsplit_once('-')?.0));
    let locale = wider.find_map(|name| Locale::from_name(name).ok())?;
    // The Arabic mark goes with Arabic digits, which boards do not use.
    Some(text.replace(',', &locale.separator().replace('٬', ",")))
}

fn entry(context: &str, text: &str) -> POEntry {
    POEntry {
        msgctxt: Some(context.into()),
        msgid: text.into(),
        ..POEntry::new(0)
    }
}
