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

use super::kinds::Field;
use super::resolve::data::Data;
use crate::language::Catalogue;

pub use extract::extract;
pub use plain::description;

/// Translates every chapter, if the catalogue has any prose.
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

/// Translates the entries of a data file. A question keeps the anchor of its original words.
pub fn data(data: &mut Data, catalogue: &Catalogue) -> Result<()> {
    if catalogue.prose.is_none() {
        return Ok(());
    }
    for entry in &mut data.entries {
        if let Some(question) = entry.get("question") {
            entry.insert("anchor", anchors::anchor(question));
        }
        for (name, field) in data.kind.fields {
            let translated = match field {
                Field::Text => catalogue.plain(&entry[name]).into(),
                Field::Markdown => markdown(&entry[name], catalogue)?,
                Field::Address | Field::Id => continue,
            };
            entry.insert(name, translated);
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
