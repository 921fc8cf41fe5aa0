//! What mdBook calls: expands every chapter, and reports all the diagnostics in one run.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use mdbook_markdown::MarkdownOptions;
use mdbook_preprocessor::book::{Book, Chapter};
use mdbook_preprocessor::{Preprocessor, PreprocessorContext};
use sliding_core::wording::{English, Language};

use super::diagnostic::{Diagnostic, Source};
use super::expand::Expander;
use super::inputs;
use super::render::{Format, Templates};
use super::resolve::{Resolver, link_targets};
use crate::settings::Settings;
use crate::{assets, terminal};

pub struct Sliding;

impl Preprocessor for Sliding {
    fn name(&self) -> &str {
        "sliding"
    }

    fn run(&self, context: &PreprocessorContext, mut book: Book) -> Result<Book> {
        let format = Format::for_renderer(&context.renderer);
        let options = markdown_options(context);
        let mut link_targets = link_targets(&book, &options);
        if assets::has_own_embed_page(&context.root.join(&context.config.book.src)) {
            link_targets.set_no_embed();
        }
        let expander = Expander {
            resolver: Resolver {
                link_targets,
                root: context.root.clone(),
                goal: Settings::read(&context.config)?.goal,
            },
            templates: Templates::new(format)?,
            options,
        };

        let mut error_count = 0;
        book.for_each_chapter_mut(|chapter| match expander.expand(chapter) {
            Ok(expanded) => {
                report(&expanded.warnings, chapter, context);
                chapter.content = expanded.content;
            }
            Err(errors) => {
                report(&errors, chapter, context);
                error_count += errors.len();
            }
        });
        let mistakes = if error_count == 1 {
            "mistake"
        } else {
            "mistakes"
        };
        ensure!(
            error_count == 0,
            "the book was not built, because of {} {mistakes} in its sliding directives",
            English.grouped(error_count as u64)
        );

        if format == Format::Html && book.chapters().any(has_figure) {
            for warning in assets::warnings(&context.root, &context.config) {
                terminal::warning(&warning);
            }
        }
        Ok(book)
    }
}

fn has_figure(chapter: &Chapter) -> bool {
    chapter.content.contains("<figure class=\"sliding")
}

fn report(diagnostics: &[Diagnostic], chapter: &Chapter, context: &PreprocessorContext) {
    if diagnostics.is_empty() {
        return;
    }
    let mut files = inputs::with_includes(&source_file(chapter, context));
    for file in &mut files {
        file.path = from_current_dir(&file.path).into();
    }
    let source = Source {
        content: &chapter.content,
        files: &files,
    };
    for diagnostic in diagnostics {
        terminal::write_styled(&diagnostic.report(&source));
    }
}

fn source_file(chapter: &Chapter, context: &PreprocessorContext) -> PathBuf {
    let sources = context.root.join(&context.config.book.src);
    match &chapter.source_path {
        Some(path) => sources.join(path),
        // Another preprocessor made this chapter, so only its name identifies it.
        None => sources.join(&chapter.name),
    }
}

/// Shortens a path to one that can be opened from where the command was run.
fn from_current_dir(file: &Path) -> &Path {
    let here = std::env::current_dir().unwrap_or_default();
    file.strip_prefix(&here)
        .or_else(|_| file.strip_prefix("."))
        .unwrap_or(file)
}

/// mdBook's own options, so that we see the same blocks as it will.
fn markdown_options(context: &PreprocessorContext) -> MarkdownOptions {
    let html = context.config.html_config().unwrap_or_default();
    let mut options = MarkdownOptions::default();
    options.smart_punctuation = html.smart_punctuation;
    options.definition_lists = html.definition_lists;
    options.admonitions = html.admonitions;
    options
}
