//! The catalogue's entries, and how they are written out.
#![cfg(test)]

use std::borrow::Cow;
use std::collections::{BTreeSet, HashSet};

use sliding_phrase::{Language, Template};
use sliding_words::{Message, msg, translation, with_language};

fn templates() -> impl Iterator<Item = Template> {
    let sections = msg::SECTIONS.into_iter();
    sections.flat_map(|(_, section)| section.templates).copied()
}

fn placeholders(text: &str) -> BTreeSet<&str> {
    let insides = text
        .split('{')
        .skip(1)
        .map(|rest| rest.split_once('}').unwrap().0);
    insides
        .map(|inside| inside.strip_suffix(":,").unwrap_or(inside))
        .collect()
}

#[test]
fn every_text_uses_exactly_its_arguments() {
    for template in templates() {
        let (text, plural) = template.forms();
        let arguments: BTreeSet<&str> = template.arguments().split_whitespace().collect();
        let mut used = placeholders(text);
        if let Some(plural) = plural {
            assert_eq!(used, placeholders(plural), "{template:?}");
            used.insert("count");
        }
        assert_eq!(used, arguments, "{template:?}");
    }
}

#[test]
fn no_two_entries_have_the_same_text() {
    let mut texts = HashSet::new();
    for template in templates() {
        let (text, _) = template.forms();
        assert!(texts.insert(text), "{text:?} is there twice");
    }
}

#[test]
fn no_text_has_a_space_at_its_edge_for_a_translators_tools_to_trim() {
    for template in templates() {
        let (text, _) = template.forms();
        assert_eq!(text, text.trim());
    }
}

#[test]
fn no_two_entries_have_the_same_key_in_a_packed_translation() {
    let mut keys = HashSet::new();
    for template in templates() {
        let is_new = keys.insert(translation::key(template));
        assert!(is_new, "reword {template:?}: its hash is another entry's");
    }
}

/// Has its own word order, three plural forms, and a dot for thousands.
struct Foreign;

impl Language for Foreign {
    fn text(&self, _: Template, count: u64) -> Cow<'_, str> {
        ["{bound} > nil", "{bound} > one", "{bound} > {count:,}"][count.min(2) as usize].into()
    }

    fn grouped(&self, number: u64) -> String {
        sliding_phrase::English.grouped(number).replace(',', ".")
    }
}

#[test]
fn a_language_chooses_word_order_plurals_and_numbers() {
    let messages = [0, 1, 1200].map(|count| msg::a_route_and_bound(count, 7));
    let foreign = with_language(&Foreign, || messages.each_ref().map(Message::to_string));
    assert_eq!(foreign, ["7 > nil", "7 > one", "7 > 1.200"]);
    assert_eq!(
        messages[1].to_string(),
        "A route of 1 move. None has fewer than 7."
    );
    assert_eq!(
        messages[2].to_string(),
        "A route of 1,200 moves. None has fewer than 7."
    );
}

#[test]
fn an_arguments_braces_stay_text() {
    let message = msg::written_route(Message::of("{moves}"), "{heading}".into());
    assert_eq!(message.to_string(), "{moves}: {heading}");
}
