//! A language's tag. Translators' tools write `pt_BR` and `sr@latin`, and pages need BCP 47.

use std::sync::LazyLock;

use regex::Regex;

static NAME: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^[[:alnum:]]{1,3}([-_][[:alnum:]]+)*(@[[:alpha:]]+)?$").expect("it is valid")
});

/// A name is a folder's too, so it may hold nothing but a tag.
pub fn is_valid(name: &str) -> bool {
    NAME.is_match(name)
}

/// Such as `pt-BR` for `pt_BR`, or `sr-Latn-RS` for `sr_RS@latin`.
pub fn of(name: &str) -> String {
    let (name, modifier) = name.split_once('@').unwrap_or((name, ""));
    let mut parts = Vec::from_iter(name.split(['-', '_']));
    match modifier {
        "" => {}
        "latin" | "Latn" => parts.insert(1, "Latn"),
        "cyrillic" | "Cyrl" => parts.insert(1, "Cyrl"),
        "devanagari" => parts.insert(1, "Deva"),
        variant => parts.push(variant),
    }
    parts.join("-")
}

pub fn is_same(one: &str, other: &str) -> bool {
    of(one).eq_ignore_ascii_case(&of(other))
}

/// The language alone, such as `pt`.
pub fn primary(name: &str) -> String {
    of(name).split('-').take(1).map(str::to_lowercase).collect()
}
