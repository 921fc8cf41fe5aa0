//! A candidate's rows, before any is split into cells.

use super::separators;
use crate::notation::error::ReadError;
use crate::notation::word::{COMMENT, words};
use crate::shape::{BoardError, Shape};

pub struct Layout {
    pub(super) rows: Vec<String>,
    pub(super) breaks: Breaks,
}

/// How sure it is that the text's breaks are the board's.
#[derive(Clone, Copy, PartialEq)]
pub enum Breaks {
    /// A closing slash, or a list for each row: these mean rows even when there is one, or one cell
    /// in each.
    Marked,
    /// Slashes with none at the end. `1/2/3/4/5/6/7/8/0` is how Prolog writes a square.
    Slashes,
    /// Lines of a file, of which the first may give the size.
    Lines,
    /// Lines of which the first has words on it, and so is no size line.
    Worded,
    /// Lines inside one pair of brackets, which may only be a long list wrapped.
    Wrapped,
}

/// Enough for the tallest board with a size line and titles, or the largest at a number a line.
const MOST_ROWS: usize = Shape::MAX_SIDE * Shape::MAX_SIDE + 16;

impl Layout {
    pub fn new(rows: Vec<String>, breaks: Breaks) -> Self {
        Self { rows, breaks }
    }

    /// The lines of a text that hold something, without their comments.
    pub fn lines(text: &str) -> impl Iterator<Item = &str> {
        let code = text.lines().filter_map(|line| line.split(COMMENT).next());
        code.filter(|line| !line.trim().is_empty())
    }

    /// Finds the rows that no line break marks, and makes their separators the usual ones.
    pub fn split_rows(&mut self) -> Result<(), ReadError> {
        if let Some(rows) = nested_yaml(&self.rows) {
            self.rows = rows;
        }
        split_at_marks(self)?;
        separators::unify(&mut self.rows);
        Ok(())
    }
}

/// YAML gives each cell a line, after a dash. A second dash, or one alone, starts a row.
fn nested_yaml(lines: &[String]) -> Option<Vec<String>> {
    let mut rows = Vec::new();
    for line in lines {
        let mut words = line.split(' ').filter(|word| !word.is_empty());
        let (starts_row, cell) = match [(); 4].map(|()| words.next()) {
            [Some("-"), None, ..] => (true, ""),
            [Some("-"), Some(cell), None, _] => (false, cell),
            [Some("-"), Some("-"), Some(cell), None] => (true, cell),
            _ => return None,
        };
        rows.extend(starts_row.then(String::new));
        rows.last_mut()?.extend([cell, " "]);
    }
    Some(rows)
}

/// A slash always ends a row. On a lone line, so does a semicolon or bar between groups of cells.
fn split_at_marks(layout: &mut Layout) -> Result<(), ReadError> {
    let groups = |line: &str, mark: char| {
        line.split(mark)
            .filter(|group| words(group).nth(1).is_some())
            .nth(1)
            .is_some()
    };
    let mark = match layout.rows.as_slice() {
        rows if rows.iter().any(|row| row.contains('/')) => '/',
        [line] if groups(line, ';') => ';',
        [line] if groups(line, '|') => '|',
        _ => return Ok(()),
    };
    let pieces = layout
        .rows
        .iter()
        .flat_map(|row| row.split(mark))
        .filter(|row| !row.trim().is_empty());
    let rows: Vec<String> = pieces.take(MOST_ROWS + 1).map(String::from).collect();
    if rows.len() > MOST_ROWS {
        return Err(BoardError::TooLarge.into());
    }
    // Slashes on every one of several lines, each between single cells, part cells and not rows.
    if layout.rows.len() > 1
        && layout
            .rows
            .iter()
            .all(|row| row.contains(mark) && !groups(row, mark))
    {
        let single = |row: &String| row.split(mark).all(|piece| words(piece).nth(1).is_none());
        if layout.rows.iter().all(single) {
            layout
                .rows
                .iter_mut()
                .for_each(|row| *row = row.replace(mark, ","));
            return Ok(());
        }
    }
    let is_closed = layout
        .rows
        .last()
        .is_some_and(|row| row.trim_end().ends_with(mark));
    layout.rows = rows;
    layout.breaks = if is_closed {
        Breaks::Marked
    } else {
        Breaks::Slashes
    };
    Ok(())
}
