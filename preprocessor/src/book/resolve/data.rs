//! Fences whose content is made from data: a TOML file, or the wrong rules' scores.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::Path;

use anyhow::{Context, Result, anyhow};
use serde::Deserialize;
use toml::Spanned;

use crate::book::diagnostic::Diagnostic;
use crate::book::kinds::{DataKind, Field};
use crate::book::syntax::Fence;

pub struct Data<'a> {
    pub kind: &'static DataKind,
    /// Each has every field of its kind. The wrong rules are built in, and have no entries.
    pub entries: Vec<Entry>,
    pub file: Option<&'a str>,
    pub caption: Option<&'a str>,
    /// Where to report a problem with the entries: the `file` line, or else the heading.
    pub span: &'a Range<usize>,
}

type Entry = BTreeMap<&'static str, String>;

/// An entry as it is written, before its fields are checked.
type Table = Spanned<BTreeMap<Spanned<String>, String>>;

/// An offset in a data file, and what is wrong there.
type Fault = (usize, String);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    entry: Vec<Table>,
}

/// Checks the fence and reads its file, which is named from the folder `root`.
pub fn resolve<'a>(
    kind: &'static DataKind,
    fence: &'a Fence,
    root: &Path,
) -> Result<Data<'a>, Vec<Diagnostic>> {
    let (body, mut errors) = fence.split(kind.options);
    for line in &body.board {
        let message = format!("`{}` takes no board", kind.name);
        errors.push(Diagnostic::error(message, &line.span));
    }
    if !errors.is_empty() {
        return Err(errors);
    }
    let file = body.value("file");
    let span = body.setting("file").map_or(&fence.heading, |it| it.span);
    let entries =
        read(kind, root, file).map_err(|error| Diagnostic::error(format!("{error:#}"), span))?;
    Ok(Data {
        kind,
        entries,
        file,
        caption: body.value("caption"),
        span,
    })
}

fn read(kind: &DataKind, root: &Path, file: Option<&str>) -> Result<Vec<Entry>> {
    if kind.fields.is_empty() {
        return Ok(Vec::new());
    }
    let file =
        file.context("this fence needs `file`: a TOML file, named from the folder of book.toml")?;
    let text =
        std::fs::read_to_string(root.join(file)).with_context(|| format!("cannot read {file}"))?;
    let entries = match toml::from_str::<File>(&text) {
        Ok(data) => data.entry.iter().map(|table| entry(kind, table)).collect(),
        Err(error) => Err((error.span().unwrap_or(0..0).start, error.message().into())),
    };
    entries.map_err(|(offset, message)| {
        let line = text[..offset].matches('\n').count() + 1;
        anyhow!("{file}, line {line}: {message}")
    })
}

fn entry(kind: &DataKind, table: &Table) -> Result<Entry, Fault> {
    let names: Vec<&str> = kind.fields.iter().map(|(name, _)| *name).collect();
    let mut entry = Entry::new();
    for (key, text) in table.get_ref() {
        let Some(&(name, field)) = kind.fields.iter().find(|(name, _)| name == key.get_ref())
        else {
            let message = format!("unknown field `{key}`, expected `{}`", names.join("`, `"));
            return Err((key.span().start, message));
        };
        if field == Field::Id && !is_anchor(text) {
            let message = "an `id` is one word, with no brackets or backslash";
            return Err((key.span().start, message.into()));
        }
        let text = match field {
            Field::Markdown => text.clone(),
            _ => Vec::from_iter(text.split_whitespace()).join(" "),
        };
        entry.insert(name, text);
    }
    match names.iter().find(|name| !entry.contains_key(*name)) {
        Some(name) => Err((table.span().start, format!("missing field `{name}`"))),
        None => Ok(entry),
    }
}

fn is_anchor(id: &str) -> bool {
    !id.is_empty() && !id.contains(|c: char| c.is_whitespace() || "{}<>\\".contains(c))
}
