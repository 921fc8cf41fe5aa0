//! An error or a warning about a chapter, reported as a compiler would.

use std::borrow::Cow;
use std::ops::Range;
use std::path::Path;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

use super::inputs::File;
use crate::spelling::nearest;
use crate::terminal::{self, printable};

/// The most of a directive that a report quotes, as each line of a long one may have a mistake.
const MOST_QUOTED: usize = 2000;

pub struct Diagnostic {
    level: Level<'static>,
    message: String,
    /// The part of the chapter at fault.
    span: Range<usize>,
    /// The whole directive that it is in.
    directive: Range<usize>,
    help: Option<String>,
}

impl From<Diagnostic> for Vec<Diagnostic> {
    fn from(diagnostic: Diagnostic) -> Self {
        vec![diagnostic]
    }
}

impl Diagnostic {
    /// Stops the build.
    pub fn error(message: impl Into<String>, span: &Range<usize>) -> Self {
        Self {
            level: Level::ERROR,
            message: message.into(),
            span: span.clone(),
            directive: span.clone(),
            help: None,
        }
    }

    /// Lets the book be built.
    pub fn warning(message: impl Into<String>, span: &Range<usize>) -> Self {
        Self {
            level: Level::WARNING,
            ..Self::error(message, span)
        }
    }

    /// The error for a word that is none of the `known` ones.
    pub fn unknown(noun: &str, word: &str, known: &[&str], span: &Range<usize>) -> Self {
        let message = match nearest(word, known) {
            Some(meant) => format!("no {noun} `{word}`: did you mean `{meant}`?"),
            None => format!("no {noun} `{word}`"),
        };
        Self::error(message, span).with_help(format!("the choices are `{}`", known.join("`, `")))
    }

    /// False for a warning.
    pub fn is_error(&self) -> bool {
        self.level == Level::ERROR
    }

    /// Adds a line that says how to mend it.
    pub fn with_help(self, help: impl Into<String>) -> Self {
        Self {
            help: Some(help.into()),
            ..self
        }
    }

    /// Records the directive around the span, so that the report can quote all of it.
    pub fn within(self, directive: &Range<usize>) -> Self {
        Self {
            directive: directive.clone(),
            ..self
        }
    }

    /// Moves it from the `page` made from a data `file` to the `fence` that named it.
    pub fn moved_to_fence(self, page: &str, file: &str, fence: &Range<usize>) -> Self {
        let quoted = excerpt(&page[self.directive.clone()]);
        let quote = format!("in this text from {file}:\n{quoted}");
        let help = match &self.help {
            Some(help) => format!("{help}\n{quote}"),
            None => quote,
        };
        Self {
            span: fence.clone(),
            directive: fence.clone(),
            help: Some(help),
            ..self
        }
    }

    /// Prints one whose span is in this file as it stands.
    pub fn print_in(&self, file: &File) {
        self.print(&file.text, std::slice::from_ref(file));
    }

    /// Prints one whose span is in `content`, a chapter after mdBook has expanded its includes.
    /// `files` are the chapter's own, and then those that it includes.
    pub fn print(&self, content: &str, files: &[File]) {
        let block = &content[self.directive.clone()];
        let mut group = Group::with_title(self.level.clone().primary_title(&self.message));
        if let Some((file, start)) = self.place_on_disk(content, files) {
            let on_disk = |offset: usize| offset - self.directive.start + start;
            let at_fault = on_disk(self.span.start)..on_disk(self.span.end);
            let whole = AnnotationKind::Visible.span(start..start + block.len());
            let snippet = Snippet::source(&file.text)
                .path(from_current_dir(&file.path))
                .annotations((block.len() <= MOST_QUOTED).then_some(whole))
                .annotation(AnnotationKind::Primary.span(at_fault));
            group = group.element(snippet);
        } else {
            let quoted = printable(&excerpt(block));
            let note =
                format!("in this text, which is not in the file as it stands here:\n{quoted}");
            group = group
                .element(Origin::path(from_current_dir(&files[0].path)))
                .element(Level::NOTE.message(note));
        }
        if let Some(help) = &self.help {
            group = group.element(Level::HELP.message(printable(help)));
        }
        terminal::write_styled(&(Renderer::styled().render(&[group]) + "\n"));
    }

    /// The directive's file, and where it starts there. Includes shift the text, so it is searched
    /// for.
    fn place_on_disk<'a>(&self, content: &str, files: &'a [File]) -> Option<(&'a File, usize)> {
        let chapter = files.first()?;
        if content == chapter.text {
            return Some((chapter, self.directive.start));
        }
        let block = &content[self.directive.clone()];
        let copies = files.iter().flat_map(|file| {
            let starts = file.text.match_indices(block);
            starts.map(move |(start, _)| (file, start))
        });
        // Identical directives have the same fault, so it is enough that each gets one report.
        let earlier_copies = content[..self.directive.start].matches(block).count();
        copies.take(earlier_copies + 1).last()
    }
}

/// The start of a directive's text, with plain line ends.
fn excerpt(block: &str) -> String {
    let characters = block.chars().filter(|c| *c != '\r');
    characters.take(MOST_QUOTED).collect()
}

/// Shortens a path to one that can be opened from where the command was run.
fn from_current_dir(file: &Path) -> Cow<'_, str> {
    let here = std::env::current_dir().unwrap_or_default();
    let short = file.strip_prefix(&here).or_else(|_| file.strip_prefix("."));
    short.unwrap_or(file).to_string_lossy()
}
