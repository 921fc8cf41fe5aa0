//! Lists of phrases. What stands between the items is in the catalogue too.

use crate::phrase::Phrase;

crate::catalogue! {
    LISTS: Phrase;

    /// Only what stands between the two is used, here and in the next two entries.
    two_items(one: Phrase, next: Phrase) = "{one}, {next}";
    two_clauses(one: Phrase, next: Phrase) = "{one}; {next}";
    two_sentences(one: Phrase, next: Phrase) = "{one} {next}";
    list_and(items: Phrase, last: Phrase) = "{items} and {last}";
    list_or(items: Phrase, last: Phrase) = "{items} or {last}";
    list_more(count: usize) = "{count} more";
}

/// The most items that a list names before it says "and 12 more".
const MOST_NAMED: usize = 16;

/// A message that shows how two things are joined. A bare separator would not do, as translators'
/// tools trim spaces, and take an empty text for a missing one.
pub type Pair = fn(Phrase, Phrase) -> Phrase;

/// What a pair has between its two things.
pub fn separator(pair: Pair) -> Phrase {
    pair(Phrase::Sequence(Vec::new()), Phrase::Sequence(Vec::new()))
}

/// The items, with a separator between each two.
pub fn joined(items: Vec<Phrase>, pair: Pair) -> Phrase {
    let mut parts = Vec::new();
    for item in items {
        if !parts.is_empty() {
            parts.push(separator(pair));
        }
        parts.push(item);
    }
    Phrase::Sequence(parts)
}

/// Whole sentences, one after another.
pub fn sentences(sentences: Vec<Phrase>) -> Phrase {
    joined(sentences, two_sentences)
}

/// "3, 5 and 8", cut short when there are many.
pub fn all_of(items: &mut dyn ExactSizeIterator<Item = Phrase>) -> Phrase {
    list(items, list_and)
}

/// "3, 5 or 8", cut short when there are many.
pub fn one_of(items: &mut dyn ExactSizeIterator<Item = Phrase>) -> Phrase {
    list(items, list_or)
}

fn list(items: &mut dyn ExactSizeIterator<Item = Phrase>, with_last: Pair) -> Phrase {
    let unnamed = items.len().saturating_sub(MOST_NAMED);
    let mut named: Vec<Phrase> = items.take(MOST_NAMED).collect();
    if unnamed > 0 {
        named.push(list_more(unnamed));
    }
    let last = named.pop().unwrap_or(Phrase::Sequence(Vec::new()));
    if named.is_empty() {
        return last;
    }
    with_last(joined(named, two_items), last)
}
