//! One page that mdBook has written, and what is added to it.

use std::sync::LazyLock;

use anyhow::Result;
use mdbook_core::utils::{escape_html, escape_html_attribute};
use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};
use regex::Regex;
use serde_json::{Value, json};
use sliding_words::{Message, msg};

use super::Site;
use super::hooks::{Edit, Hook};
use crate::book::translate;
use crate::language::messages::NOT_FOUND;
use crate::site::locale::Locale;

const SCRIPT: &str = include_str!("../../../scripts/page.js");
const LAZY_SEARCH: &str = include_str!("../../../scripts/lazy-search.js");

const HEAD: Hook = Hook {
    selector: "head",
    provides: "the tags for search engines, chats and offline use",
};
const DESCRIPTION: Hook = Hook {
    selector: "meta[name=description]",
    provides: "the chapter's own description",
};
const MENU: Hook = Hook {
    selector: ".right-buttons",
    provides: "the language switch",
};
const SEARCH: Hook = Hook {
    selector: "script[src]",
    provides: "`lazy-search`, which looks there for mdBook's search scripts",
};
const BODY: Hook = Hook {
    selector: "body",
    provides: "the scripts for the language switch, offline use and `lazy-search`",
};
const TITLE: Hook = Hook {
    selector: "title",
    provides: "a translated title",
};
const MAIN: Hook = Hook {
    selector: "main",
    provides: "translated labels",
};

/// What a browser encodes, and what would end a path. A host need not know `%40` for `@`.
const NOT_IN_PATH: &AsciiSet = &CONTROLS
    .add(b' ')
    .add(b'"')
    .add(b'#')
    .add(b'%')
    .add(b'<')
    .add(b'>')
    .add(b'?')
    .add(b'\\')
    .add(b'`')
    .add(b':');

static TITLE_TEXT: LazyLock<Regex> =
    LazyLock::new(|| Regex::new("<title[^>]*>([^<]*)</title>").expect("it is valid"));

static SEARCH_SCRIPT: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^(\.\./)*(elasticlunr|mark|searcher|theme/search)(-\w{8})?(\.min)?\.js$")
        .expect("it is valid")
});

pub struct Page<'a> {
    pub site: &'a Site<'a>,
    pub locale: &'a Locale,
    /// From the locale's folder.
    pub file: &'a str,
    pub html: &'a str,
}

impl Page<'_> {
    /// Its address for search engines, if they should list it and the site's own is known.
    pub fn canonical(&self) -> Option<String> {
        self.address_in(self.locale).filter(|_| self.is_listed())
    }

    /// The edits that the book's settings and languages call for. A hook that none of them needs
    /// may be missing from the theme.
    pub fn edits(&self) -> Result<Vec<(Hook, Edit)>> {
        let Site { settings, tera, .. } = self.site;
        let description = translate::description(self.html);
        let context = tera::Context::from_serialize(&self.facts(description)?)?;
        let mut edits = vec![(HEAD, Edit::Append(tera.render("head.html", &context)?))];
        if let Some(description) = description {
            let content = escape_html_attribute(description).into();
            edits.push((DESCRIPTION, Edit::SetAttribute("content", content)));
        }
        let has_switch = self.site.locales.len() > 1;
        if has_switch {
            edits.push((
                MENU,
                Edit::Prepend(tera.render("languages.html", &context)?),
            ));
        }
        let search = self.site.html.search.clone().unwrap_or_default();
        if settings.lazy_search && search.enable && search.copy_js {
            edits.push((SEARCH, Edit::Defer(&SEARCH_SCRIPT)));
            edits.push((BODY, script(LAZY_SEARCH)));
        }
        if has_switch || settings.offline {
            edits.push((BODY, script(SCRIPT)));
        }
        if self.is_not_found() {
            edits.extend(self.translations_for_404()?);
        }
        Ok(edits)
    }

    /// The 404 page's text is translated already, but not its title and labels.
    fn translations_for_404(&self) -> Result<Vec<(Hook, Edit)>> {
        let catalogue = &self.locale.catalogue;
        let mut edits = Vec::new();
        let label = catalogue.theme_label(NOT_FOUND);
        if label != NOT_FOUND {
            let title = self.title().unwrap_or_default();
            edits.push((
                TITLE,
                Edit::Fill(title.replacen(NOT_FOUND, &escape_html(label), 1)),
            ));
        }
        let words = catalogue.for_scripts(None);
        if !words.is_empty() {
            edits.push((MAIN, Edit::Append(words)));
        }
        Ok(edits)
    }

    /// What the templates are given.
    fn facts(&self, description: Option<&str>) -> Result<Value> {
        let (settings, book) = (&self.site.settings, &self.locale.config.book);
        let home = self.locale.address().unwrap_or(self.to_home());
        let picture = settings.picture.as_ref();
        let say = |message: fn() -> Message| self.locale.catalogue.speak(|| message().to_string());
        Ok(json!({
            "title_html": self.title().map(|title| title.replace('"', "&quot;")),
            "site_name": book.title,
            "description": description.or(book.description.as_deref()),
            "canonical": self.canonical(),
            "is_listed": self.is_listed(),
            "picture": picture.map(|file| home + &encoded(file)),
            "picture_size": picture.map(|file| self.site.image_size(file)).transpose()?,
            "offline": settings.offline,
            "icon": settings.icons.first().map(|file| encoded(file)),
            "to_home": self.to_home(),
            "languages": Vec::from_iter(self.site.locales.iter().map(|it| self.language(it))),
            "switch_label": say(msg::language),
            "out_of_reach": say(msg::language_out_of_reach),
        }))
    }

    /// What the templates are given about this page in one of the site's languages.
    fn language(&self, other: &Locale) -> Value {
        let to_site = "../".repeat(self.locale.folder.matches('/').count());
        let link = self.to_home() + &to_site + &other.folder + &encoded(self.file);
        json!({
            "tag": other.language(),
            "name": other.name,
            "link": link,
            "address": self.address_in(other).unwrap_or(link),
            "is_current": other.folder == self.locale.folder,
        })
    }

    /// As HTML.
    fn title(&self) -> Option<&str> {
        Some(TITLE_TEXT.captures(self.html)?.get(1)?.as_str())
    }

    fn is_listed(&self) -> bool {
        !self.is_not_found() && self.file != "print.html"
    }

    fn is_not_found(&self) -> bool {
        self.file == self.site.html.get_404_output_file()
    }

    fn to_home(&self) -> String {
        "../".repeat(self.file.matches('/').count())
    }

    fn address_in(&self, locale: &Locale) -> Option<String> {
        match self.file {
            "index.html" => locale.address(),
            file => Some(locale.address()? + &encoded(file)),
        }
    }
}

/// A file's path, as a part of an address.
pub fn encoded(path: &str) -> String {
    utf8_percent_encode(path, NOT_IN_PATH).to_string()
}

/// Every page carries it, so its comments and indentation are left out.
fn script(code: &str) -> Edit {
    let is_code =
        |line: &&str| !line.is_empty() && !line.starts_with("//") && !line.starts_with("/**");
    let code = Vec::from_iter(code.lines().map(str::trim).filter(is_code)).join("\n");
    Edit::Append(format!("<script>\n{code}\n</script>\n"))
}
