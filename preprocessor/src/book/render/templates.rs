//! The Tera templates, and the choice between HTML and Markdown.

use anyhow::Result;
use sliding_words::msg;
use tera::{Context, Kwargs, State, Tera};

/// A template's name and text, from the crate's `templates` folder.
macro_rules! template {
    ($name:literal) => {
        (
            $name,
            include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/templates/", $name)),
        )
    };
}
pub(crate) use template;

#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Html,
    /// For every other renderer, as they drop raw HTML or fail on it.
    Markdown,
}

pub struct Templates {
    tera: Tera,
    pub format: Format,
    /// The book's language, if the figures could not be put into it.
    foreign_to: Option<String>,
}

impl Templates {
    /// `foreign_to` is the book's language, if the figures stay in English.
    pub fn new(format: Format, foreign_to: Option<&str>) -> Result<Self> {
        let mut tera = Tera::new();
        let filter = |text: &str, _: Kwargs, _: &State| escape_markdown(text);
        tera.register_filter("escape_markdown", filter);
        tera.add_raw_templates([
            template!("enlarge.html"),
            template!("figure.html"),
            template!("figure.md"),
            template!("faq.md"),
            template!("sources.md"),
            template!("timeline.html"),
            template!("timeline.md"),
            template!("rules.html"),
            template!("rules.md"),
        ])?;
        Ok(Self {
            tera,
            format,
            foreign_to: foreign_to.map(String::from),
        })
    }

    /// Renders `NAME.html` where there is one and the format is HTML, and otherwise `NAME.md`.
    pub fn render(&self, name: &str, mut context: Context) -> Result<String> {
        let is_html = self.format == Format::Html;
        context.insert("is_html", &is_html);
        context.insert("foreign_to", &self.foreign_to);
        context.insert("enlarge", &msg::enlarge().to_string());
        context.insert("not_loaded", &msg::not_loaded().to_string());
        let html_name = format!("{name}.html");
        if is_html && self.tera.contains_template(&html_name) {
            let html = self.tera.render(&html_name, &context)?;
            // Joined into one line, because a blank line would end Markdown's HTML block.
            return Ok(html.lines().map(str::trim).collect());
        }
        let markdown = self.tera.render(&format!("{name}.md"), &context)?;
        Ok(markdown.trim().into())
    }
}

/// Keeps text plain, whatever punctuation it has. Quotes are left for mdBook to curl.
pub fn escape_markdown(text: &str) -> String {
    let mut escaped = String::new();
    for c in text.chars() {
        // Smart punctuation would make a dash of `--`, and one character of `...`.
        let is_repeat = "-.".contains(c) && escaped.ends_with(c);
        if is_repeat || "\\`*_[]<>&~|#{}".contains(c) {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    escaped
}
