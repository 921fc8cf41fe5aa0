//! A made-up language, for finding words that have bypassed the catalogue.

use std::borrow::Cow;

use sliding_phrase::{English, Language, Template};

/// English in full-width letters, with its own mark for thousands. Under it, any ASCII letter that
/// a reader sees would stay English in a translation.
pub struct Pseudo;

impl Language for Pseudo {
    fn text(&self, template: Template, count: u64) -> Cow<'_, str> {
        const ASCII_TO_FULL_WIDTH: u32 = 0xfee0;
        let mut is_placeholder = false;
        let mut text = String::new();
        for character in English.text(template, count).chars() {
            is_placeholder = character == '{' || (is_placeholder && character != '}');
            let full_width = char::from_u32(u32::from(character) + ASCII_TO_FULL_WIDTH);
            text.push(match full_width {
                Some(letter) if character.is_ascii_alphabetic() && !is_placeholder => letter,
                _ => character,
            });
        }
        text.into()
    }

    fn grouped(&self, number: u64) -> String {
        English.grouped(number).replace(',', "·")
    }
}
