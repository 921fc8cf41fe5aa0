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

/// Files that tell a host how to behave, and that it then does not serve.
const FOR_HOSTS: [&str; 9] = [
    "CNAME",
    "_headers",
    "_redirects",
    "_routes.json",
    "_worker.js",
    "netlify.toml",
    "staticwebapp.config.json",
    "vercel.json",
    "web.config",
];

/// Writes the manifest, and a service worker that lists every file with its hash or its stamp.
pub fn add(site: &Site, locale: &Locale) -> Result<()> {
    let home = site.folder.join(&locale.folder);
    fs::write(home.join(MANIFEST), manifest(site, locale)?)?;

    let mut marks = BTreeMap::new();
    for file in site.files_of(locale)? {
        // One file that is not served would fail the whole release.
        let is_hidden = |part: &str| part.starts_with('.') || FOR_HOSTS.contains(&part);
        if !file.split('/').any(is_hidden) && site.settings.picture.as_ref() != Some(&file) {
            let bytes = fs::read(home.join(&file))?;
            let stamp = stamp(&home.join(&file), &bytes)?;
            let hash = || format!("sha256-{}", digest(&bytes));
            marks.insert(address(&file, &bytes), stamp.unwrap_or_else(hash));
        }
    }
    let files = serde_json::to_string_pretty(&marks)?;
    let code = include_str!("../../../scripts/worker/keep.js");
    let release = digest(format!("{files}{code}").as_bytes());
    let worker = format!("const RELEASE = \"{release}\";\nconst FILES = {files};\n{code}");
    Ok(fs::write(home.join(WORKER), worker)?)
}

/// If the file is a page, ends its body with its own hash, and gives that. Hosts rewrite links and
/// add scripts, which changes a page's hash but leaves this, and a page that is cut short lacks it.
fn stamp(file: &Path, bytes: &[u8]) -> Result<Option<String>> {
    let is_html = file.extension().is_some_and(|it| it == "html");
    let Some(end) = memchr::memmem::rfind(bytes, b"</body>").filter(|_| is_html) else {
        return Ok(None);
    };
    let stamp = format!("{:x}", Sha256::digest(bytes))[..16].to_string();
    let element = format!("<template data-stamp=\"{stamp}\"></template>\n");
    fs::write(
        file,
        [&bytes[..end], element.as_bytes(), &bytes[end..]].concat(),
    )?;
    Ok(Some(stamp))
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
