//! Checks a book as a whole: its settings, its includes, and directives that would reach a reader
//! raw.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use mdbook_markdown::MarkdownOptions;
use mdbook_preprocessor::MDBOOK_VERSION;
use mdbook_preprocessor::book::Book;
use mdbook_preprocessor::config::{Config, HtmlConfig};
use serde::de::{DeserializeOwned, IgnoredAny};
use toml::de::{DeTable, ValueDeserializer};

use super::diagnostic::Diagnostic;
use super::inputs::{self, File};
use super::syntax::{self, Form};
use crate::settings::{self, Settings};
use crate::terminal::{self, Quota};

/// Call it before the directives are replaced. `mdbook_version` is that of the mdBook at work.
pub fn check_setup(root: &Path, config: &Config, book: &Book, mdbook_version: &str) -> Result<()> {
    check_table::<Settings>(root, config, settings::TABLE)?;
    // mdBook only logs a mistake here, and then drops the whole table. A later mdBook than ours
    // may have keys that we do not know.
    if numbers(mdbook_version) <= numbers(MDBOOK_VERSION) {
        check_table::<HtmlConfig>(root, config, "output.html")?;
    }
    check_includes(&root.join(&config.book.src), book)?;

    warn_of_404(root, config);
    warn_of_unlisted_outputs(config, book)
}

fn numbers(version: &str) -> Vec<u32> {
    version.split(['.', '-']).flat_map(str::parse).collect()
}

/// Fails unless the table of book.toml with this dotted `name` is a `T`, and shows the key at fault.
fn check_table<T: DeserializeOwned>(root: &Path, config: &Config, name: &str) -> Result<()> {
    let table: Option<toml::Value> = config.get(name)?;
    let Some(Err(error)) = table.map(toml::Value::try_into::<T>) else {
        return Ok(());
    };
    let file = File::read(root.join("book.toml"));
    // The environment can set keys too, so the file itself may have no fault.
    let Some((span, message)) = fault_in::<T>(&file.text, name) else {
        bail!("[{name}]: {}", error.to_string().trim().replace('\n', " "));
    };
    // As in "unknown field `a`, expected one of `b`, `c`".
    let quoted: Vec<&str> = message.split('`').skip(1).step_by(2).collect();
    match quoted
        .split_first()
        .filter(|_| message.starts_with("unknown field"))
    {
        Some((key, known)) => Diagnostic::unknown("setting", key, known, &span).print_in(&file),
        None => Diagnostic::error(&message, &span).print_in(&file),
    }
    bail!("the book was not built, because of a mistake under [{name}]")
}

fn fault_in<T: DeserializeOwned>(text: &str, name: &str) -> Option<(Range<usize>, String)> {
    let whole = DeTable::parse(text).ok()?;
    let (outer, inner) = name.split_once('.')?;
    let table = whole.get_ref().get(outer)?.get_ref().get(inner)?;
    let error = T::deserialize(ValueDeserializer::from(table.clone())).err()?;
    Some((error.span()?, error.message().into()))
}

fn check_includes(sources: &Path, book: &Book) -> Result<()> {
    let help = "name it from this file's folder; to show it as it is, write `\\{{#…}}`";
    let mut errors = Quota::default();
    let chapters = book.chapters().flat_map(|chapter| &chapter.source_path);
    for file in chapters.flat_map(|path| inputs::with_includes(&sources.join(path))) {
        for include in file.includes() {
            if let Some(fault) = include.fault()
                && errors.admit()
            {
                let error = Diagnostic::error(fault, &include.span);
                error.with_help(help).print_in(&file);
            }
        }
    }
    errors.print_rest("errors");
    ensure!(
        errors.count == 0,
        "the book was not built, because an include gives nothing"
    );
    Ok(())
}

/// mdBook's own options, so that we see the same blocks as it will.
pub fn markdown_options(config: &Config) -> MarkdownOptions {
    let html = config.html_config().unwrap_or_default();
    let mut options = MarkdownOptions::default();
    options.smart_punctuation = html.smart_punctuation;
    options.definition_lists = html.definition_lists;
    options.admonitions = html.admonitions;
    options
}

/// The 404 page's source, from the book's root.
pub fn not_found_page(config: &Config) -> PathBuf {
    let name = config.html_config().unwrap_or_default().input_404;
    config.book.src.join(name.as_deref().unwrap_or("404.md"))
}

fn warn_of_404(root: &Path, config: &Config) {
    let file = not_found_page(config);
    let text = File::read(root.join(&file)).text;
    if let Some(start) = first_directive(&text) {
        let line = text[..start].matches('\n').count() + 1;
        terminal::warning(&format!(
            "{}:{line}: this directive will be shown as it is written, because mdBook does not \
             preprocess the 404 page; link to a chapter instead",
            file.display()
        ));
    }
}

fn warn_of_unlisted_outputs(config: &Config, book: &Book) -> Result<()> {
    let Some(listed) = Settings::read(config)?.renderers else {
        return Ok(());
    };
    let mut outputs: BTreeMap<String, IgnoredAny> = config.outputs()?;
    if outputs.is_empty() {
        outputs.insert("html".into(), IgnoredAny);
    }
    for name in outputs.keys().filter(|name| !listed.contains(name)) {
        if book
            .chapters()
            .any(|it| first_directive(&it.content).is_some())
        {
            terminal::warning(&format!(
                "the `{name}` output will show sliding directives as they are written: \
                 add it to `renderers` under [preprocessor.sliding]"
            ));
        }
    }
    Ok(())
}

/// Where the text's first directive starts.
fn first_directive(text: &str) -> Option<usize> {
    let mut nodes = syntax::scan(text, &MarkdownOptions::default()).into_iter();
    let directive = nodes.find(|node| !matches!(node.form, Form::Plain(_)))?;
    Some(directive.span.start)
}
