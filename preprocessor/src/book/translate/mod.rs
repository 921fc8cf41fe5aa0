//! A chapter in another language, before its directives are expanded.
//!
//! Each passage is replaced where it stands, so all else reaches mdBook as it was written.
//! [`prose`] finds those of the Markdown, and [`plain`] those inside fences and HTML.
//! [`anchors`] keeps each heading's address.
//! [`extract`](mod@extract) lists all that a translator is to be given.

mod anchors;
mod extract;
mod plain;
mod prose;

use std::borrow::Cow;

use anyhow::Result;
use mdbook_markdown::MarkdownOptions;
use mdbook_preprocessor::book::{Book, BookItem};

use super::kinds::Field;
use super::render::{self, Splice};
use super::resolve::data::Data;
use crate::language::{Catalogue, bidi};
use prose::Kind;

pub use extract::extract;
pub use plain::description;

/// Translates every chapter and title, if the catalogue has any prose.
pub fn book(book: &mut Book, catalogue: &Catalogue, options: &MarkdownOptions) -> Result<()> {
    let mut outcome = Ok(());
    book.for_each_mut(|item| {
        let texts = match item {
            BookItem::Chapter(chapter) => {
                let own = [&mut chapter.name, &mut chapter.content];
                chapter.parent_names.iter_mut().chain(own).collect()
            }
            BookItem::PartTitle(title) => vec![title],
            BookItem::Separator => Vec::new(),
        };
        for text in texts {
            match markdown(text, catalogue, options) {
                Ok(translated) => *text = translated,
                Err(error) => outcome = Err(error),
            }
        }
    });
    outcome
}

/// Translates the entries of a data file. A question keeps the anchor of its original words.
pub fn data(data: &mut Data, catalogue: &Catalogue, options: &MarkdownOptions) -> Result<()> {
    if !catalogue.has_prose() {
        return Ok(());
    }
    for entry in &mut data.entries {
        if let Some(question) = entry.get("question") {
            entry.insert("anchor", anchors::anchor(question));
        }
        for (name, field) in data.kind.fields {
            let translated = match field {
                Field::Text => words(&entry[name], catalogue).into(),
                Field::Markdown => markdown(&entry[name], catalogue, options)?,
                Field::Address | Field::Id => continue,
            };
            entry.insert(name, translated);
        }
    }
    Ok(())
}

/// A chapter, or other Markdown such as an answer in a data file.
pub fn markdown(text: &str, catalogue: &Catalogue, options: &MarkdownOptions) -> Result<String> {
    if !catalogue.has_prose() {
        return Ok(text.into());
    }
    let text = anchors::pinned(text, options);
    let mut splices = Vec::new();
    for passage in prose::passages(&text, options)? {
        let translated = match passage.kind {
            Kind::Code => catalogue.passage(&passage.message).into(),
            _ => words(&passage.message, catalogue),
        };
        if translated != passage.message {
            splices.push(passage.replaced_by(&translated, &text));
        }
    }
    for span in plain::passages(&text, options) {
        splices.push(Splice::new(span.clone(), words(&text[span], catalogue)));
    }
    Ok(render::apply(&text, splices))
}

fn words<'a>(passage: &'a str, catalogue: &'a Catalogue) -> Cow<'a, str> {
    let translated = catalogue.passage(passage);
    match catalogue.is_right_to_left {
        true => bidi::prose(translated),
        false => translated.into(),
    }
}
