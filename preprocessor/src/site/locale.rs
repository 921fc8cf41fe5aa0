//! The book in one language. Its own is at the site's root, and each other has a folder.

use std::path::Path;
use std::rc::Rc;

use anyhow::Result;
use mdbook_preprocessor::config::Config;
use sliding_words::msg;

use crate::language::{Catalogue, po};
use crate::terminal;

pub struct Locale {
    /// Empty, or such as `es/`.
    pub folder: String,
    /// With the language, title and address of this locale.
    pub config: Config,
    pub catalogue: Rc<Catalogue>,
    /// The language's name for itself, or else its tag.
    pub name: String,
    /// Its word for "Language".
    pub switch_label: String,
}

impl Locale {
    /// The book's own language first, and then every other that has a `.po` file.
    pub fn all(root: &Path, config: &Config) -> Result<Vec<Self>> {
        let own = po::book_language(config);
        let mut locales = vec![Self::new(root, config, own, String::new())?];
        for language in po::languages(root, config).iter().filter(|it| *it != own) {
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
        config.book.language = Some(language.into());
        if !folder.is_empty() && config.html_config().is_some() {
            config.set("output.html.site-url", site_url(&config) + &folder)?;
        }
        let catalogue = Rc::new(Catalogue::load(root, &config)?);
        let book = &mut config.book;
        for text in book.title.iter_mut().chain(&mut book.description) {
            *text = catalogue.plain(text).into();
        }
        let mut name = catalogue.speak(|| msg::language_name().to_string());
        if name == msg::language_name().in_english() && language != "en" {
            name = language.into();
        }
        Ok(Self {
            name,
            switch_label: catalogue.speak(|| msg::language().to_string()),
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
