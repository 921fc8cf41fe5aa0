//! `[preprocessor.sliding]` in book.toml.

use anyhow::Result;
use mdbook_preprocessor::config::Config;
use serde::Deserialize;
use serde::de::IgnoredAny;
use sliding_core::{Board, Goal};

pub const TABLE: &str = "preprocessor.sliding";

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Settings {
    /// The goal of every directive that names none.
    pub goal: BookGoal,
    /// Markdown, for the foot of every translated page.
    pub translation_note: Option<String>,
    /// What a link to the book shows in a chat. It is named from the sources' folder.
    pub picture: Option<String>,
    /// Whether the site can be installed, and keeps itself for use with no network.
    pub offline: bool,
    /// Square images for the installed site, named as the picture is.
    pub icons: Vec<String>,
    /// Whether mdBook's search scripts wait until a reader searches.
    pub lazy_search: bool,
    /// The outputs that mdBook runs the preprocessor for. With no list, it is all of them.
    pub renderers: Option<Vec<String>>,
    // mdBook reads these, for every preprocessor.
    after: IgnoredAny,
    before: IgnoredAny,
    command: IgnoredAny,
    optional: IgnoredAny,
}

impl Settings {
    pub fn read(config: &Config) -> Result<Self> {
        Ok(config.get(TABLE)?.unwrap_or_default())
    }
}

/// A goal's name, or a board.
#[derive(Clone, Default, Deserialize)]
#[serde(try_from = "String")]
pub struct BookGoal(Option<String>);

impl BookGoal {
    /// None for the standard goal.
    pub fn text(&self) -> Option<&str> {
        self.0.as_deref()
    }
}

impl TryFrom<String> for BookGoal {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        match Goal::named(&text) {
            Some(Goal::Standard) => Ok(Self(None)),
            None if text.parse::<Board>().is_err() && Goal::home_named(&text).is_none() => {
                Err(format!(
                    "`{text}` is not standard, gap-first, spiral, or a board with `/` between its rows"
                ))
            }
            _ => Ok(Self(Some(text))),
        }
    }
}
