//! What needs the whole built site, and so is beyond a preprocessor.
//!
//! - [`page`] gives each page its tags for search engines and chats, and its language switch.
//! - [`unprocessed`] translates the pages that are no chapter.
//! - [`offline`] writes the manifest and the service worker.

mod offline;
mod page;
mod unprocessed;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use tera::Tera;

use super::edition::Edition;
use super::files::files_in;
use crate::settings::Settings;
use page::Page;

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Publication,
    /// The HTML alone, to be served at the root of an address.
    Preview,
}

struct Site<'a> {
    folder: &'a Path,
    editions: &'a [Edition],
    settings: Settings,
    tera: Tera,
}

/// `folder` has every edition built in it. `root` is the book's.
pub fn finish(folder: &Path, root: &Path, editions: &[Edition], purpose: Purpose) -> Result<()> {
    let mut site = Site {
        folder,
        editions,
        settings: Settings::read(&editions[0].config)?,
        tera: Tera::new(),
    };
    site.settings.offline &= purpose == Purpose::Publication;
    site.tera.add_raw_templates([
        ("head.html", include_str!("../../../templates/head.html")),
        (
            "languages.html",
            include_str!("../../../templates/languages.html"),
        ),
        (
            "sitemap.xml",
            include_str!("../../../templates/sitemap.xml"),
        ),
    ])?;
    if let Some(picture) = &site.settings.picture {
        site.image_size(picture)?;
    }

    let mut addresses = Vec::new();
    for edition in editions {
        let home = folder.join(&edition.folder);
        unprocessed::translate(&home, root, edition)?;
        let files = site.files_of(edition)?;
        for file in files.iter().filter(|file| file.ends_with(".html")) {
            if let Some(page) = Page::read(&site, edition, file) {
                addresses.extend(page.canonical());
                fs::write(home.join(file), page.finished()?)?;
            }
        }
        if purpose == Purpose::Preview {
            offline::retire(&home)?;
        } else if site.settings.offline {
            offline::add(&site, edition)?;
        }
    }
    site.add_sitemap(&addresses)
}

impl Site<'_> {
    /// From the edition's folder, with `/` on every platform.
    fn files_of(&self, edition: &Edition) -> Result<Vec<String>> {
        let is_in_another = |file: &String| {
            let mut others = self.editions[1..].iter();
            edition.folder.is_empty() && others.any(|other| file.starts_with(&other.folder))
        };
        let files = files_in(&self.folder.join(&edition.folder))?.into_iter();
        let files = files.map(|file| file.to_string_lossy().replace('\\', "/"));
        Ok(files.filter(|file| !is_in_another(file)).collect())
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
