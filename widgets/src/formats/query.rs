//! Query strings: the one text format of setups, links, stored data and the engine's messages.
//!
//! A value that has fields of its own stands in brackets, as in `past=(at=3&row=yes)`, so that no
//! text is escaped twice.

use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, utf8_percent_encode};

/// Commas and slashes are not among these, so that a board can be read in a link.
const ESCAPED: &AsciiSet = &CONTROLS
    .add(b' ')
    .add(b'#')
    .add(b'%')
    .add(b'&')
    .add(b'(')
    .add(b')')
    .add(b'+')
    .add(b'=');

/// Named fields, in order. A key may be repeated.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Query(Vec<Field>);

#[derive(Clone, Debug, PartialEq)]
struct Field {
    key: String,
    value: String,
    /// Whether the value is the text of another query.
    is_nested: bool,
}

impl Query {
    /// Reads any text, with or without a leading `?`.
    pub fn decode(text: &str) -> Self {
        let mut depth = 0_usize;
        let ends_field = |character| {
            match character {
                '(' => depth += 1,
                ')' => depth = depth.saturating_sub(1),
                _ => {}
            }
            character == '&' && depth == 0
        };
        let fields = text.trim_start_matches('?').split(ends_field);
        let fields = fields.filter(|field| !field.is_empty());
        Self(fields.map(Field::decode).collect())
    }

    /// The text, with no leading `?`. Keys are our own, and need no escaping.
    pub fn encode(&self) -> String {
        let mut text = String::new();
        for field in &self.0 {
            let separator = if text.is_empty() { "" } else { "&" };
            text.extend([separator, &field.key, "="]);
            if field.is_nested {
                text.extend(["(", &field.value, ")"]);
            } else {
                text.extend(utf8_percent_encode(&field.value, ESCAPED));
            }
        }
        text
    }

    /// Each key and its value.
    pub fn fields(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|field| (&*field.key, &*field.value))
    }

    /// The values of a key that may be repeated.
    pub fn all<'a>(&'a self, key: &str) -> impl Iterator<Item = &'a str> {
        let fields = self.fields().filter(move |(other, _)| *other == key);
        fields.map(|(_, value)| value)
    }

    /// The first value of a key.
    pub fn get(&self, key: &str) -> Option<&str> {
        self.all(key).next()
    }

    /// Whether the key is there, whatever its value.
    pub fn has(&self, key: &str) -> bool {
        self.get(key).is_some()
    }

    /// Replaces any values of this key.
    pub fn set(&mut self, key: &str, value: &str) {
        self.remove(key);
        self.push(key, value.into(), false);
    }

    /// Takes out every value of this key.
    pub fn remove(&mut self, key: &str) {
        self.0.retain(|field| field.key != key);
    }

    pub(super) fn push(&mut self, key: &str, value: String, is_nested: bool) {
        self.0.push(Field {
            key: key.into(),
            value,
            is_nested,
        });
    }

    pub(super) fn append(&mut self, other: Self) {
        self.0.extend(other.0);
    }
}

impl Field {
    fn decode(text: &str) -> Self {
        let (key, value) = text.split_once('=').unwrap_or((text, ""));
        let nested = value.strip_prefix('(').and_then(|it| it.strip_suffix(')'));
        Self {
            key: unescape(key),
            value: nested.map_or_else(|| unescape(value), String::from),
            is_nested: nested.is_some(),
        }
    }
}

fn unescape(text: &str) -> String {
    let spaced = text.replace('+', " ");
    percent_decode_str(&spaced).decode_utf8_lossy().into()
}
