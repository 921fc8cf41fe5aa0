//! Where a book's `.po` files are, and what they hold.

use std::collections::BTreeSet;
use std::fs::{self, DirEntry};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use mdbook_preprocessor::config::Config;
use rspolib::{POEntry, POFile};

use super::plural::{self, PluralRule};
use super::{parse, tag};
use crate::terminal;

const PLURAL_FORMS: &str = "Plural-Forms";

/// From the book's root. mdbook-i18n-helpers has a setting for it.
pub fn folder(config: &Config) -> PathBuf {
    let setting = config.get("preprocessor.gettext.po-dir").ok().flatten();
    setting.unwrap_or_else(|| "po".into())
}

/// The file of this language, however its name writes the tag, or else where one would go.
pub fn path(root: &Path, config: &Config, language: &str) -> PathBuf {
    let mut all = names(root, config).into_iter();
    let name = all.find(|name| tag::is_same(name, language));
    folder(config).join(format!("{}.po", name.as_deref().unwrap_or(language)))
}

pub fn book_language(config: &Config) -> &str {
    config.book.language.as_deref().unwrap_or("en")
}

/// The names of the `.po` files, without that ending, in order.
fn names(root: &Path, config: &Config) -> BTreeSet<String> {
    let files = fs::read_dir(root.join(folder(config)))
        .into_iter()
        .flatten();
    let name = |file: DirEntry| Some(file.file_name().to_str()?.strip_suffix(".po")?.into());
    files.flatten().filter_map(name).collect()
}

/// The languages that have a file, as its name writes them. Warns of a file that names none, and
/// fails if two name one, as `pt-BR.po` and `pt_BR.po` do.
pub fn languages(root: &Path, config: &Config) -> Result<Vec<String>> {
    let mut languages: Vec<String> = Vec::new();
    for name in names(root, config) {
        if let Some(twin) = languages.iter().find(|it| tag::is_same(it, &name)) {
            bail!("{twin}.po and {name}.po are of one language: keep one of them");
        } else if tag::is_valid(&name) {
            languages.push(name);
        } else if !name.starts_with('.') {
            terminal::warning(&format!(
                "{name}.po is left out: name it for its language's tag, as in de.po or pt_BR.po"
            ));
        }
    }
    Ok(languages)
}

/// None if there is no such file.
pub fn read(root: &Path, path: &Path, language: &str) -> Result<Option<POFile>> {
    if !root.join(path).exists() {
        return Ok(None);
    }
    let bytes = fs::read(root.join(path)).map_err(Into::into);
    let file = bytes.and_then(|bytes| parse(&bytes, language));
    file.map(Some)
        .with_context(|| format!("cannot read {}", path.display()))
}

/// The program's own words in this language, without the guide's prose.
pub fn built_in(language: &str) -> Result<Option<POFile>> {
    let Some(text) = sliding_translations::for_language(&tag::of(language)) else {
        return Ok(None);
    };
    let mut file = parse(text.as_bytes(), language)?;
    file.entries.retain(|entry| entry.msgctxt.is_some());
    Ok(Some(file))
}

/// The result has a valid rule for plurals.
pub fn parse(bytes: &[u8], language: &str) -> Result<POFile> {
    let text = str::from_utf8(bytes).or_else(|error| {
        let line = bytes[..error.valid_up_to()]
            .split(|it| *it == b'\n')
            .count();
        bail!("line {line}: this is not UTF-8, so save the file in that encoding")
    })?;
    let mut file = POFile::new("".into());
    file.entries = parse::entries(text)?;
    let is_header = |entry: &mut POEntry| entry.msgid.is_empty() && entry.msgctxt.is_none();
    for header in file.entries.extract_if(.., is_header) {
        let fields = forms(&header)[0].lines().flat_map(|it| it.split_once(':'));
        (file.metadata).extend(fields.map(|(key, value)| (key.into(), value.trim().into())));
        file.header = header.tcomment;
    }

    // For a language that msginit does not know, it leaves no rule, or the template's stand-in.
    let header = file.metadata.get(PLURAL_FORMS);
    if header.is_none_or(|it| it.is_empty() || it.contains("EXPRESSION")) {
        let known = built_in(language)?.and_then(|mut it| it.metadata.remove(PLURAL_FORMS));
        let header = known.unwrap_or(plural::ENGLISH.into());
        file.metadata.insert(PLURAL_FORMS.into(), header);
    }
    let line = text.lines().take_while(|it| !it.contains(PLURAL_FORMS));
    let rule = plural_rule(&file).with_context(|| format!("line {}", line.count() + 1))?;
    for entry in &mut file.entries {
        drop_spare_forms(&mut entry.msgstr_plural, rule.form_count);
    }
    Ok(file)
}

pub fn plural_rule(file: &POFile) -> Result<PluralRule> {
    let header = file.metadata.get(PLURAL_FORMS).map_or("", String::as_str);
    PluralRule::parse(header)
        .with_context(|| format!("`{PLURAL_FORMS}: {header}` is not a rule for plurals"))
}

/// Forms that are empty, or only repeat the one before, may be more than the rule has.
fn drop_spare_forms(forms: &mut Vec<String>, count: usize) {
    while forms.len() > count
        && matches!(&forms[..], [.., before, last] if last.is_empty() || last == before)
    {
        forms.pop();
    }
}

/// Lines are left unwrapped: the library drops the `#` from a comment that it wraps.
pub fn to_text(mut file: POFile) -> String {
    // msginit may have named another encoding, which gettext's tools would then go by.
    let encoding = "text/plain; charset=UTF-8";
    file.metadata.insert("Content-Type".into(), encoding.into());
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
