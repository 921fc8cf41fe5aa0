//! Fences whose content is made from data: a TOML file, or the wrong rules' scores.

use std::ops::Range;
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::book::diagnostic::Diagnostic;
use crate::book::kinds::DataKind;
use crate::book::syntax::Fence;

pub struct Data<'a> {
    pub kind: DataKind,
    pub entries: Entries,
    pub file: Option<&'a str>,
    pub caption: Option<&'a str>,
    /// Where to report a problem with the entries: the `file` line, or else the heading.
    pub span: &'a Range<usize>,
}

pub enum Entries {
    Questions(Vec<Question>),
    Sources(Vec<Source>),
    Moments(Vec<Moment>),
    /// These are built in, so no file is read.
    WrongRules,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File<T> {
    entry: Vec<T>,
}

/// Plain text, put on one line.
#[derive(Deserialize, Serialize)]
#[serde(from = "String")]
pub struct Text(pub String);

impl From<String> for Text {
    fn from(text: String) -> Self {
        Self(text.split_whitespace().collect::<Vec<_>>().join(" "))
    }
}

/// A heading's anchor.
#[derive(Deserialize, Serialize)]
#[serde(try_from = "String")]
struct Id(String);

impl TryFrom<String> for Id {
    type Error = &'static str;

    fn try_from(id: String) -> Result<Self, Self::Error> {
        if id.is_empty() || id.contains(|c: char| c.is_whitespace() || "{}<>\\".contains(c)) {
            return Err("an `id` is one word, with no brackets or backslash");
        }
        Ok(Self(id))
    }
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Question {
    pub question: Text,
    /// The question's anchor, once it is translated.
    #[serde(skip_deserializing)]
    pub anchor: Option<String>,
    /// Markdown, which may hold directives.
    answer: String,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Moment {
    when: Text,
    what: Text,
    /// A link to where the fact comes from.
    source: Text,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Source {
    id: Id,
    title: Text,
    /// Markdown.
    citation: String,
    supports: Text,
}

/// A field that holds words.
pub enum Field<'a> {
    Plain(&'a mut String),
    Markdown(&'a mut String),
}

impl Entries {
    pub fn fields(&mut self) -> Vec<Field<'_>> {
        use Field::{Markdown, Plain};
        let mut fields = Vec::new();
        match self {
            Self::Questions(questions) => {
                for it in questions {
                    fields.extend([Plain(&mut it.question.0), Markdown(&mut it.answer)]);
                }
            }
            Self::Sources(sources) => {
                for it in sources {
                    fields.extend([Plain(&mut it.title.0), Markdown(&mut it.citation)]);
                    fields.push(Plain(&mut it.supports.0));
                }
            }
            Self::Moments(moments) => {
                for it in moments {
                    fields.extend([Plain(&mut it.when.0), Plain(&mut it.what.0)]);
                }
            }
            Self::WrongRules => {}
        }
        fields
    }
}

/// `root` is the folder that data files are named from.
pub fn resolve<'a>(
    kind: DataKind,
    fence: &'a Fence,
    root: &Path,
) -> Result<Data<'a>, Vec<Diagnostic>> {
    let (body, mut errors) = fence.split(kind.options());
    for line in &body.board {
        let message = format!("`{}` takes no board", kind.name());
        errors.push(Diagnostic::error(message, &line.span));
    }
    if !errors.is_empty() {
        return Err(errors);
    }

    let span = match body.setting("file") {
        Some(file) => file.span,
        None => &fence.heading,
    };
    match entries(kind, root, body.value("file")) {
        Ok(entries) => Ok(Data {
            kind,
            entries,
            file: body.value("file"),
            caption: body.value("caption"),
            span,
        }),
        Err(error) => Err(vec![Diagnostic::error(format!("{error:#}"), span)]),
    }
}

fn entries(kind: DataKind, root: &Path, file: Option<&str>) -> Result<Entries> {
    Ok(match kind {
        DataKind::Faq => Entries::Questions(read(root, file)?),
        DataKind::Sources => Entries::Sources(read(root, file)?),
        DataKind::Timeline => Entries::Moments(read(root, file)?),
        DataKind::Rules => Entries::WrongRules,
    })
}

fn read<T: DeserializeOwned>(root: &Path, file: Option<&str>) -> Result<Vec<T>> {
    let file =
        file.context("this fence needs `file`: a TOML file, named from the folder of book.toml")?;
    let text =
        std::fs::read_to_string(root.join(file)).with_context(|| format!("cannot read {file}"))?;
    let data: File<T> = toml::from_str(&text).map_err(|error| {
        let offset = error.span().map_or(0, |span| span.start);
        let line = text[..offset].matches('\n').count() + 1;
        anyhow!("{file}, line {line}: {}", error.message())
    })?;
    Ok(data.entry)
}
