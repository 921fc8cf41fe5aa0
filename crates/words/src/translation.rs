//! The catalogue in another language, packed to travel in a page. The build writes its figures
//! from the same packed text as the browser does.
//!
//! A record is a hash of the English, and then each plural form. The first record is instead a
//! digit for each count below 200, which is its plural form.

use std::borrow::Cow;

use sliding_phrase::{English, Language, Template};

use crate::hash::fnv;
use crate::msg;

/// The attributes that hold the packed text: what each pack adds to the one before.
pub const ATTRIBUTES: [&str; 3] = [
    "data-sliding-words",
    "data-lesson-words",
    "data-whole-words",
];

const RECORD: char = '␞';
const FIELD: char = '␟';

/// From 100 on, gettext's plural rules repeat with each hundred.
pub const COUNTS: u64 = 200;

/// The language of a packed text. An entry that it lacks is English.
pub struct Translation {
    plural_forms: Vec<u8>,
    entries: Vec<(u32, String)>,
}

/// Three bytes tell the entries apart, as a test checks.
pub fn key(template: Template) -> u32 {
    fnv(template.0) >> 8
}

/// The first record, from the plural form of each count below [`COUNTS`].
pub fn pack_plurals(forms: impl Iterator<Item = u8>) -> String {
    forms.map(|form| char::from(b'0' + form)).collect()
}

/// One entry's record, to follow the first.
pub fn pack(template: Template, forms: &[String]) -> String {
    let mut packed = format!("{RECORD}{:x}", key(template));
    for form in forms {
        packed.push(FIELD);
        packed += &form.replace([RECORD, FIELD], "");
    }
    packed
}

impl Translation {
    /// Reads packed text. A record that is damaged is left out.
    pub fn unpack(packed: &str) -> Self {
        let mut records = packed.split(RECORD);
        let entry = |record: &str| {
            let (key, forms) = record.split_once(FIELD)?;
            Some((u32::from_str_radix(key, 16).ok()?, forms.into()))
        };
        Self {
            plural_forms: records.next().unwrap_or_default().into(),
            entries: records.filter_map(entry).collect(),
        }
    }

    fn find(&self, template: Template, count: u64) -> Option<&str> {
        let wanted = key(template);
        let (_, forms) = self.entries.iter().find(|(key, _)| *key == wanted)?;
        let like = count.min(100 + count % 100);
        let form = self.plural_forms.get(like as usize)?.checked_sub(b'0')?;
        forms.split(FIELD).take(usize::from(form) + 1).last()
    }
}

impl Language for Translation {
    fn text(&self, template: Template, count: u64) -> Cow<'_, str> {
        match self.find(template, count) {
            Some(text) => text.into(),
            None => English.text(template, count),
        }
    }

    fn grouped(&self, number: u64) -> String {
        let example = match number {
            ..10_000 => msg::four_digits(),
            _ => msg::five_digits(),
        };
        let example = sliding_phrase::Phrase::from(example).in_language(self);
        let mark = example.chars().find(|c| !c.is_ascii_digit());
        let english = English.grouped(number);
        let marked = |c: char| if c == ',' { mark } else { Some(c) };
        english.chars().filter_map(marked).collect()
    }
}
