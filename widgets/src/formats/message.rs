//! A message as it is stored or sent: the name of its catalogue entry, and its values. It is shown
//! in the words of whichever page and release loads it.

use sliding_phrase::Phrase;
use sliding_words::{Message, catalogue};

use super::codec::Fields;
use super::query::Query;

impl Fields for Message {
    fn from_fields(fields: &Query) -> Option<Self> {
        Phrase::from_fields(fields).map(Self::from)
    }

    fn to_fields(&self) -> Query {
        Phrase::from(self.clone()).to_fields()
    }
}

impl Fields for Phrase {
    fn from_fields(fields: &Query) -> Option<Self> {
        let number = fields.value("number").map(Self::Number);
        if let Some(plain) = number.or(fields.value("text").map(Self::Verbatim)) {
            return Some(plain);
        }
        let parts = fields.value("part")?;
        // An entry that has left the catalogue is still a message, so a refusal still stands.
        Some(
            match catalogue::storable().find(|(name, _)| Some(*name) == fields.get("entry")) {
                Some((_, template)) => Self::Filled(template, parts),
                None => Self::Sequence(parts),
            },
        )
    }

    fn to_fields(&self) -> Query {
        let fields = Query::default();
        match self {
            Self::Filled(template, values) => {
                let entry = catalogue::storable().find(|(_, other)| other == template);
                debug_assert!(entry.is_some(), "{template:?} cannot be stored");
                let name = entry.map(|(name, _)| name.to_string());
                fields.with("entry", &name).with("part", values)
            }
            Self::Sequence(parts) => fields.with("part", parts),
            Self::Number(number) => fields.with("number", number),
            Self::Verbatim(text) => fields.with("text", text),
        }
    }
}
