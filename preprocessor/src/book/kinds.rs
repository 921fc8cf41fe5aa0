//! The words that may follow `sliding` on a fence: the kinds of figure, and the kinds of data.

use Field::{Address, Id, Markdown, Text};
use sliding_widgets::figures::KINDS;

/// A fence whose content the build makes from data, with a template of the same name.
pub struct DataKind {
    pub name: &'static str,
    pub options: &'static [&'static str],
    /// What each `[[entry]]` of its file holds.
    pub fields: &'static [(&'static str, Field)],
}

#[derive(Clone, Copy, PartialEq)]
pub enum Field {
    /// Plain words, which are put on one line.
    Text,
    /// It may hold directives.
    Markdown,
    /// A link's target. It is not translated.
    Address,
    /// A heading's anchor. It is not translated.
    Id,
}

const DATA_KINDS: &[DataKind] = &[
    DataKind {
        name: "faq",
        options: &["file"],
        fields: &[("question", Text), ("answer", Markdown)],
    },
    DataKind {
        name: "rules",
        options: &["caption"],
        fields: &[],
    },
    DataKind {
        name: "sources",
        options: &["file"],
        fields: &[
            ("id", Id),
            ("title", Text),
            ("citation", Markdown),
            ("supports", Text),
        ],
    },
    DataKind {
        name: "timeline",
        options: &["caption", "file"],
        fields: &[("when", Text), ("what", Text), ("source", Address)],
    },
];

impl DataKind {
    /// None for a kind of figure, or an unknown word.
    pub fn named(name: &str) -> Option<&'static Self> {
        DATA_KINDS.iter().find(|kind| kind.name == name)
    }
}

/// Every word that may follow `sliding` on a fence.
pub fn names() -> Vec<&'static str> {
    let figures = KINDS.iter().map(|kind| kind.name);
    figures
        .chain(DATA_KINDS.iter().map(|kind| kind.name))
        .collect()
}
