//! One language of a book: its own `.po` file, over any that the program has built in.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::{Result, ensure};
use mdbook_core::utils::escape_html_attribute;
use mdbook_preprocessor::config::{Config, TextDirection};
use rspolib::POFile;
use sliding_words::translation::{self, ATTRIBUTES, COUNTS, Translation};
use sliding_words::{Pack, msg, with_language};

use super::messages::{self, FIGURE, THEME};
use super::{bidi, facts, po};
use crate::terminal::{self, Quota};

#[derive(Default)]
pub struct Catalogue {
    /// The book's own text.
    prose: BTreeMap<String, String>,
    theme: BTreeMap<String, String>,
    figures: Vec<Packed>,
    /// False if the figures stay in English, but for the marks in their numbers.
    pub has_figures: bool,
    pub is_right_to_left: bool,
}

/// A part of the figures' translation, and the smallest pack that needs it.
type Packed = (Option<Pack>, String);

impl Catalogue {
    /// For the language that `config` has.
    pub fn load(root: &Path, config: &Config) -> Result<Self> {
        let language = po::book_language(config);
        let path = po::path(root, config, language);
        let mut own = po::read(root, &path, language)?;
        if let Some(file) = &mut own {
            drop_changed_facts(file, &path, config)?;
        }
        let files: Vec<POFile> = po::built_in(language)?.into_iter().chain(own).collect();

        let singulars = |context| {
            let found = usable(&files, context).into_iter();
            found.map(|(id, (_, forms))| (id.into(), forms[0].trim().into()))
        };
        let mut messages = usable(&files, FIGURE).into_keys();
        let is_right_to_left = config.book.realized_text_direction() == TextDirection::RightToLeft;
        Ok(Self {
            prose: singulars("").collect(),
            theme: singulars(THEME).collect(),
            figures: figures(&files, language, is_right_to_left)?,
            has_figures: messages.any(|text| !messages::is_sample_number(text)),
            is_right_to_left,
        })
    }

    pub fn has_prose(&self) -> bool {
        !self.prose.is_empty()
    }

    /// Runs `work` with the figures' messages in this language.
    pub fn speak<T>(&self, work: impl FnOnce() -> T) -> T {
        let packed: String = self.figures.iter().map(|(_, part)| &**part).collect();
        // Leaked, as it is in the browser. A build does this only a few times.
        with_language(Box::leak(Box::new(Translation::unpack(&packed))), work)
    }

    /// A passage's translation, or else the passage.
    pub fn passage<'a>(&'a self, text: &'a str) -> &'a str {
        self.prose.get(text).map_or(text, String::as_str)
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

/// The translations in one context, by their source, each with its file's place and its forms. A
/// later file's replace an earlier one's.
fn usable<'a>(files: &'a [POFile], context: &str) -> BTreeMap<&'a str, (usize, &'a [String])> {
    let mut found = BTreeMap::new();
    for (place, file) in files.iter().enumerate() {
        for entry in &file.entries {
            if po::context(entry) == context && po::is_usable(entry) {
                found.insert(entry.msgid.as_str(), (place, po::forms(entry)));
            }
        }
    }
    found
}

/// Empty if all is as in English.
fn figures(files: &[POFile], language: &str, is_right_to_left: bool) -> Result<Vec<Packed>> {
    // Each file has its own rule for plurals, and a page has one. So a page's form is a choice of
    // one form from each file.
    let rules: Vec<_> = files.iter().map(po::plural_rule).collect::<Result<_>>()?;
    let mut choices: Vec<Vec<u64>> = Vec::new();
    let plurals = translation::pack_plurals((0..COUNTS).map(|count| {
        let choice = Vec::from_iter(rules.iter().flat_map(|rule| rule.form(count)));
        if !choices.contains(&choice) {
            choices.push(choice.clone());
        }
        choices.iter().take_while(|it| **it != choice).count() as u8
    }));

    let translated = usable(files, FIGURE);
    let mut parts = Vec::new();
    for (pack, section) in msg::SECTIONS {
        for &template in section.templates {
            let (text, plural) = template.forms();
            let mut forms = match translated.get(text) {
                Some(&(place, forms)) if plural.is_some() && forms.len() > 1 => {
                    let form = |choice: &Vec<u64>| forms[choice[place] as usize].clone();
                    choices.iter().map(form).collect()
                }
                Some((_, forms)) => vec![forms[0].clone()],
                None => {
                    Vec::from_iter(messages::sample_number(text, language).filter(|it| it != text))
                }
            };
            if is_right_to_left && !messages::is_sample_number(text) {
                forms
                    .iter_mut()
                    .for_each(|it| *it = bidi::message(text, it));
            }
            parts.extend((!forms.is_empty()).then(|| (pack, translation::pack(template, &forms))));
        }
    }
    if !parts.is_empty() {
        parts.insert(0, (Some(Pack::Core), plurals));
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
    let rule = po::plural_rule(file)?;
    let mut faults = Quota::default();
    file.entries.retain(|entry| {
        let Some(change) = facts::change_in(entry, &rule) else {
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
