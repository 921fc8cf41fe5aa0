//! `[preprocessor.sliding]` in book.toml.

use std::collections::BTreeMap;

use anyhow::{Result, anyhow};
use mdbook_preprocessor::config::Config;
use serde::Deserialize;
use serde::de::IgnoredAny;
use sliding_core::{Board, Goal};

use crate::spelling::nearest;

const TABLE: &str = "preprocessor.sliding";

const KEYS: [&str; 6] = [
    "goal",
    "icons",
    "lazy-search",
    "offline",
    "picture",
    "translation-note",
];

/// mdBook reads these, for every preprocessor.
const MDBOOK_KEYS: [&str; 5] = ["after", "before", "command", "optional", "renderers"];

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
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
    #[serde(flatten)]
    others: BTreeMap<String, IgnoredAny>,
}

impl Settings {
    pub fn read(config: &Config) -> Result<Self> {
        let table: Option<toml::Value> = config.get(TABLE)?;
        let settings = table.map(toml::Value::try_into).transpose();
        let settings = settings.map_err(|error| {
            anyhow!(
                "book.toml, [{TABLE}]: {}",
                error.to_string().trim().replace('\n', " ")
            )
        })?;
        Ok(settings.unwrap_or_default())
    }

    /// A warning for each key that nothing reads.
    pub fn warnings(&self) -> Vec<String> {
        let known = [&KEYS[..], &MDBOOK_KEYS].concat();
        let warning = |key: &String| {
            let hint = match nearest(key, &known) {
                Some(meant) => format!("did you mean `{meant}`?"),
                None => format!("the choices are `{}`", known.join("`, `")),
            };
            format!("[{TABLE}] has no setting `{key}`: {hint}")
        };
        let unknown = self
            .others
            .keys()
            .filter(|key| !known.contains(&key.as_str()));
        unknown.map(warning).collect()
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
            None if text.parse::<Board>().is_err() => Err(format!(
                "`{text}` is not standard, gap-first, spiral, or a board with `/` between its rows"
            )),
            _ => Ok(Self(Some(text))),
        }
    }
}
