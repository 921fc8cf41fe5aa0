//! The 404 page and `embed.html`, which no preprocessor sees.

use std::fs;
use std::path::Path;

use anyhow::Result;
use mdbook_core::utils::{escape_html, escape_html_attribute};
use mdbook_markdown::pulldown_cmark::html::push_html;
use mdbook_markdown::{MarkdownOptions, new_cmark_parser};
use sliding_widgets::formats::embed;
use sliding_words::msg;

use crate::book::{self, not_found_page};
use crate::language::Pack;
use crate::language::messages::NOT_FOUND;
use crate::site::edition::Edition;

/// `home` is the edition's built folder, and `root` the book's.
pub fn translate(home: &Path, root: &Path, edition: &Edition) -> Result<()> {
    let html = edition.config.html_config().unwrap_or_default();
    let not_found = home.join(html.get_404_output_file());
    if let Ok(page) = fs::read_to_string(&not_found) {
        fs::write(not_found, translated_404(&page, root, edition)?)?;
    }
    let embedded = home.join(embed::PAGE);
    if let Ok(page) = fs::read_to_string(&embedded)
        && page.contains(embed::ATTRIBUTE)
        && edition.catalogue.has_figures()
    {
        fs::write(embedded, translated_embed(&page, edition))?;
    }
    Ok(())
}

fn translated_404(page: &str, root: &Path, edition: &Edition) -> Result<String> {
    let catalogue = &edition.catalogue;
    let Some((before, rest)) = page.split_once("<main>") else {
        return Ok(page.into());
    };
    let (main, after) = rest.split_once("</main>").unwrap_or((rest, ""));
    let mut main = main.to_string();
    if let Ok(source) = fs::read_to_string(root.join(not_found_page(&edition.config)))
        && catalogue.prose.is_some()
    {
        let text = book::translate::markdown(&source, catalogue)?;
        main.clear();
        push_html(
            &mut main,
            new_cmark_parser(&text, &MarkdownOptions::default()),
        );
        main = main.replace(".md\"", ".html\"").replace(".md#", ".html#");
    }
    let before = before.replacen(NOT_FOUND, &escape_html(catalogue.theme_label(NOT_FOUND)), 1);
    let words = catalogue.for_scripts(None);
    Ok(format!("{before}<main>{main}{words}</main>{after}"))
}

fn translated_embed(page: &str, edition: &Edition) -> String {
    let language = format!(r#"lang="{}""#, edition.language());
    let mut page = page.replacen(r#"lang="en""#, &language, 1);
    for message in [
        msg::embed_title(),
        msg::loading(),
        msg::needs_javascript(),
        msg::needs_webassembly(),
        msg::not_loaded(),
    ] {
        let translated = edition.catalogue.speak(|| message.to_string());
        page = page.replacen(
            &message.in_english(),
            &escape_html_attribute(&translated),
            1,
        );
    }
    let words = edition.catalogue.for_scripts(Some(Pack::Whole));
    page.replacen("</main>", &(words + "</main>"), 1)
}
