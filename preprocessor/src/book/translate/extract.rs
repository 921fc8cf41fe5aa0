//! A book's passages, as entries for a `.po` file, in the order that they are read.

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use anyhow::Result;
use mdbook_markdown::MarkdownOptions;
use mdbook_preprocessor::book::{Book, BookItem};
use mdbook_preprocessor::config::Config;
use rspolib::POEntry;

use super::{plain, prose};
use crate::book::kinds::{DataKind, Field};
use crate::book::resolve::data;
use crate::book::setup::{markdown_options, not_found_page};
use crate::book::syntax;
use crate::paths::with_slashes;
use crate::settings::Settings;

/// The book's includes must have been expanded, and its directives not.
pub fn extract(root: &Path, config: &Config, book: &Book) -> Result<Vec<POEntry>> {
    let mut found = Extraction {
        root,
        options: markdown_options(config),
        entries: Vec::new(),
        places: HashMap::new(),
    };
    let note = Settings::read(config)?.translation_note;
    for text in [&config.book.title, &config.book.description]
        .into_iter()
        .flatten()
    {
        found.add(text, "book.toml");
    }
    found.add_markdown(&note.unwrap_or_default(), "book.toml")?;
    for item in book.iter() {
        match item {
            BookItem::Chapter(chapter) => {
                let file = chapter.source_path.clone().unwrap_or("SUMMARY.md".into());
                let file = with_slashes(&file);
                found.add_markdown(&chapter.name, "SUMMARY.md")?;
                found.add_markdown(&chapter.content, &file)?;
            }
            BookItem::PartTitle(title) => found.add_markdown(title, "SUMMARY.md")?,
            BookItem::Separator => {}
        }
    }
    if let Ok(text) = fs::read_to_string(root.join(not_found_page(config))) {
        found.add_markdown(&text, "404.md")?;
    }
    Ok(found.entries)
}

struct Extraction<'a> {
    root: &'a Path,
    options: MarkdownOptions,
    entries: Vec<POEntry>,
    /// Where each passage is in `entries`.
    places: HashMap<String, usize>,
}

impl Extraction<'_> {
    fn add(&mut self, text: &str, file: &str) {
        let at = *self.places.entry(text.into()).or_insert(self.entries.len());
        if at == self.entries.len() {
            self.entries.push(POEntry {
                msgid: text.into(),
                ..POEntry::new(0)
            });
        }
        // With no line number, an edit does not disturb every entry below it.
        let place = (file.to_string(), String::new());
        if !self.entries[at].occurrences.contains(&place) {
            self.entries[at].occurrences.push(place);
        }
    }

    fn add_markdown(&mut self, content: &str, file: &str) -> Result<()> {
        let mut passages: Vec<(usize, String)> = prose::passages(content, &self.options)?
            .into_iter()
            .filter(|passage| passage.kind != prose::Kind::Code && has_words(&passage.message))
            .map(|passage| (passage.span.start, passage.message))
            .collect();
        let plain = plain::passages(content, &self.options).into_iter();
        passages.extend(plain.map(|span| (span.start, content[span].into())));
        passages.sort_by_key(|(start, _)| *start);
        for (_, text) in passages {
            self.add(&text, file);
        }
        let fences = syntax::fences(content, &self.options);
        fences.iter().try_for_each(|fence| self.add_data(fence))
    }

    /// A data file that cannot be read is left for the build to report.
    fn add_data(&mut self, fence: &syntax::Fence) -> Result<()> {
        let resolved =
            DataKind::named(&fence.kind).map(|kind| data::resolve(kind, fence, self.root));
        let Some(Ok(data)) = resolved else {
            return Ok(());
        };
        let file = data.file.unwrap_or_default();
        for entry in &data.entries {
            for (name, field) in data.kind.fields {
                match field {
                    Field::Text => self.add(&entry[name], file),
                    Field::Markdown => self.add_markdown(&entry[name], file)?,
                    Field::Address | Field::Id => {}
                }
            }
        }
        Ok(())
    }
}

/// A table's cell may be no more than a value.
fn has_words(markdown: &str) -> bool {
    let mut outside_code = markdown.split('`').step_by(2);
    outside_code.any(|text| text.contains(char::is_alphabetic))
}
