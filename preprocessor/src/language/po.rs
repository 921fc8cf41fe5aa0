//! Where a book's `.po` files are, and what they hold.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use mdbook_preprocessor::config::Config;
use rspolib::{POEntry, POFile};

/// From the book's root. mdbook-i18n-helpers has a setting for it.
pub fn folder(config: &Config) -> PathBuf {
    let setting = config.get("preprocessor.gettext.po-dir").ok().flatten();
    setting.unwrap_or_else(|| "po".into())
}

pub fn path(config: &Config, language: &str) -> PathBuf {
    folder(config).join(format!("{language}.po"))
}

pub fn book_language(config: &Config) -> &str {
    config.book.language.as_deref().unwrap_or("en")
}

/// Such as `de` or `zh-CN`. A tag names a folder too, so it may hold nothing else.
pub fn is_language_tag(text: &str) -> bool {
    let mut parts = text.split(['-', '_']);
    let is_code = |part: &str| !part.is_empty() && part.bytes().all(|c| c.is_ascii_alphanumeric());
    parts.next().is_some_and(|it| is_code(it) && it.len() <= 3) && parts.all(is_code)
}

/// The languages that have a file, in order.
pub fn languages(root: &Path, config: &Config) -> Vec<String> {
    let files = fs::read_dir(root.join(folder(config)))
        .into_iter()
        .flatten();
    let mut languages: Vec<String> = files
        .flatten()
        .filter_map(|file| Some(file.file_name().to_str()?.strip_suffix(".po")?.into()))
        .filter(|language: &String| is_language_tag(language))
        .collect();
    languages.sort();
    languages
}

/// None if there is no such file.
pub fn read(root: &Path, path: &Path) -> Result<Option<POFile>> {
    if !root.join(path).exists() {
        return Ok(None);
    }
    let text = fs::read_to_string(root.join(path)).map_err(Into::into);
    let file = text.and_then(|text| parse(&text));
    file.map(Some)
        .with_context(|| format!("cannot read {}", path.display()))
}

/// The program's own words in this language, without the guide's prose.
pub fn built_in(language: &str) -> Result<Option<POFile>> {
    let Some(text) = sliding_translations::for_language(language) else {
        return Ok(None);
    };
    let mut file = parse(text)?;
    file.entries.retain(|entry| entry.msgctxt.is_some());
    Ok(Some(file))
}

pub fn parse(text: &str) -> Result<POFile> {
    // The parser panics on this slip, where it reports the others.
    let has_lone_quote = |line: &str| line.matches('"').count() == 1 && !line.starts_with("# ");
    let is_comment = |line: &str| line.starts_with("#.") || line.starts_with("#:");
    let mut lines = text.lines().map(str::trim);
    if let Some(at) = lines.position(|line| has_lone_quote(line) && !is_comment(line)) {
        bail!("line {} has only one quotation mark", at + 1);
    }
    Ok(rspolib::pofile(text)?)
}

/// Lines are left unwrapped: the library drops the `#` from a comment that it wraps.
pub fn to_text(mut file: POFile) -> String {
    let entries = std::mem::take(&mut file.entries).into_iter();
    let entries = entries.map(|entry| entry.to_string_with_wrapwidth(usize::MAX));
    Vec::from_iter([file.to_string()].into_iter().chain(entries)).join("\n")
}

/// An entry's translation, in each of its plural forms.
pub fn forms(entry: &POEntry) -> &[String] {
    match &entry.msgid_plural {
        Some(_) => &entry.msgstr_plural,
        None => entry.msgstr.as_slice(),
    }
}

/// A fuzzy entry is one whose source has changed since it was translated.
pub fn is_usable(entry: &POEntry) -> bool {
    has_translation(entry) && !entry.fuzzy() && !entry.obsolete
}

pub fn has_translation(entry: &POEntry) -> bool {
    !forms(entry).is_empty() && forms(entry).iter().all(|form| !form.trim().is_empty())
}

pub fn context(entry: &POEntry) -> &str {
    entry.msgctxt.as_deref().unwrap_or_default()
}
