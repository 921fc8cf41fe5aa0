//! What a translation must keep of its source: directives, links, markup, arguments and numbers.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use mdbook_markdown::pulldown_cmark::{Event, Options, Parser, Tag};
use regex::Regex;
use rspolib::POEntry;

use super::plural::PluralRule;
use super::po;

static ARGUMENT: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\{([^{}]*?)(?::,)?\}").expect("it is valid"));

/// A mark between thousands, in any language.
static THOUSANDS: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"[,.'’٬\u{a0}\u{202f}]([0-9]{3})").expect("it is valid"));

/// A number, or a run of them such as `3 1 2` or `3×4`, which is a board or its shape.
static NUMBERS: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"[0-9]+(?:[ /×_-]+[0-9]+)*").expect("it is valid"));

/// How an entry's translation departs from its source, if it does.
pub fn change_in(entry: &POEntry, rule: &PluralRule) -> Option<String> {
    let forms = Some(po::forms(entry)).filter(|_| po::is_usable(entry))?;
    let count = rule.form_count;
    if entry.msgid_plural.is_some() && forms.len() != count {
        return Some(format!(
            "needs a text for each of the {count} forms in `Plural-Forms`"
        ));
    }
    forms.iter().enumerate().find_map(|(at, form)| {
        let is_in_words =
            entry.msgid_plural.is_some() && rule.is_rare(at) && !form.contains("{count");
        if is_in_words {
            let source = entry.msgid.replace("{count:,}", "").replace("{count}", "");
            return change(&source, form);
        }
        change(&entry.msgid, form)
    })
}

/// A translation may add a number, as where the source spells one out.
fn change(source: &str, translation: &str) -> Option<String> {
    let (source, translation) = (Facts::of(source), Facts::of(translation));
    // A translation has a number if any way of reading it has. With marks for spaces, `10 000` is
    // one number, and `1880 15` is two.
    let text = &translation.text;
    let readings = [
        text.clone(),
        text.chars().map(plain).collect(),
        text.replace(char::is_whitespace, ","),
    ];
    let kept = BTreeSet::from_iter(readings.iter().flat_map(|text| numbers(text)));
    let lost_numbers = numbers(&source.text)
        .into_iter()
        .filter(|it| !kept.contains(it));
    let lost_numbers = lost_numbers.map(|number| format!("the number {number}"));
    let mut lost = surplus(&source.exact, &translation.exact);
    lost.extend(lost_numbers);
    let gained = surplus(&translation.exact, &source.exact);
    let clauses: Vec<String> = [("loses", lost), ("adds", gained)]
        .iter()
        .filter(|(_, facts)| !facts.is_empty())
        .map(|(verb, facts)| format!("{verb} {}", facts.join(", ")))
        .collect();
    (!clauses.is_empty()).then(|| clauses.join(", and "))
}

#[derive(Default)]
struct Facts {
    /// Each is described in words. They may come in any order.
    exact: Vec<String>,
    text: String,
}

impl Facts {
    fn of(markdown: &str) -> Self {
        let mut facts = Self::default();
        let mut text = String::new();
        for event in Parser::new_ext(markdown, Options::ENABLE_OLD_FOOTNOTES) {
            match event {
                Event::Text(part) => text += &part,
                // As "2. Schritt" seems to be.
                Event::Start(Tag::List(Some(number))) => text += &format!("{number}. "),
                other => facts.exact.extend(markup(&other)),
            }
        }
        // A bar parts a table's cells, and a strip's captions.
        facts
            .exact
            .extend(text.matches('|').map(|_| "a bar".into()));
        facts
            .exact
            .extend(markdown.trim().matches('\n').map(|_| "a line break".into()));
        let arguments = ARGUMENT.captures_iter(markdown);
        let arguments: BTreeSet<_> = arguments.map(|it| format!("{{{}}}", &it[1])).collect();
        facts.exact.extend(arguments);
        facts.text = text;
        facts
    }
}

fn numbers(text: &str) -> BTreeSet<String> {
    let text = THOUSANDS.replace_all(text, "$1");
    NUMBERS
        .find_iter(&text)
        .map(|it| it.as_str().into())
        .collect()
}

/// Other ways to write a digit, or the sign between two.
fn plain(character: char) -> char {
    match character {
        '٠'..='٩' | '۰'..='۹' | '０'..='９' => char::from(b'0' + character as u8 % 16),
        '‐'..='—' => '-',
        'x' => '×',
        _ => character,
    }
}

fn markup(event: &Event) -> Option<String> {
    match event {
        Event::Code(code) => Some(format!("`{code}`")),
        Event::Html(html) | Event::InlineHtml(html) => Some(html.trim().into()),
        Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
            Some(format!("the link to {dest_url}"))
        }
        Event::HardBreak => Some("the mark before a line break".into()),
        Event::FootnoteReference(name) => Some(format!("the footnote [^{name}]")),
        Event::Start(Tag::CodeBlock(_)) => Some("a block of code".into()),
        Event::Start(Tag::Heading { .. }) => Some("a heading's mark".into()),
        _ => None,
    }
}

/// Those of `these` that `those` has fewer of.
fn surplus(these: &[String], those: &[String]) -> Vec<String> {
    let mut left = these.to_vec();
    for fact in those {
        if let Some(at) = left.iter().position(|it| it == fact) {
            left.remove(at);
        }
    }
    left
}
