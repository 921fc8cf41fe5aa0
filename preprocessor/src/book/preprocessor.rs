//! What mdBook calls: expands every chapter, and reports all the diagnostics in one run.

use std::rc::Rc;

use anyhow::{Result, ensure};
use mdbook_markdown::MarkdownOptions;
use mdbook_preprocessor::book::{Book, Chapter};
use mdbook_preprocessor::{Preprocessor, PreprocessorContext};
use sliding_phrase::{English, Language};
use sliding_words::Pack;

use super::diagnostic::Diagnostic;
use super::expand::{Expander, Text};
use super::render::{Format, Templates};
use super::resolve::pages::{addresses, link_targets};
use super::setup::markdown_options;
use super::{inputs, translate};
use crate::language::{Catalogue, po, tag};
use crate::settings::Settings;
use crate::terminal::Quota;
use crate::{assets, terminal};

pub struct Sliding {
    /// For the language that the book is being built in.
    pub catalogue: Rc<Catalogue>,
    /// A book is built once for each language, and its warnings need be given only once.
    pub warns: bool,
}

impl Preprocessor for Sliding {
    fn name(&self) -> &str {
        "sliding"
    }

    fn run(&self, context: &PreprocessorContext, mut book: Book) -> Result<Book> {
        let (root, config) = (&context.root, &context.config);
        let settings = Settings::read(config)?;
        let format = match context.renderer.as_str() {
            "html" => Format::Html,
            _ => Format::Markdown,
        };
        let options = markdown_options(config);
        let catalogue = &self.catalogue;
        translate::book(&mut book, catalogue, &options)?;

        let language = po::book_language(config);
        let is_english = tag::primary(language) == "en";
        let foreign_to = (!is_english && !catalogue.has_figures).then_some(language);
        let mut link_targets = link_targets(&book, &options);
        let sources = root.join(&config.book.src);
        link_targets.lacks_embed = assets::has_own_embed_page(&sources);
        let expander = Expander {
            link_targets,
            root,
            sources: &sources,
            goal: settings.goal,
            repository: config.html_config().and_then(|it| it.git_repository_url),
            templates: Templates::new(format, foreign_to)?,
            options,
            catalogue,
        };
        let count = catalogue.speak(|| self.expand_all(&mut book, &expander, context))?;

        if let Some(language) = foreign_to.filter(|_| count > 0) {
            terminal::warning(&format!(
                "the figures and values stay in English, as {} does not translate them: \
                 run `mdbook-sliding translate --add {language}`, and fill that file in",
                po::path(root, config, language).display()
            ));
        }
        if format == Format::Html {
            let note = settings.translation_note.as_deref();
            add_footers(&mut book, catalogue, note, &expander.options)?;
            if self.warns && book.chapters().any(has_figure) {
                for warning in assets::warnings(root, config) {
                    terminal::warning(&warning);
                }
            }
        }
        Ok(book)
    }
}

impl Sliding {
    /// Gives the number of chapters that had a directive.
    fn expand_all(
        &self,
        book: &mut Book,
        expander: &Expander,
        context: &PreprocessorContext,
    ) -> Result<usize> {
        let mut changed_count = 0;
        let (mut errors, mut warnings) = (Quota::default(), Quota::default());
        let addresses = addresses(book);
        book.for_each_chapter_mut(|chapter| {
            let (content, mut diagnostics) = expander.expand(&Text {
                content: &chapter.content,
                address: &addresses[&chapter.path],
                is_from_data: false,
            });
            diagnostics.retain(|diagnostic| {
                if diagnostic.is_error() {
                    errors.admit()
                } else {
                    self.warns && warnings.admit()
                }
            });
            report(&diagnostics, chapter, context);
            changed_count += usize::from(chapter.content != content);
            chapter.content = content;
        });
        warnings.print_rest("warnings");
        errors.print_rest("errors");
        ensure!(
            errors.count == 0,
            "the book was not built, because of {} mistake{} in its sliding directives",
            English.grouped(errors.count as u64),
            if errors.count == 1 { "" } else { "s" },
        );
        Ok(changed_count)
    }
}

/// Ends each translated chapter with the book's note about that, and the words for its scripts.
fn add_footers(
    book: &mut Book,
    catalogue: &Catalogue,
    note: Option<&str>,
    options: &MarkdownOptions,
) -> Result<()> {
    let mut shown = String::new();
    if let Some(note) = note.filter(|_| catalogue.has_prose()) {
        let note = translate::markdown(note, catalogue, options)?;
        shown = format!("<div class=\"sliding-translation-note\">\n\n{note}\n\n</div>");
    }
    book.for_each_chapter_mut(|chapter| {
        let footer = shown.clone() + &catalogue.for_scripts(pack_of(chapter));
        if !footer.is_empty() {
            chapter.content += &format!("\n\n{footer}\n");
        }
    });
    Ok(())
}

/// The pack that the loader will choose. None for a chapter with no live figure.
fn pack_of(chapter: &Chapter) -> Option<Pack> {
    let attribute = |pack: &Pack| format!("data-pack=\"{}\"", pack.name());
    let mut packs = Pack::ALL.into_iter();
    packs.rfind(|pack| chapter.content.contains(&attribute(pack)))
}

fn has_figure(chapter: &Chapter) -> bool {
    chapter.content.contains("<figure class=\"sliding")
}

fn report(diagnostics: &[Diagnostic], chapter: &Chapter, context: &PreprocessorContext) {
    if diagnostics.is_empty() {
        return;
    }
    // A chapter that another preprocessor made has no file, so only its name identifies it.
    let name = chapter
        .source_path
        .clone()
        .unwrap_or(chapter.name.clone().into());
    let files = inputs::with_includes(&context.root.join(&context.config.book.src).join(name));
    for diagnostic in diagnostics {
        diagnostic.print(&chapter.content, &files);
    }
}
