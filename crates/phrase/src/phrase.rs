//! A sentence and its arguments, and how a language writes them out.

use std::borrow::Cow;
use std::fmt;

/// One entry of a catalogue. As in gettext, its English text is also its key.
///
/// `{name}` stands for an argument, and `{name:,}` for a number with its thousands marked.
///
/// It is one string, with a NUL before the text and another before any plural: as a struct of
/// three, the catalogue's pointers alone would add 3 KB to the bundle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Template(pub &'static str);

/// Some entries of the catalogue.
#[derive(Clone, Copy, Debug)]
pub struct Section {
    /// Each entry's text.
    pub templates: &'static [Template],
    /// For translators: each entry's name, a full stop and its comment, in the same order.
    pub notes: &'static [&'static str],
}

impl Section {
    /// Each entry, with its name.
    pub fn named(self) -> impl Iterator<Item = (&'static str, Template)> {
        let name = |note: &&'static str| split_at_byte(note, b'.').map_or("", |(name, _)| name);
        self.notes
            .iter()
            .map(name)
            .zip(self.templates.iter().copied())
    }
}

/// Something to say, not yet in any language. It displays in English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Phrase {
    /// A catalogue's entry, and a value for each of its arguments.
    Filled(Template, Vec<Phrase>),
    /// A whole number.
    Number(u64),
    /// Text that no language changes, such as a tile's face or someone's own words.
    Verbatim(String),
    /// Several, one straight after another.
    Sequence(Vec<Phrase>),
}

/// What differs between languages. The default methods are English.
pub trait Language {
    /// This template's text, in the plural form for `count`.
    fn text(&self, template: Template, count: u64) -> Cow<'_, str> {
        Cow::Borrowed(match template.forms() {
            (_, Some(plural)) if count != 1 => plural,
            (text, _) => text,
        })
    }

    /// A number with its thousands marked, as in "362,880".
    fn grouped(&self, number: u64) -> String {
        match number / 1000 {
            0 => number.to_string(),
            thousands => format!("{},{:03}", self.grouped(thousands), number % 1000),
        }
    }
}

/// The catalogue's own language.
#[derive(Clone, Copy, Debug)]
pub struct English;

impl Language for English {}

impl Phrase {
    /// The phrase in a language.
    pub fn in_language(&self, language: &dyn Language) -> String {
        let mut text = String::with_capacity(64);
        self.write(language, &mut text);
        text
    }

    fn write(&self, language: &dyn Language, output: &mut String) {
        match self {
            Self::Filled(template, values) => template.write(values, language, output),
            Self::Number(number) => output.push_str(itoa::Buffer::new().format(*number)),
            Self::Verbatim(text) => output.push_str(text),
            Self::Sequence(parts) => {
                for part in parts {
                    part.write(language, output);
                }
            }
        }
    }
}

impl Template {
    /// The arguments' names, each followed by a space.
    pub fn arguments(self) -> &'static str {
        split_at_byte(self.0, 0).map_or("", |(arguments, _)| arguments)
    }

    /// The English text, and its form for a `count` other than 1 if it has one.
    pub fn forms(self) -> (&'static str, Option<&'static str>) {
        let forms = &self.0[self.arguments().len() + 1..];
        match split_at_byte(forms, 0) {
            Some((text, plural)) => (text, Some(plural)),
            None => (forms, None),
        }
    }

    /// The phrase with these values for the arguments.
    // Not inlined: a copy at each of hundreds of uses would swell the bundle.
    #[inline(never)]
    pub fn fill<const N: usize>(self, values: [Phrase; N]) -> Phrase {
        Phrase::Filled(self, values.into())
    }

    fn write(self, values: &[Phrase], language: &dyn Language, output: &mut String) {
        let count = match self.argument("count", values) {
            Some(Phrase::Number(count)) => *count,
            _ => 1,
        };
        let text = language.text(self, count);
        let mut rest = &*text;
        while let Some((before, inside)) = split_at_byte(rest, b'{')
            && let Some((placeholder, after)) = split_at_byte(inside, b'}')
        {
            output.push_str(before);
            let (name, format) = split_at_byte(placeholder, b':').unwrap_or((placeholder, ""));
            match self.argument(name, values) {
                Some(Phrase::Number(number)) if format == "," => {
                    output.push_str(&language.grouped(*number));
                }
                Some(value) => value.write(language, output),
                None => output.extend(["{", placeholder, "}"]),
            }
            rest = after;
        }
        output.push_str(rest);
    }

    fn argument<'a>(self, wanted: &str, values: &'a [Phrase]) -> Option<&'a Phrase> {
        let mut names = self.arguments();
        for value in values {
            let (name, others) = split_at_byte(names, b' ')?;
            if name == wanted {
                return Some(value);
            }
            names = others;
        }
        None
    }
}

/// `str::split_once` is slow when built for size, and every square's label comes through here.
fn split_at_byte(text: &str, wanted: u8) -> Option<(&str, &str)> {
    let bytes = text.as_bytes();
    let mut at = 0;
    while *bytes.get(at)? != wanted {
        at += 1;
    }
    Some((&text[..at], &text[at + 1..]))
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.in_language(&English))
    }
}

impl From<u64> for Phrase {
    fn from(number: u64) -> Self {
        Self::Number(number)
    }
}

impl From<u32> for Phrase {
    fn from(number: u32) -> Self {
        Self::Number(number.into())
    }
}

impl From<usize> for Phrase {
    fn from(number: usize) -> Self {
        Self::Number(number as u64)
    }
}

impl From<&str> for Phrase {
    fn from(text: &str) -> Self {
        Self::Verbatim(text.into())
    }
}

impl From<String> for Phrase {
    fn from(text: String) -> Self {
        Self::Verbatim(text)
    }
}

/// Makes a function of each entry, and lists them all in a [`Section`]. An entry is
/// `name(argument: Type) = "text";`, with `| "plural"` after a text that depends on `count`.
#[macro_export]
macro_rules! catalogue {
    (@template $($argument:ident)*, $text:literal $($plural:literal)?) => {
        $crate::Template(
            concat!($(stringify!($argument), " ",)* "\0", $text $(, "\0", $plural)?)
        )
    };
    ($section:ident: $output:ty; $(
        $(#[doc = $doc:literal])*
        $name:ident($($argument:ident: $type:ty),*) = $text:literal $(| $plural:literal)?;
    )*) => {
        $(
            $(#[doc = $doc])*
            #[doc = concat!("```text\n", $text, "\n```")]
            pub fn $name($($argument: $type),*) -> $output {
                let template = $crate::catalogue!(@template $($argument)*, $text $($plural)?);
                template.fill([$($argument.into()),*]).into()
            }
        )*

        /// Every entry above.
        pub const $section: $crate::Section = $crate::Section {
            templates: &[$($crate::catalogue!(@template $($argument)*, $text $($plural)?)),*],
            notes: &[$(concat!(stringify!($name), "." $(, $doc)*)),*],
        };
    };
}
