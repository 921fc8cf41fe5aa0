//! `translate`: brings a book's `.po` files up to date with its text, and lists what is left to translate.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use mdbook_driver::MDBook;
use mdbook_driver::builtin_renderers::MarkdownRenderer;
use mdbook_preprocessor::book::Book;
use mdbook_preprocessor::{Preprocessor, PreprocessorContext};
use rspolib::POFile;

use super::build::show_mdbook_warnings;
use crate::book::translate::extract;
use crate::cli::pipe;
use crate::language::{merge, messages, po, tag};
use crate::site::{self, files};
use crate::terminal;

/// The most characters of a passage that are listed.
const MAX_QUOTED: usize = 60;

#[derive(clap::Args)]
pub struct Options {
    /// The folder with book.toml
    #[arg(default_value = ".")]
    dir: PathBuf,
    /// Starts a file for another language, such as de or pt-BR
    #[arg(long, value_name = "LANGUAGE")]
    add: Option<String>,
}

/// Fails if the book has no translation and none is added, or if a file cannot be read.
pub fn run(Options { dir: root, add }: &Options) -> Result<()> {
    show_mdbook_warnings();
    site::ensure_book(root)?;
    let mut book = MDBook::load(root)?;
    let config = book.config.clone();
    let mut languages = po::languages(root, &config)?;
    if let Some(new) = add
        && !languages.iter().any(|it| tag::is_same(it, new))
    {
        ensure!(
            tag::is_valid(new),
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

    let mut list = String::new();
    for language in languages {
        let path = po::path(root, &config, &language);
        let mut file = match po::read(root, &path, &language)? {
            Some(file) => file,
            None => new_file(&language)?,
        };
        // A book that is written in this language needs only the program's words.
        let has_prose = file.entries.iter().any(|entry| entry.msgctxt.is_none());
        let is_source = tag::is_same(&language, po::book_language(&config)) && !has_prose;
        let prose = if is_source { &[] } else { &passages[..] };
        merge(&mut file, [prose, &messages::entries(&language)].concat())?;

        let text = po::to_text(file);
        list += &progress(&path, &text)?;
        files::write_quietly(&root.join(&path), &text)?;
    }
    pipe::print(terminal::printable(&list))
}

/// A line for each entry that is missing or outdated, and then a count. The file's `text` is parsed
/// again, for its lines' numbers.
fn progress(path: &Path, text: &str) -> Result<String> {
    let path = path.display();
    let mut entries = po::parse(text.as_bytes(), "")?.entries;
    entries.retain(|entry| !entry.obsolete);
    let mut list = String::new();
    for entry in entries.iter().filter(|entry| !po::is_usable(entry)) {
        let state = if entry.fuzzy() { "outdated" } else { "missing" };
        let opening: String = entry.msgid.chars().take(MAX_QUOTED).collect();
        list += &format!("{path}:{}: {state}: {opening}\n", entry.linenum);
    }
    let done = entries.iter().filter(|entry| po::is_usable(entry)).count();
    Ok(format!(
        "{list}{path}: {done} of {} translated\n",
        entries.len()
    ))
}

/// It starts with any of the program's own words that are built in.
fn new_file(language: &str) -> Result<POFile> {
    let mut file = match po::built_in(language)? {
        Some(file) => file,
        None => po::parse(b"", language)?,
    };
    file.header = None;
    // mdbook-gettext needs each of these, even if it is empty.
    for (key, value) in [
        ("Project-Id-Version", ""),
        ("POT-Creation-Date", ""),
        ("PO-Revision-Date", ""),
        ("Language-Team", ""),
        ("Language", language),
        ("MIME-Version", "1.0"),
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
