//! A `sliding` fence: its `key: value` lines are options, and the rest is its board.

use std::ops::Range;

use crate::book::diagnostic::Diagnostic;
use crate::spelling::nearest;

pub struct Fence {
    /// The word after `sliding`.
    pub kind: String,
    /// The opening line, with the backticks.
    pub heading: Range<usize>,
    pub lines: Vec<Line>,
}

pub struct Line {
    /// Without the prefix of the list or quote that the fence is in.
    pub text: String,
    pub span: Range<usize>,
}

/// One option, as a fence gives it.
pub struct Setting<'a> {
    pub key: &'a str,
    pub value: &'a str,
    pub span: &'a Range<usize>,
}

/// A fence's lines, sorted into options and board.
#[derive(Default)]
pub struct Body<'a> {
    pub settings: Vec<Setting<'a>>,
    pub board: Vec<&'a Line>,
    /// How many of the board's lines come before each blank line.
    breaks: Vec<usize>,
}

impl Fence {
    /// Sorts the lines, given the `known` options. Also gives an error for each bad option.
    pub fn split(&self, known: &[&str]) -> (Body<'_>, Vec<Diagnostic>) {
        let mut body = Body::default();
        let mut errors = Vec::new();
        for line in &self.lines {
            if line.text.trim().is_empty() {
                body.breaks.push(body.board.len());
                continue;
            }
            if let Err(error) = body.add(line, known) {
                errors.push(error);
            }
        }
        (body, errors)
    }

    /// The error for a fence that was left open. `written` is all its text, from the backticks on.
    ///
    /// Such a fence takes in the prose after it, up to the chapter's end or the next fence's close.
    pub fn unclosed(&self, written: &str) -> Option<Diagnostic> {
        let mark = written.chars().next()?;
        let marks = written.strip_suffix(written.trim_start_matches(mark))?;
        let has_close = written.trim_end().ends_with(marks);
        let opens_fence = |line: &Line| line.text.trim_start().starts_with(marks);
        if has_close && !self.lines.iter().any(opens_fence) {
            return None;
        }
        let error = Diagnostic::error("this fence is never closed", &self.heading);
        Some(error.with_help(format!("end it with a line of {marks}")))
    }
}

impl Line {
    fn as_setting(&self) -> Option<Setting<'_>> {
        let (key, value) = self.text.split_once(':')?;
        let key = key.trim();
        let is_key = key.starts_with(char::is_alphabetic)
            && key.chars().all(|c| c.is_alphanumeric() || "-_".contains(c));
        is_key.then_some(Setting {
            key,
            value: value.trim(),
            span: &self.span,
        })
    }

    fn first_word(&self) -> &str {
        self.text
            .trim()
            .split([' ', '='])
            .next()
            .unwrap_or_default()
    }
}

impl<'a> Body<'a> {
    pub fn setting(&self, key: &str) -> Option<&Setting<'a>> {
        self.settings.iter().find(|setting| setting.key == key)
    }

    pub fn value(&self, key: &str) -> Option<&'a str> {
        self.setting(key).map(|setting| setting.value)
    }

    pub fn board_text(&self) -> String {
        let lines: Vec<&str> = self.board.iter().map(|line| line.text.as_str()).collect();
        lines.join("\n")
    }

    /// The board's lines, in the paragraphs that blank lines make of them.
    pub fn paragraphs(&self) -> impl Iterator<Item = &[&'a Line]> {
        let starts = [0].into_iter().chain(self.breaks.iter().copied());
        let ends = self.breaks.iter().copied().chain([self.board.len()]);
        let paragraphs = starts.zip(ends).map(|(start, end)| &self.board[start..end]);
        paragraphs.filter(|lines| !lines.is_empty())
    }

    pub fn board_span(&self) -> Option<Range<usize>> {
        Some(self.board.first()?.span.start..self.board.last()?.span.end)
    }

    fn add(&mut self, line: &'a Line, known: &[&str]) -> Result<(), Diagnostic> {
        if let Some(setting) = line.as_setting() {
            return self.add_setting(setting, known);
        }
        if let Some(key) = nearest(line.first_word(), known) {
            let error = Diagnostic::error("this option has no colon", &line.span);
            return Err(error.with_help(format!("write `{key}: …`")));
        }
        self.board.push(line);
        Ok(())
    }

    fn add_setting(&mut self, setting: Setting<'a>, known: &[&str]) -> Result<(), Diagnostic> {
        let key = setting.key;
        if !known.contains(&key) {
            return Err(Diagnostic::unknown("option", key, known, setting.span));
        }
        if self.setting(key).is_some() {
            let error = Diagnostic::error(format!("`{key}` is given twice"), setting.span);
            return Err(error.with_help("keep one of them"));
        }
        self.settings.push(setting);
        Ok(())
    }
}
