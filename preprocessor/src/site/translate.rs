//! Brings a book's `.po` files up to date with its text, and finds what is left to translate.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use mdbook_driver::MDBook;
use mdbook_driver::builtin_renderers::MarkdownRenderer;
use mdbook_preprocessor::book::Book;
use mdbook_preprocessor::{Preprocessor, PreprocessorContext};
use rspolib::{POEntry, POFile};

use super::{build, files};
use crate::book::translate::extract;
use crate::language::{merge, messages, po};

/// One file, as it now is.
pub struct Progress {
    pub path: PathBuf,
    pub total: usize,
    /// The entries that are missing or outdated.
    pub to_do: Vec<POEntry>,
}

/// `new_language` gets a file, if it has none.
pub fn translate(root: &Path, new_language: Option<&str>) -> Result<Vec<Progress>> {
    build::ensure_book(root)?;
    let mut book = MDBook::load(root)?;
    let config = book.config.clone();
    let mut languages = po::languages(root, &config);
    if let Some(new) = new_language.filter(|new| !languages.iter().any(|it| it == new)) {
        ensure!(
            po::is_language_tag(new),
            "`{new}` is not a language's tag, such as de or zh-CN"
        );
        languages.push(new.into());
    }
    ensure!(
        !languages.is_empty(),
        "the book has no translation: start one, as in `mdbook-sliding translate --add de`"
    );

    book.with_preprocessor(Skipped("gettext"));
    book.with_preprocessor(Skipped("sliding"));
    let (text, _) = book.preprocess_book(&MarkdownRenderer::new())?;
    let passages = extract(root, &config, &text)?;

    let mut progress = Vec::new();
    for language in languages {
        let path = po::path(&config, &language);
        let mut file = match po::read(root, &path)? {
            Some(file) => file,
            None => new_file(&language)?,
        };
        // A book that is written in this language needs only the program's words.
        let has_prose = file.entries.iter().any(|entry| entry.msgctxt.is_none());
        let is_source = language == po::book_language(&config) && !has_prose;
        let prose = if is_source { &[] } else { &passages[..] };
        merge(&mut file, [prose, &messages::entries()].concat());

        let text = po::to_text(file);
        // Read back, for the lines' numbers.
        let mut entries = po::parse(&text)?.entries;
        files::write_quietly(&root.join(&path), &text)?;
        entries.retain(|entry| !entry.obsolete);
        let total = entries.len();
        entries.retain(|entry| !po::is_usable(entry));
        progress.push(Progress {
            path,
            total,
            to_do: entries,
        });
    }
    Ok(progress)
}

/// It starts with any of the program's own words that are built in.
fn new_file(language: &str) -> Result<POFile> {
    let mut file = po::built_in(language)?.unwrap_or_else(|| POFile::new("".into()));
    file.header = None;
    // mdbook-gettext needs each of these, even if it is empty.
    for (key, value) in [
        ("Project-Id-Version", ""),
        ("POT-Creation-Date", ""),
        ("PO-Revision-Date", ""),
        ("Language-Team", ""),
        ("Language", language),
        ("MIME-Version", "1.0"),
        ("Content-Type", "text/plain; charset=UTF-8"),
        ("Content-Transfer-Encoding", "8bit"),
    ] {
        file.metadata.insert(key.into(), value.into());
    }
    Ok(file)
}

/// Takes the place of the preprocessor of this name, and does nothing.
struct Skipped(&'static str);

impl Preprocessor for Skipped {
    fn name(&self) -> &str {
        self.0
    }

    fn run(&self, _: &PreprocessorContext, book: Book) -> Result<Book> {
        Ok(book)
    }
}
