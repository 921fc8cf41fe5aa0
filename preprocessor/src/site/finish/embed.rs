//! Translates `embed.html`, which is our own page and no chapter.

use std::fs;
use std::path::Path;

use anyhow::Result;
use mdbook_core::utils::escape_html_attribute;
use sliding_widgets::figures::embed;
use sliding_widgets::formats::EMBED_PAGE;
use sliding_words::{Pack, msg};

use crate::site::locale::Locale;

/// `home` is the locale's built folder. An author's own page of that name is left as it is.
pub fn translate(home: &Path, locale: &Locale) -> Result<()> {
    let (file, catalogue) = (home.join(EMBED_PAGE), &locale.catalogue);
    let page = fs::read_to_string(&file).unwrap_or_default();
    if !page.contains(embed::ATTRIBUTE) || !catalogue.has_figures {
        return Ok(());
    }
    let direction = if catalogue.is_right_to_left {
        "rtl"
    } else {
        "ltr"
    };
    let language = format!(r#"lang="{}" dir="{direction}""#, locale.language());
    let mut page = page.replacen(r#"lang="en""#, &language, 1);
    for message in [
        msg::embed_title(),
        msg::loading(),
        msg::needs_javascript(),
        msg::needs_webassembly(),
        msg::not_loaded(),
    ] {
        let translated = catalogue.speak(|| message.to_string());
        let translated = escape_html_attribute(&translated);
        page = page.replacen(&message.in_english(), &translated, 1);
    }
    let words = catalogue.for_scripts(Some(Pack::Whole));
    Ok(fs::write(
        file,
        page.replacen("</main>", &(words + "</main>"), 1),
    )?)
}
