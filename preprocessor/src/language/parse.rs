//! Reads the text of a `.po` file. rspolib's own parser panics on some slips and passes over
//! others, and a translator needs the line and the cause of each.

use std::collections::{HashMap, VecDeque};
use std::sync::LazyLock;

use anyhow::{Context, Result, bail, ensure};
use regex::Regex;
use rspolib::POEntry;

/// The mark of an obsolete or a previous text, a keyword, and the rest. Any may be missing.
static LINE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#"^(#~)?(#?\|)?\s*([^\s"]*)\s*(.*)$"#).expect("it is valid"));

static KEYWORD: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^(msgctxt|msgid|msgid_plural|msgstr|msgstr\[[0-9]+\])$").expect("it is valid")
});

/// A comment, or a keyword with the text of all its lines.
struct Field {
    line: usize,
    /// Such as `msgid`, or for a comment `#`, `#,` or `#|msgid`.
    name: String,
    text: String,
    is_obsolete: bool,
}

/// The header is among them, as the one with an empty `msgid`.
pub fn entries(text: &str) -> Result<Vec<POEntry>> {
    let mut fields = VecDeque::new();
    for (line, text) in (1..).zip(text.trim_start_matches('\u{feff}').lines()) {
        read_line(text.trim(), line, &mut fields).with_context(|| format!("line {line}"))?;
    }
    let mut entries = Vec::new();
    let mut lines = HashMap::new();
    while fields.iter().any(|field| !field.name.starts_with('#')) {
        let entry = take_entry(&mut fields)?;
        let (key, line) = ((entry.msgctxt.clone(), entry.msgid.clone()), entry.linenum);
        if !entry.obsolete
            && let Some(first) = lines.insert(key, line)
        {
            bail!("line {line}: the entry on line {first} has this `msgid` too");
        }
        entries.push(entry);
    }
    Ok(entries)
}

fn read_line(text: &str, line: usize, fields: &mut VecDeque<Field>) -> Result<()> {
    let parts = LINE.captures(text).context("it cannot be read")?;
    let (is_obsolete, is_previous) = (parts.get(1).is_some(), parts.get(2).is_some());
    let (keyword, rest) = (&parts[3], &parts[4]);
    let (name, text) = if keyword.is_empty() && rest.is_empty() {
        return Ok(());
    } else if keyword.starts_with('#') {
        let is_marked = text[1..].starts_with([',', '.', ':']);
        let (mark, comment) = text.split_at(1 + usize::from(is_marked));
        let comment = comment.strip_prefix(' ').unwrap_or(comment);
        (mark.into(), comment.into())
    } else if keyword.is_empty() {
        let last = fields.back_mut().filter(|it| it.name.contains("msg"));
        last.context("this text has no keyword before it")?.text += &unquoted(rest)?;
        return Ok(());
    } else {
        ensure!(
            KEYWORD.is_match(keyword),
            "`{keyword}` is not a keyword, such as `msgid` or `msgstr`, nor in quotation marks"
        );
        let mark = if is_previous { "#|" } else { "" };
        (format!("{mark}{keyword}"), unquoted(rest)?)
    };
    fields.push_back(Field {
        line,
        name,
        text,
        is_obsolete,
    });
    Ok(())
}

fn unquoted(quoted: &str) -> Result<String> {
    let inside = quoted.strip_prefix('"');
    let mut characters = inside.context("the text must open with `\"`")?.chars();
    let mut text = String::new();
    loop {
        let mut next = || characters.next().context("the closing `\"` is missing");
        text.push(match next()? {
            '"' => break,
            '\\' => match next()? {
                'n' => '\n',
                'r' => '\r',
                't' => '\t',
                plain @ ('"' | '\\') => plain,
                other => bail!("`\\{other}` is not an escape: write a backslash as `\\\\`"),
            },
            plain => plain,
        });
    }
    ensure!(
        characters.as_str().is_empty(),
        "more follows the closing `\"`: within a text, write it as `\\\"`"
    );
    Ok(text)
}

fn take_entry(fields: &mut VecDeque<Field>) -> Result<POEntry> {
    let mut entry = POEntry::new(fields.front().map_or(0, |field| field.line));
    let comments = fields.iter().take_while(|it| it.name.starts_with('#'));
    for Field { name, text, .. } in fields.drain(..comments.count()) {
        match (name.as_str(), &mut entry.tcomment) {
            ("#", Some(earlier)) => *earlier += &format!("\n{text}"),
            ("#", None) => entry.tcomment = Some(text),
            ("#,", _) => (entry.flags).extend(text.split(',').map(|flag| flag.trim().into())),
            ("#|msgid", _) => entry.previous_msgid = Some(text),
            // `translate` writes the others afresh.
            _ => {}
        }
    }
    entry.obsolete = fields.front().is_some_and(|field| field.is_obsolete);
    entry.msgctxt = take(fields, "msgctxt");
    entry.msgid = expect(fields, "msgid", entry.linenum)?;
    entry.msgid_plural = take(fields, "msgid_plural");
    if entry.msgid_plural.is_none() {
        entry.msgstr = Some(expect(fields, "msgstr", entry.linenum)?);
        return Ok(entry);
    }
    let forms = &mut entry.msgstr_plural;
    while forms.is_empty() || fields.front().is_some_and(|it| it.name.ends_with(']')) {
        let name = format!("msgstr[{}]", forms.len());
        forms.push(expect(fields, &name, entry.linenum)?);
    }
    Ok(entry)
}

fn take(fields: &mut VecDeque<Field>, name: &str) -> Option<String> {
    fields.front().filter(|field| field.name == name)?;
    Some(fields.pop_front()?.text)
}

/// `start` is the line of the entry.
fn expect(fields: &mut VecDeque<Field>, wanted: &str, start: usize) -> Result<String> {
    take(fields, wanted).with_context(|| match fields.front() {
        Some(Field { line, name, .. }) if name.starts_with("msgstr") => {
            format!("line {line}: this `{name}` is one too many, or stands where `{wanted}` should")
        }
        _ => format!("line {start}: this entry has no `{wanted}`"),
    })
}
