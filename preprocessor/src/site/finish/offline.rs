//! Lets a browser install a locale, and keep all of it.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::Result;
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::json;
use sha2::{Digest, Sha256};

use super::Site;
use super::page::encoded;
use crate::assets::{ASSETS, Place};
use crate::site::locale::Locale;

const WORKER: &str = "sw.js";
const MANIFEST: &str = "manifest.webmanifest";

/// Writes the manifest, and a service worker that lists every file with its hash.
pub fn add(site: &Site, locale: &Locale) -> Result<()> {
    let home = site.folder.join(&locale.folder);
    fs::write(home.join(MANIFEST), manifest(site, locale)?)?;

    let mut hashes = BTreeMap::new();
    for file in site.files_of(locale)? {
        // Hosts do not serve these, and one file that is missing would fail the whole release.
        let is_hidden = file.split('/').any(|part| part.starts_with('.')) || file == "CNAME";
        if !is_hidden && site.settings.picture.as_ref() != Some(&file) {
            let bytes = fs::read(home.join(&file))?;
            hashes.insert(address(&file, &bytes), format!("sha256-{}", digest(&bytes)));
        }
    }
    let files = serde_json::to_string_pretty(&hashes)?;
    let code = include_str!("../../../scripts/worker/keep.js");
    let release = digest(format!("{files}{code}").as_bytes());
    let worker = format!("const RELEASE = \"{release}\";\nconst FILES = {files};\n{code}");
    Ok(fs::write(home.join(WORKER), worker)?)
}

/// For a preview, whose address may once have served a published site.
pub fn retire(home: &Path) -> Result<()> {
    let code = include_str!("../../../scripts/worker/retire.js");
    Ok(fs::write(home.join(WORKER), code)?)
}

/// As a page asks for the file. The loader adds its release to a pack's name.
fn address(file: &str, bytes: &[u8]) -> String {
    let opening = String::from_utf8_lossy(&bytes[..bytes.len().min(300)]);
    let release = opening
        .split_once("from sources ")
        .and_then(|(_, rest)| rest.split_once('.'));
    let mut unlisted = ASSETS.iter().filter(|it| matches!(it.place, Place::Source));
    match release.filter(|_| unlisted.any(|asset| asset.usual_path == file)) {
        Some((release, _)) => format!("{file}?{release}"),
        None => encoded(file),
    }
}

fn digest(bytes: &[u8]) -> String {
    BASE64_STANDARD.encode(Sha256::digest(bytes))
}

fn manifest(site: &Site, locale: &Locale) -> Result<String> {
    let mut icons = Vec::new();
    for file in &site.settings.icons {
        let (width, height) = site.image_size(file)?;
        icons.push(json!({ "src": encoded(file), "sizes": format!("{width}x{height}") }));
    }
    let book = &locale.config.book;
    let manifest = json!({
        "name": book.title,
        "description": book.description,
        "lang": locale.language(),
        "start_url": "index.html",
        "scope": "./",
        "display": "minimal-ui",
        "icons": icons,
    });
    Ok(format!("{manifest:#}\n"))
}
