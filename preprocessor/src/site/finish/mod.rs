//! What needs the whole built site, and so is beyond a preprocessor.
//!
//! - [`page`] gives each page its tags for search engines and chats, and its language switch.
//! - [`hooks`] makes those edits, and says when the theme has no place for one.
//! - [`embed`] translates the page for other sites' frames.
//! - [`offline`] writes the manifest and the service worker.

mod embed;
mod hooks;
mod offline;
mod page;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use mdbook_preprocessor::config::HtmlConfig;
use tera::Tera;

use super::files::files_in;
use super::locale::Locale;
use crate::book::template;
use crate::paths::with_slashes;
use crate::settings::Settings;
use hooks::Rewriter;
use page::Page;

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Publication,
    /// The HTML alone, to be served at the root of an address.
    Preview,
}

struct Site<'a> {
    folder: &'a Path,
    /// The folder of book.toml.
    root: &'a Path,
    locales: &'a [Locale],
    settings: Settings,
    html: HtmlConfig,
    tera: Tera,
}

/// `folder` has every locale built in it. `root` is the book's.
pub fn finish(folder: &Path, root: &Path, locales: &[Locale], purpose: Purpose) -> Result<()> {
    let mut site = Site {
        folder,
        root,
        locales,
        settings: Settings::read(&locales[0].config)?,
        html: locales[0].config.html_config().unwrap_or_default(),
        tera: Tera::new(),
    };
    site.settings.offline &= purpose == Purpose::Publication;
    site.tera.add_raw_templates([
        template!("head.html"),
        template!("languages.html"),
        template!("sitemap.xml"),
    ])?;

    let mut addresses = Vec::new();
    let mut rewriter = Rewriter::default();
    for locale in locales {
        let home = folder.join(&locale.folder);
        embed::translate(&home, locale)?;
        let files = site.files_of(locale)?;
        for file in files.iter().filter(|it| site.is_themed(it)) {
            // All that mdBook renders is UTF-8, in its name and its text.
            let Ok(html) = &fs::read_to_string(home.join(file)) else {
                continue;
            };
            let page = Page {
                site: &site,
                locale,
                file,
                html,
            };
            addresses.extend(page.canonical());
            let finished = rewriter.rewrite(file, html, &page.edits()?)?;
            fs::write(home.join(file), finished)?;
        }
        if purpose == Purpose::Preview {
            offline::retire(&home)?;
        } else if site.settings.offline {
            offline::add(&site, locale)?;
        }
    }
    site.add_sitemap(&addresses)
}

impl Site<'_> {
    /// From the locale's folder, with `/` on every platform.
    fn files_of(&self, locale: &Locale) -> Result<Vec<String>> {
        let paths = files_in(&self.folder.join(&locale.folder))?;
        let mut files = Vec::from_iter(paths.iter().map(|path| with_slashes(path)));
        // The other locales' folders are within the first one's.
        if locale.folder.is_empty() {
            files.retain(|file| {
                !self.locales[1..]
                    .iter()
                    .any(|it| file.starts_with(&it.folder))
            });
        }
        Ok(files)
    }

    /// Whether mdBook made this file from the theme's `index.hbs`. Its other pages are the table of
    /// contents, redirects, and copies of the author's own.
    fn is_themed(&self, file: &str) -> bool {
        let source = self.root.join(&self.locales[0].config.book.src).join(file);
        let redirects = &self.html.redirect;
        let is_redirect =
            redirects.contains_key(file) || redirects.contains_key(&format!("/{file}"));
        let is_other = file == "toc.html" || is_redirect || source.exists();
        file.ends_with(".html") && !is_other
    }

    fn image_size(&self, file: &str) -> Result<(u32, u32)> {
        image::image_dimensions(self.folder.join(file)).with_context(|| {
            format!("book.toml names {file}, which must be a PNG or a JPEG among the chapters")
        })
    }

    /// An author's own is left as it is.
    fn add_sitemap(&self, addresses: &[String]) -> Result<()> {
        let file = self.folder.join("sitemap.xml");
        if !addresses.is_empty() && !file.exists() {
            let mut context = tera::Context::new();
            context.insert("addresses", addresses);
            fs::write(file, self.tera.render("sitemap.xml", &context)?)?;
        }
        Ok(())
    }
}
