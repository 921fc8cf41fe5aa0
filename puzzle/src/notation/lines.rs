//! Tells a board's own lines from the titles, labels and borders around them.

use super::error::quoted;
use super::word::{is_delimiter, is_prose, number, words};

/// The most lines of words that are passed over above a board, and below it.
const MOST_TITLES: usize = 8;

pub(super) fn find(text: &str, notes: &mut Vec<String>) -> Vec<String> {
    let all: Vec<&str> = text.lines().filter(|line| !is_border(line)).collect();
    let mut lines = all.as_slice();
    let numbered =
        |line: &&str| words(line).any(|word| !is_prose(word) && word.contains(|c: char| c.is_numeric()));
    let spaced = |line: &&str| words(line).count() > 1 && !words(line).any(is_prose);
    // Rows of letters run together look like words, so there only a colon marks a title.
    let words_stand_out = lines.iter().any(|line| numbered(line) || spaced(line));
    let row_length = lines.iter().find(|line| spaced(line)).map(|line| words(line).count());
    let is_title = |line: &str| {
        line.trim_end().ends_with([':', '=']) || (words_stand_out && is_sentence(line, row_length))
    };
    for _ in 0..MOST_TITLES {
        for from_top in [true, false] {
            let split = if from_top { lines.split_first() } else { lines.split_last() };
            if let Some((title, rest)) = split.filter(|(title, rest)| !rest.is_empty() && is_title(title)) {
                notes.push(format!("{} left out, as not part of the board", quoted(title)));
                lines = rest;
            }
        }
    }
    lines.iter().map(|line| without_label(line).to_string()).collect()
}

/// A line with nothing that could be a cell. A lone mark stays: it is the gap of a single column.
fn is_border(line: &str) -> bool {
    let marks = || line.chars().filter(|c| !c.is_whitespace());
    let ruled = |c: char| is_delimiter(c) || "-=+~*#".contains(c);
    let solid = line.contains("___") || line.contains("...");
    match marks().count() {
        1 => marks().all(is_delimiter),
        _ => marks().all(|c| ruled(c) || (solid && !c.is_alphanumeric())),
    }
}

/// Mostly words. A line as long as a row, and half numbers, is a row with a mistake in it.
fn is_sentence(line: &str, row_length: Option<usize>) -> bool {
    let line = without_label(line);
    let prose = words(line).filter(|word| is_prose(word)).count();
    let numbers = words(line).filter(|word| number(word).is_some()).count();
    let length = words(line).count();
    let tiles_run_together =
        length == 1 && line.trim().starts_with(|c: char| c.is_ascii_digit()) && !line.contains('-');
    !tiles_run_together && (prose > numbers || (prose > 0 && prose == numbers && Some(length) != row_length))
}

/// The line after `start =` or `Row 2:`.
fn without_label(line: &str) -> &str {
    let end = line.rfind('=').or_else(|| line.find(':'));
    let is_name = |label: &str| words(label).any(is_prose) || label.trim().starts_with(char::is_alphabetic);
    match end {
        Some(end)
            if is_name(&line[..end]) && line.matches(':').count() <= 1 && end + 1 < line.trim_end().len() =>
        {
            &line[end + 1..]
        }
        _ => line,
    }
}

/// Turns a frame or separator of any symbol into a bar. The same symbols can mark the gap, so one
/// counts only where it repeats in step with the cells.
pub(super) fn unify_separators(rows: &mut [String]) {
    let is_symbol =
        |c: char| !c.is_alphanumeric() && !c.is_whitespace() && !c.is_control() && !is_delimiter(c);
    let Some(mark) = rows.first().and_then(|row| row.chars().find(|&c| is_symbol(c))) else { return };
    let frames = rows.len() > 1
        && rows.iter().map(|row| row.trim()).all(|row| row.starts_with(mark) && row.ends_with(mark))
        && !"_.?".contains(mark);
    if frames || separates(rows, mark) {
        rows.iter_mut().for_each(|row| *row = row.replace(mark, "|"));
    }
}

fn separates(rows: &[String], mark: char) -> bool {
    let marks = rows[0].matches(mark).count();
    let group = rows[0].split(mark).next().map_or(0, |piece| words(piece).count());
    let tight = !rows[0].contains(' ');
    let in_step = |row: &String| {
        row.matches(mark).count() == marks && row.split(mark).all(|piece| words(piece).count() == group)
    };
    marks * rows.len() > 1 && group > 0 && (tight || !"_?".contains(mark)) && rows.iter().all(in_step)
}
