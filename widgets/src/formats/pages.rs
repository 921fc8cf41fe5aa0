//! The pages of a book that links to a checker, a game or the course go to.

use sliding_core::Puzzle;

use super::codec::fields;
use super::link;
use super::query::Query;

/// The page that shows one figure, for an iframe on some other site.
pub const EMBED_PAGE: &str = "embed.html";

fields! {
    /// Paths from the book's root.
    #[derive(Clone, Debug, Default)]
    pub struct Pages {
        /// The page of the book's first checker.
        pub checker: Option<String> = "checker-page",
        /// The page of the book's game.
        pub game: Option<String> = "play-page",
        /// Whether a link to the game's page would give its board to a checker there instead.
        pub game_has_checker: bool = "play-page-has-checker",
        /// The page that teaches the method on the reader's board.
        pub course: Option<String> = "course-page",
        /// Whether the book has a page of its own by the name of [`EMBED_PAGE`].
        pub lacks_embed: bool = "no-embed-page",
        /// The path from the present page to the book's root.
        pub root: String => String::new(),
    }
}

impl Pages {
    /// Whether the present page is [`EMBED_PAGE`], whose links stay within it.
    pub(crate) fn is_embedded(&self) -> bool {
        self.checker.as_deref() == Some(EMBED_PAGE)
    }

    /// `fields` has the figure's board and options.
    pub(crate) fn embed_address(&self, kind: &str, mut fields: Query) -> Option<String> {
        fields.set("for", kind);
        let query = fields.encode();
        (!self.lacks_embed).then(|| format!("{}{EMBED_PAGE}?{query}", self.root))
    }

    pub(crate) fn checker_address(&self, puzzle: &Puzzle) -> Option<String> {
        Some(self.address(self.checker.as_ref()?, puzzle))
    }

    pub(crate) fn game_address(&self, puzzle: &Puzzle) -> Option<String> {
        let address = self.address(self.game.as_ref()?, puzzle);
        let ending = self.game_has_checker.then_some("&for=play");
        Some(address + ending.unwrap_or_default())
    }

    pub(crate) fn course_address(&self) -> Option<String> {
        Some(self.root.clone() + self.course.as_ref()?)
    }

    fn address(&self, page: &str, puzzle: &Puzzle) -> String {
        self.root.clone() + &link::address(page, puzzle)
    }
}
