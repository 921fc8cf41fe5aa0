//! Warnings about a book as a whole: its settings, and directives that would reach a reader raw.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use mdbook_markdown::MarkdownOptions;
use mdbook_preprocessor::book::Book;
use mdbook_preprocessor::config::Config;
use serde::de::IgnoredAny;

use super::syntax::{self, Form};
use crate::settings::Settings;
use crate::terminal;

/// Call it before the directives are replaced.
pub fn warn_about_setup(root: &Path, config: &Config, book: &Book) -> Result<()> {
    let settings = Settings::read(config)?;
    let mut warnings = settings.warnings();
    warnings.extend(raw_in_404(root, config));
    let unlisted = unlisted_outputs(config, &settings)?;
    if !unlisted.is_empty()
        && book
            .chapters()
            .any(|it| first_directive(&it.content).is_some())
    {
        warnings.extend(unlisted.iter().map(|name| {
            format!(
                "the `{name}` output will show sliding directives as they are written: \
                 add it to `renderers` under [preprocessor.sliding]"
            )
        }));
    }
    for warning in warnings {
        terminal::warning(&warning);
    }
    Ok(())
}

/// Its source, from the book's root.
pub fn not_found_page(config: &Config) -> PathBuf {
    let name = config.html_config().unwrap_or_default().input_404;
    config.book.src.join(name.as_deref().unwrap_or("404.md"))
}

fn raw_in_404(root: &Path, config: &Config) -> Option<String> {
    let file = not_found_page(config);
    let text = fs::read_to_string(root.join(&file)).ok()?;
    let line = text[..first_directive(&text)?].matches('\n').count() + 1;
    Some(format!(
        "{}:{line}: this directive will be shown as it is written, because mdBook does not \
         preprocess the 404 page; link to a chapter instead",
        file.display()
    ))
}

fn unlisted_outputs(config: &Config, settings: &Settings) -> Result<Vec<String>> {
    let Some(listed) = &settings.renderers else {
        return Ok(Vec::new());
    };
    let outputs: BTreeMap<String, IgnoredAny> = config.outputs()?;
    let mut outputs: Vec<String> = outputs.into_keys().collect();
    if outputs.is_empty() {
        outputs.push("html".into());
    }
    outputs.retain(|name| !listed.contains(name));
    Ok(outputs)
}

/// Where the text's first directive starts.
fn first_directive(text: &str) -> Option<usize> {
    let mut nodes = syntax::scan(text, &MarkdownOptions::default()).into_iter();
    let directive = nodes.find(|node| !matches!(node.form, Form::Plain(_)))?;
    Some(directive.span.start)
}
