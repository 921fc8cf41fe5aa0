//! One language of a book: its own `.po` file, over any that the program has built in.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use mdbook_core::utils::escape_html_attribute;
use mdbook_preprocessor::config::Config;
use polib::catalog::Catalog;
use polib::message::Message;
use rspolib::{POEntry, POFile};
use sliding_words::translation::{self, ATTRIBUTES, Translation};
use sliding_words::{Pack, msg, with_language};

use super::messages::{FIGURE, THEME};
use super::plural::{self, PluralRule};
use super::{facts, po};
use crate::terminal::{self, Quota};

#[derive(Default)]
pub struct Catalogue {
    /// The book's own text, as mdbook-i18n-helpers takes it. None if none is translated.
    pub prose: Option<Catalog>,
    theme: BTreeMap<String, String>,
    /// Empty if the figures stay in English.
    figures: Vec<Packed>,
}

/// A part of the figures' translation, and the smallest pack that needs it.
type Packed = (Option<Pack>, String);

impl Catalogue {
    /// For the language that `config` has.
    pub fn load(root: &Path, config: &Config) -> Result<Self> {
        let language = po::book_language(config);
        let path = po::path(config, language);
        let mut own = po::read(root, &path)?;
        if let Some(file) = &mut own {
            drop_changed_facts(file, &path, config)?;
        }
        let files: Vec<POFile> = po::built_in(language)?.into_iter().chain(own).collect();

        let theme = usable(&files, THEME).into_iter();
        Ok(Self {
            prose: prose(&usable(&files, "")),
            theme: theme
                .map(|(id, forms)| (id.into(), forms[0].clone()))
                .collect(),
            figures: figures(&files).with_context(|| path.display().to_string())?,
        })
    }

    pub fn has_figures(&self) -> bool {
        !self.figures.is_empty()
    }

    /// Runs `work` with the figures' messages in this language.
    pub fn speak<T>(&self, work: impl FnOnce() -> T) -> T {
        let packed: String = self.figures.iter().map(|(_, part)| &**part).collect();
        // Leaked, as it is in the browser. A build does this only a few times.
        with_language(Box::leak(Box::new(Translation::unpack(&packed))), work)
    }

    /// A passage that is not Markdown.
    pub fn plain<'a>(&'a self, text: &'a str) -> &'a str {
        let prose = self.prose.as_ref();
        let message = prose.and_then(|prose| prose.find_message(None, text, None));
        message.and_then(|it| it.msgstr().ok()).unwrap_or(text)
    }

    pub fn theme_label<'a>(&'a self, label: &'a str) -> &'a str {
        self.theme.get(label).map_or(label, String::as_str)
    }

    /// The HTML that gives a page's scripts their words. The search index skips attributes.
    pub fn for_scripts(&self, pack: Option<Pack>) -> String {
        let holder = |attribute: &str, words: &str| {
            let words = escape_html_attribute(words);
            format!("<div hidden {attribute}=\"{words}\"></div>")
        };
        let mut html = String::new();
        if !self.theme.is_empty() {
            let pairs = serde_json::json!(Vec::from_iter(&self.theme));
            html += &holder("data-theme-words", &pairs.to_string());
        }
        for (smaller, attribute) in Pack::ALL.into_iter().zip(ATTRIBUTES) {
            let parts = self.figures.iter().filter(|(it, _)| *it == Some(smaller));
            let words: String = parts.map(|(_, part)| &**part).collect();
            if Some(smaller) <= pack && !words.is_empty() {
                html += &holder(attribute, &words);
            }
        }
        html
    }
}

/// The translations in one context, by their source. A later file's replace an earlier one's.
type Usable<'a> = BTreeMap<&'a str, &'a [String]>;

fn usable<'a>(files: &'a [POFile], context: &str) -> Usable<'a> {
    let entries = files.iter().flat_map(|file| &file.entries);
    entries
        .filter(|entry| po::context(entry) == context && po::is_usable(entry))
        .map(|entry| (entry.msgid.as_str(), po::forms(entry)))
        .collect()
}

fn prose(passages: &Usable) -> Option<Catalog> {
    let mut catalog = Catalog::new(Default::default());
    for (source, forms) in passages {
        let message = Message::build_singular()
            .with_msgid(source.to_string())
            .with_msgstr(forms[0].trim().into())
            .done();
        catalog.append_or_update(message);
    }
    (!catalog.is_empty()).then_some(catalog)
}

fn figures(files: &[POFile]) -> Result<Vec<Packed>> {
    let translated = usable(files, FIGURE);
    if translated.is_empty() {
        return Ok(Vec::new());
    }
    let header = files
        .iter()
        .rev()
        .find_map(|it| it.metadata.get("Plural-Forms"));
    let header = header.map_or(plural::ENGLISH, String::as_str);
    let rule = PluralRule::parse(header)
        .with_context(|| format!("`Plural-Forms: {header}` is not a rule for plurals"))?;
    let plurals = translation::pack_plurals(&|count| rule.form(count).unwrap_or_default());
    let mut parts = vec![(Some(Pack::Core), plurals)];
    for (pack, section) in msg::SECTIONS {
        for &template in section.templates {
            let (text, plural) = template.forms();
            let Some(forms) = translated.get(text) else {
                continue;
            };
            if plural.is_some() && forms.len() != rule.form_count {
                bail!(
                    "“{text}” needs a translation for each of the {} forms in `Plural-Forms`",
                    rule.form_count
                );
            }
            parts.push((pack, translation::pack(template, forms)));
        }
    }
    Ok(parts)
}

/// Fails if a translation changes a fact. A book that runs `mdbook-gettext` itself answers for its
/// own translations, and is only warned.
fn drop_changed_facts(file: &mut POFile, path: &Path, config: &Config) -> Result<()> {
    let only_warns = config.contains_key("preprocessor.gettext");
    let report = if only_warns {
        terminal::warning
    } else {
        terminal::error
    };
    let mut faults = Quota::default();
    file.entries.retain(|entry| {
        let Some(change) = changed_fact(entry) else {
            return true;
        };
        if faults.admit() {
            let (path, line, source) = (path.display(), entry.linenum, &entry.msgid);
            report(&format!(
                "{path}:{line}: the translation {change}\n  of: {source}"
            ));
        }
        false
    });
    faults.print_rest("faulty translations");
    ensure!(
        only_warns || faults.count == 0,
        "the book was not built, because a translation must keep its source's facts"
    );
    Ok(())
}

fn changed_fact(entry: &POEntry) -> Option<String> {
    let mut forms = po::forms(entry).iter().filter(|_| po::is_usable(entry));
    forms.find_map(|form| facts::change(&entry.msgid, form))
}
