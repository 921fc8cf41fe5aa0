//! The pages of a book that links to a checker or a game go to.

use super::embed;
use super::query::Query;

const CHECKER: &str = "checker-page";
const GAME: &str = "play-page";
const GAME_HAS_CHECKER: &str = "play-page-has-checker";
const NO_EMBED: &str = "no-embed-page";

#[derive(Clone, Debug, Default)]
pub struct Pages {
    /// Paths from the book's root, in the order that they were set.
    fields: Query,
    /// The path from the present page to the book's root.
    root: String,
}

impl Pages {
    /// Picks the pages out of a figure's `data-setup`.
    pub fn read(setup: &Query, root: &str) -> Self {
        let mut fields = Query::default();
        for key in [CHECKER, GAME, GAME_HAS_CHECKER, NO_EMBED] {
            if let Some(value) = setup.get(key) {
                fields.set(key, value);
            }
        }
        Self {
            fields,
            root: root.into(),
        }
    }

    /// The start of a figure's `data-setup`.
    pub fn to_query(&self) -> Query {
        self.fields.clone()
    }

    pub fn set_checker(&mut self, path: &str) {
        self.fields.set(CHECKER, path);
    }

    pub fn set_game(&mut self, path: &str, has_checker: bool) {
        self.fields.set(GAME, path);
        self.fields
            .set(GAME_HAS_CHECKER, if has_checker { "yes" } else { "no" });
    }

    /// For a book that has a page of its own by that name.
    pub fn set_no_embed(&mut self) {
        self.fields.set(NO_EMBED, "yes");
    }

    pub fn embed(&self) -> Option<String> {
        (!self.fields.has(NO_EMBED)).then(|| self.root.clone() + embed::PAGE)
    }

    pub fn checker(&self) -> Option<String> {
        self.path(CHECKER)
    }

    pub fn game(&self) -> Option<String> {
        self.path(GAME)
    }

    /// Whether a link to the game's page would give its board to a checker there instead.
    pub fn game_has_checker(&self) -> bool {
        self.fields.get(GAME_HAS_CHECKER) == Some("yes")
    }

    fn path(&self, key: &str) -> Option<String> {
        Some(self.root.clone() + self.fields.get(key)?)
    }
}
