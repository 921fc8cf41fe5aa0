//! Finds the pages that links to a checker, a game or the course go to.

use std::collections::BTreeMap;
use std::path::PathBuf;

use mdbook_markdown::MarkdownOptions;
use mdbook_preprocessor::book::{Book, Chapter};
use sliding_widgets::Keeper;
use sliding_widgets::figures::play::{LADDER_OPTION, ROUTE};
use sliding_widgets::formats::Pages;

use crate::book::syntax::{Fence, fences};
use crate::paths::with_slashes;

const INDEX: &str = "index.html";

/// The first page with a checker, the first with a game, and the first with a route that follows
/// the reader's board. A game with a ladder is preferred to an earlier one without.
pub fn link_targets(book: &Book, options: &MarkdownOptions) -> Pages {
    let mut targets = Pages::default();
    let mut found_ladder = false;
    let addresses = addresses(book);
    for chapter in book.chapters() {
        let page = &addresses[&chapter.path];
        let fences = fences(&chapter.content, options);

        let has_checker = fences.iter().any(|fence| fence.kind == "checker");
        if has_checker && targets.checker.is_none() {
            targets.checker = Some(page.clone());
        }

        let game = fences.iter().find(|fence| fence.kind == "play");
        if let Some(game) = game
            && !found_ladder
        {
            found_ladder = has_flag(game, LADDER_OPTION);
            if found_ladder || targets.game.is_none() {
                targets.game = Some(page.clone());
                targets.game_has_checker = has_checker;
            }
        }

        let is_course = |fence: &Fence| fence.kind == ROUTE && has_flag(fence, Keeper::YOURS);
        if targets.course.is_none() && fences.iter().any(is_course) {
            targets.course = Some(page.clone());
        }
    }
    targets
}

/// Each chapter's page from the book's root, by the chapter's path.
pub fn addresses(book: &Book) -> BTreeMap<Option<PathBuf>, String> {
    let has_index = book.chapters().any(|chapter| page_of(chapter) == INDEX);
    let mut addresses = BTreeMap::new();
    for (at, chapter) in book.chapters().enumerate() {
        let page = page_of(chapter);
        // Unless a chapter has that name, mdBook copies the first to index.html. Its links are
        // unchanged, so the copy works only for a chapter at the top level.
        let is_copied = at == 0 && !has_index && !page.contains('/');
        addresses.insert(
            chapter.path.clone(),
            if is_copied { INDEX.into() } else { page },
        );
    }
    addresses
}

fn page_of(chapter: &Chapter) -> String {
    let path = chapter.path.clone().unwrap_or_default();
    let page = with_slashes(&path.with_extension("html"));
    page.trim_start_matches("./").into()
}

fn has_flag(fence: &Fence, name: &str) -> bool {
    // Any errors are reported later, when the fence itself is resolved.
    let (body, _errors) = fence.split(&[name]);
    body.value(name) == Some("yes")
}
