//! One page that mdBook has written, and what is added to it.

use std::borrow::Cow;
use std::fs;
use std::sync::LazyLock;

use anyhow::Result;
use mdbook_core::utils::escape_html_attribute;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use regex::{Captures, NoExpand, Regex};
use serde_json::{Value, json};
use sliding_words::msg;

use super::Site;
use crate::book::translate;
use crate::site::edition::Edition;

const SCRIPT: &str = include_str!("../../../scripts/page.js");
const LAZY_SEARCH: &str = include_str!("../../../scripts/lazy-search.js");

/// Where the language switch goes, in mdBook's menu bar.
const BUTTONS: &str = r#"<div class="right-buttons">"#;

const NOT_IN_PATH: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b'/')
    .remove(b'.')
    .remove(b'-')
    .remove(b'_');

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("it is valid")
}

static TITLE: LazyLock<Regex> = LazyLock::new(|| pattern("<title>([^<]*)</title>"));
static DESCRIPTION: LazyLock<Regex> =
    LazyLock::new(|| pattern(r#"<meta name="description" content="[^"]*">"#));
static SEARCH_SCRIPT: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r#"<script src=("(?:\.\./)*(?:elasticlunr|mark|searcher)(?:-\w{8})?(?:\.min)?\.js")>"#)
});
static WORDS: LazyLock<Regex> =
    LazyLock::new(|| pattern(r#"<div hidden(?:="")? (data-\w+-words)="[^"]*"></div>"#));

pub struct Page<'a> {
    site: &'a Site<'a>,
    edition: &'a Edition,
    /// From the edition's folder.
    file: &'a str,
    html: String,
}

impl<'a> Page<'a> {
    /// None for a file that is not one of mdBook's pages.
    pub fn read(site: &'a Site, edition: &'a Edition, file: &'a str) -> Option<Self> {
        let html = fs::read_to_string(site.folder.join(&edition.folder).join(file)).ok()?;
        html.contains("const path_to_root").then_some(Self {
            site,
            edition,
            file,
            html,
        })
    }

    /// Its address for search engines, if they should list it and the site's own is known.
    pub fn canonical(&self) -> Option<String> {
        self.address_in(self.edition).filter(|_| self.is_listed())
    }

    pub fn finished(&self) -> Result<String> {
        let settings = &self.site.settings;
        let context = tera::Context::from_serialize(&self.facts()?)?;
        let head = self.site.tera.render("head.html", &context)?;
        let mut html = with_words_once(&self.html).replacen("</head>", &(head + "</head>"), 1);

        if let Some(description) = translate::description(&self.html) {
            let description = escape_html_attribute(description);
            let tag = format!(r#"<meta name="description" content="{description}">"#);
            html = DESCRIPTION.replace(&html, NoExpand(&tag)).into();
        }
        let has_switch = self.site.editions.len() > 1;
        if has_switch {
            let switch = self.site.tera.render("languages.html", &context)?;
            html = html.replacen(BUTTONS, &format!("{BUTTONS}{switch}"), 1);
        }
        if settings.lazy_search {
            html = SEARCH_SCRIPT
                .replace_all(&html, "<script data-search=$1>")
                .into();
            html = with_script(&html, LAZY_SEARCH);
        }
        if has_switch || settings.offline {
            html = with_script(&html, SCRIPT);
        }
        Ok(html)
    }

    /// What the templates are given.
    fn facts(&self) -> Result<Value> {
        let (settings, book) = (&self.site.settings, &self.edition.config.book);
        let home = self.edition.address().unwrap_or(self.to_home());
        let picture = settings.picture.as_ref();
        let language = |edition: &Edition| {
            json!({
                "tag": edition.language(),
                "name": edition.name(),
                "link": self.link_to(edition),
                "address": self.address_in(edition).unwrap_or(self.link_to(edition)),
                "is_current": edition.folder == self.edition.folder,
            })
        };
        Ok(json!({
            "title_html": TITLE.captures(&self.html).map(|it| it[1].replace('"', "&quot;")),
            "site_name": book.title,
            "description": translate::description(&self.html).or(book.description.as_deref()),
            "canonical": self.canonical(),
            "is_listed": self.is_listed(),
            "picture": picture.map(|file| home + &encoded(file)),
            "picture_size": picture.map(|file| self.site.image_size(file)).transpose()?,
            "offline": settings.offline,
            "icon": settings.icons.first().map(|file| encoded(file)),
            "to_home": self.to_home(),
            "languages": Vec::from_iter(self.site.editions.iter().map(language)),
            "switch_label": self.edition.catalogue.speak(|| msg::language().to_string()),
        }))
    }

    fn is_listed(&self) -> bool {
        !self.is_not_found() && self.file != "print.html"
    }

    fn is_not_found(&self) -> bool {
        let html = self.edition.config.html_config().unwrap_or_default();
        self.file == html.get_404_output_file()
    }

    fn to_home(&self) -> String {
        "../".repeat(self.file.matches('/').count())
    }

    fn link_to(&self, other: &Edition) -> String {
        let to_site = if self.edition.folder.is_empty() {
            ""
        } else {
            "../"
        };
        format!(
            "{}{to_site}{}{}",
            self.to_home(),
            other.folder,
            encoded(self.file)
        )
    }

    fn address_in(&self, edition: &Edition) -> Option<String> {
        let path = if self.file == "index.html" {
            ""
        } else {
            self.file
        };
        Some(edition.address()? + &encoded(path))
    }
}

pub fn encoded(path: &str) -> String {
    utf8_percent_encode(path, NOT_IN_PATH).to_string()
}

fn with_script(html: &str, script: &str) -> String {
    let (before, after) = html.rsplit_once("</body>").unwrap_or((html, ""));
    format!("{before}<script>\n{script}</script>\n</body>{after}")
}

/// print.html has every chapter's copy of the scripts' words.
fn with_words_once(html: &str) -> Cow<'_, str> {
    let mut seen = std::collections::HashSet::new();
    WORDS.replace_all(html, |holder: &Captures| {
        let is_first = seen.insert(holder[1].to_string());
        if is_first {
            holder[0].to_string()
        } else {
            String::new()
        }
    })
}
