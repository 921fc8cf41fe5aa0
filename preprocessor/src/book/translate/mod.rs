//! A chapter in another language, before its directives are expanded.
//!
//! mdbook-i18n-helpers translates the Markdown. It does not look inside fences or HTML, so
//! [`plain`] finds the text there, and [`anchors`] keeps each heading's address.
//! [`extract`](mod@extract) lists all that a translator is to be given.

mod anchors;
mod extract;
mod plain;

use anyhow::Result;
use mdbook_i18n_helpers::gettext::translate_book;
use mdbook_markdown::MarkdownOptions;
use mdbook_preprocessor::book::{Book, Chapter};

use super::resolve::{Entries, Field};
use crate::language::Catalogue;

pub use extract::extract;
pub use plain::description;

pub fn book(book: &mut Book, catalogue: &Catalogue, options: &MarkdownOptions) -> Result<()> {
    let Some(prose) = &catalogue.prose else {
        return Ok(());
    };
    book.for_each_chapter_mut(|chapter| {
        let pinned = anchors::pinned(&chapter.content, options);
        chapter.content = plain::translated(&pinned, catalogue, options);
        for parent in &mut chapter.parent_names {
            *parent = catalogue.plain(parent).into();
        }
    });
    translate_book(prose, book)
}

/// The entries of a data file.
pub fn data(entries: &mut Entries, catalogue: &Catalogue) -> Result<()> {
    if catalogue.prose.is_none() {
        return Ok(());
    }
    if let Entries::Questions(questions) = entries {
        for it in questions {
            it.anchor = Some(anchors::anchor(&it.question.0));
        }
    }
    for field in entries.fields() {
        match field {
            Field::Plain(text) => *text = catalogue.plain(text).into(),
            Field::Markdown(text) => *text = markdown(text, catalogue)?,
        }
    }
    Ok(())
}

/// Markdown that is not a chapter, such as an answer in a data file.
pub fn markdown(text: &str, catalogue: &Catalogue) -> Result<String> {
    let chapter = Chapter::new("", text.into(), "", Vec::new());
    let mut wrapper = Book::new_with_items(vec![chapter.into()]);
    book(&mut wrapper, catalogue, &MarkdownOptions::default())?;
    Ok(wrapper.chapters().map(|it| it.content.as_str()).collect())
}
