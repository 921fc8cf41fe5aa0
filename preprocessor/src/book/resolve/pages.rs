//! Finds the pages that links to a checker or a game go to.

use std::path::Path;

use mdbook_markdown::MarkdownOptions;
use mdbook_preprocessor::book::Book;
use sliding_widgets::figures::play::LADDER;
use sliding_widgets::wire::Pages;

use crate::book::syntax::{Fence, fences};

const INDEX: &str = "index.html";

/// The first page with a checker, and the first with a game. A game with a ladder is preferred to
/// an earlier one without.
pub fn link_targets(book: &Book, options: &MarkdownOptions) -> Pages {
    let mut targets = Pages::default();
    let mut found_ladder = false;
    let paths = || {
        book.chapters()
            .filter_map(|chapter| chapter.path.as_deref())
    };
    let written = book.chapters().filter(|chapter| chapter.path.is_some());
    let has_index = paths().any(|path| page_of(path) == INDEX);
    for (index, (chapter, path)) in written.zip(paths()).enumerate() {
        let page = address(path, index == 0 && !has_index);
        let fences = fences(&chapter.content, options);

        let has_checker = fences.iter().any(|fence| fence.kind == "checker");
        if has_checker && targets.checker().is_none() {
            targets.set_checker(&page);
        }

        let game = fences.iter().find(|fence| fence.kind == "play");
        if let Some(game) = game
            && !found_ladder
        {
            found_ladder = has_ladder(game);
            if found_ladder || targets.game().is_none() {
                targets.set_game(&page, has_checker);
            }
        }

        if found_ladder && targets.checker().is_some() {
            break;
        }
    }
    targets
}

/// A chapter's page, from the book's root.
fn address(path: &Path, is_copied_to_index: bool) -> String {
    // Unless a chapter has that name, mdBook copies the first to index.html. Its links are
    // unchanged, so the copy works only for a chapter at the top level.
    if is_copied_to_index && path.components().count() == 1 {
        return INDEX.into();
    }
    page_of(path)
}

fn page_of(path: &Path) -> String {
    let page = path.with_extension("html");
    let page = page.to_string_lossy().replace('\\', "/");
    page.trim_start_matches("./").into()
}

fn has_ladder(game: &Fence) -> bool {
    // Any errors are reported later, when the fence itself is resolved.
    let (body, _errors) = game.split(&[LADDER.name]);
    body.value(LADDER.name) == Some("yes")
}
