//! The book in one language. Its own is at the site's root, and each other has a folder.

use std::path::Path;
use std::rc::Rc;

use anyhow::Result;
use mdbook_preprocessor::config::{Config, TextDirection};
use sliding_words::msg;

use crate::language::{Catalogue, po, tag};
use crate::terminal;

pub struct Locale {
    /// Empty, or such as `es/`.
    pub folder: String,
    /// With the language, title and address of this locale.
    pub config: Config,
    pub catalogue: Rc<Catalogue>,
    /// The language's name for itself, or else its tag.
    pub name: String,
}

impl Locale {
    /// The book's own language first, and then every other that has a `.po` file.
    pub fn all(root: &Path, config: &Config) -> Result<Vec<Self>> {
        let own = po::book_language(config);
        let mut locales = vec![Self::new(root, config, own, String::new())?];
        let names = po::languages(root, config)?;
        for name in names.iter().filter(|it| !tag::is_same(it, own)) {
            // A script finds the book's root by this: see `bookPath` in widgets/loader.js.
            let language = &if name.contains('@') {
                tag::of(name)
            } else {
                name.clone()
            };
            let namesake = config.book.src.join(language);
            if root.join(&namesake).exists() {
                terminal::warning(&format!(
                    "the `{language}` translation is left out, because {} has its address",
                    namesake.display()
                ));
            } else {
                locales.push(Self::new(root, config, language, format!("{language}/"))?);
            }
        }
        Ok(locales)
    }

    fn new(root: &Path, config: &Config, language: &str, folder: String) -> Result<Self> {
        let mut config = config.clone();
        let language = &tag::of(language);
        config.book.language = Some(language.clone());
        // mdBook's setting is for the book's own language, and it knows `ar` but not `ar-EG`.
        let direction = config.book.text_direction.filter(|_| folder.is_empty());
        let usual = TextDirection::from_lang_code(&tag::primary(language));
        config.book.text_direction = direction.or(Some(usual));
        if !folder.is_empty() && config.html_config().is_some() {
            config.set("output.html.site-url", site_url(&config) + &folder)?;
        }
        let catalogue = Rc::new(Catalogue::load(root, &config)?);
        let book = &mut config.book;
        for text in book.title.iter_mut().chain(&mut book.description) {
            *text = catalogue.passage(text).into();
        }
        let mut name = catalogue.speak(|| msg::language_name().to_string());
        if name == msg::language_name().in_english() && language != "en" {
            name = language.into();
        }
        Ok(Self {
            name,
            folder,
            config,
            catalogue,
        })
    }

    /// Its tag, such as `zh-CN`.
    pub fn language(&self) -> &str {
        po::book_language(&self.config)
    }

    /// Its whole address, if `site-url` gives one and not just a path.
    pub fn address(&self) -> Option<String> {
        Some(site_url(&self.config)).filter(|url| url.contains("://"))
    }
}

fn site_url(config: &Config) -> String {
    let url = config.html_config().and_then(|html| html.site_url);
    format!("{}/", url.unwrap_or_default().trim_end_matches('/'))
}
