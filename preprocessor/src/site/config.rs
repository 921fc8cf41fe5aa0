//! Edits book.toml, keeping its comments, layout and line ends.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use toml_edit::{Array, Decor, DocumentMut, Item, RawString, Table, TableLike, Value, value};

use crate::assets::{Asset, Place};

pub struct Config {
    original: String,
    document: DocumentMut,
}

impl Config {
    pub fn parse(original: String) -> Result<Self> {
        let document = original.parse()?;
        Ok(Self { original, document })
    }

    /// Adds `[preprocessor.sliding]`, keeping any settings that it already has.
    pub fn add_preprocessor(&mut self) -> Result<()> {
        let renderers = self.renderers();
        ensure!(
            renderers.iter().any(|name| name == "html"),
            "this book has no HTML output, so it needs no assets: \
             just add `[preprocessor.sliding]` to book.toml"
        );
        let settings = self.table("preprocessor", "sliding")?;
        settings
            .entry("after")
            .or_insert(value(Array::from_iter(["links"])));
        // Without this list, mdBook silently skips a preprocessor that fails to start.
        settings
            .entry("renderers")
            .or_insert(value(Array::from_iter(renderers)));
        Ok(())
    }

    /// Lists the asset if it needs that and is not yet listed, and gives its path from `root`.
    pub fn add_asset(&mut self, asset: &Asset, root: &Path) -> Result<String> {
        let Place::Listed(listing) = &asset.place else {
            return Ok(format!("{}/{}", self.source_folder(), asset.usual_path));
        };
        let list = self
            .table("output", "html")?
            .entry(listing.setting)
            .or_insert(value(Array::new()))
            .as_array_mut()
            .with_context(|| format!("in book.toml, `{}` is not a list", listing.setting))?;
        let listed = list
            .iter()
            .filter_map(Value::as_str)
            .find(|path| asset.is_at(listing, root, path));
        if let Some(path) = listed {
            return Ok(path.into());
        }
        append(list, asset.usual_path);
        Ok(asset.usual_path.into())
    }

    /// The file's new text, if the edits changed anything.
    pub fn changed_text(&self) -> Option<String> {
        let text = self.document.to_string().replace("\r\n", "\n");
        if text == self.original.replace("\r\n", "\n") {
            None
        } else if self.original.contains("\r\n") {
            Some(text.replace('\n', "\r\n"))
        } else {
            Some(text)
        }
    }

    pub fn source_folder(&self) -> &str {
        let setting = self.document.get("book").and_then(|book| book.get("src"));
        setting.and_then(Item::as_str).unwrap_or("src")
    }

    /// The book's outputs. With none listed, mdBook makes HTML.
    fn renderers(&self) -> Vec<String> {
        match self.document.get("output").and_then(Item::as_table_like) {
            Some(outputs) if !outputs.is_empty() => {
                outputs.iter().map(|(name, _)| name.into()).collect()
            }
            _ => vec!["html".into()],
        }
    }

    /// The table `[outer.inner]`, made if it is not there.
    fn table(&mut self, outer: &str, inner: &str) -> Result<&mut dyn TableLike> {
        let mut implicit = Table::new();
        implicit.set_implicit(true);
        let parent = self.document.entry(outer).or_insert(Item::Table(implicit));
        let empty = if parent.is_inline_table() {
            value(toml_edit::InlineTable::new())
        } else {
            toml_edit::table()
        };
        let not_a_table = || format!("in book.toml, `{outer}.{inner}` is not a table");
        let parent = parent.as_table_like_mut().with_context(not_a_table)?;
        let child = parent.entry(inner).or_insert(empty);
        child.as_table_like_mut().with_context(not_a_table)
    }
}

/// In a list with a line to each entry, the new one gets its own, below the last one's comment.
fn append(list: &mut Array, entry: &str) {
    let text = |raw: Option<&RawString>| raw.and_then(RawString::as_str).unwrap_or("").to_string();
    let last = list.iter().last().map(Value::decor);
    let before_last = text(last.and_then(Decor::prefix));
    let after_last = text(last.and_then(Decor::suffix)) + &text(Some(list.trailing()));
    let Some((_, indent)) = before_last.rsplit_once('\n') else {
        return list.push(entry);
    };
    let Some((comment, bracket_indent)) = after_last.rsplit_once('\n') else {
        return list.push(entry);
    };
    if let Some(last) = list.iter_mut().last() {
        last.decor_mut().set_suffix("");
    }
    list.push_formatted(Value::from(entry).decorated(format!("{comment}\n{indent}"), ""));
    list.set_trailing(format!("\n{bracket_indent}"));
}
