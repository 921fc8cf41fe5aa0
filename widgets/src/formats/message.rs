//! A message as it is stored: its catalogue entries and their values, and no translation of them.
//! It is then shown in the language of whichever page loads it.

use sliding_phrase::{Phrase, Template};
use sliding_words::Message;

use super::query::Query;

pub fn save(message: &Message) -> String {
    write(Query::default(), &message.clone().into()).encode()
}

/// A text that `save` did not write is taken as it stands. Version 2 snapshots may hold sentences.
pub fn load(text: &str) -> Message {
    read(&mut Query::parse(text).fields()).map_or(Message::of(text), Message::from)
}

/// A field for the phrase, and then those of its parts.
fn write(fields: Query, phrase: &Phrase) -> Query {
    match phrase {
        Phrase::Filled(template, values) => {
            values.iter().fold(fields.with("entry", &template.0), write)
        }
        Phrase::Sequence(parts) => parts.iter().fold(fields.with("parts", &parts.len()), write),
        Phrase::Number(number) => fields.with("number", number),
        Phrase::Verbatim(text) => fields.with("text", text),
    }
}

fn read(fields: &mut dyn Iterator<Item = (&str, &str)>) -> Option<Phrase> {
    let (key, value) = fields.next()?;
    let mut parts = |count| (0..count).map(|_| read(fields)).collect::<Option<_>>();
    Some(match key {
        "entry" if value.contains('\0') => {
            // Leaked, as looking it up would bring the whole catalogue into the core pack.
            let template = Template(String::from(value).leak());
            Phrase::Filled(template, parts(template.arguments().matches(' ').count())?)
        }
        "parts" => Phrase::Sequence(parts(value.parse().ok()?)?),
        "number" => Phrase::Number(value.parse().ok()?),
        "text" => value.into(),
        _ => return None,
    })
}
