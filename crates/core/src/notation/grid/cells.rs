//! Splits rows into cells.

use super::layout::Layout;
use crate::catalogue;
use crate::notation::error::ReadError;
use crate::notation::word::{is_delimiter, is_gap, number};
use crate::shape::{BoardError, Shape};

/// The largest board, and as much again for a size line and the empty cells of a table's frame.
const MOST_CELLS: usize = 2 * Shape::MAX_SIDE * Shape::MAX_SIDE;

/// Digits and letters name no more tiles than this.
const MOST_RUN_TOGETHER: usize = 36;

/// One cell, and where it starts in its row. An empty one stood between two delimiters.
#[derive(Clone, Copy)]
pub(super) struct Cell<'a> {
    pub text: &'a str,
    pub start: usize,
}

pub(super) struct Row<'a> {
    pub text: &'a str,
    pub cells: Vec<Cell<'a>>,
    /// The delimiters before the first cell and after the last: a frame, or an empty cell.
    pub edges: [usize; 2],
}

pub(super) fn split(layout: &Layout) -> Result<Vec<Row<'_>>, ReadError> {
    let mut rows = Vec::new();
    let mut room = MOST_CELLS;
    for text in &layout.rows {
        let row = Row::split(text, room)?;
        room -= row.cells.len();
        rows.extend((!row.cells.is_empty()).then_some(row));
    }
    drop_empty_columns(&mut rows);
    Ok(rows)
}

impl<'a> Row<'a> {
    fn split(text: &'a str, room: usize) -> Result<Self, ReadError> {
        let mut cells = Vec::new();
        let mut edges = [0; 2];
        let mut start = 0;
        let mut delimiters = 0usize;
        for (end, mark) in text
            .match_indices(|c| c == ' ' || is_delimiter(c))
            .chain([(text.len(), " ")])
        {
            if end > start {
                let empty = if cells.is_empty() {
                    0
                } else {
                    delimiters.saturating_sub(1)
                };
                if cells.len() + empty >= room {
                    return Err(BoardError::TooLarge.into());
                }
                if cells.is_empty() {
                    edges[0] = delimiters;
                }
                cells.extend(std::iter::repeat_n(Cell { text: "", start }, empty));
                cells.push(Cell {
                    text: &text[start..end],
                    start,
                });
                delimiters = 0;
            }
            // A tab after a comma or beside a bar is only spacing.
            let spacing = mark == "\t"
                && (text[..end].ends_with([',', '|']) || text[end + 1..].starts_with('|'));
            delimiters += usize::from(mark != " " && !spacing);
            start = end + 1;
        }
        edges[1] = delimiters;
        Ok(Self { text, cells, edges })
    }

    /// The same row with each character a cell.
    fn spelled_out(&self, cells: &[Cell<'a>]) -> Self {
        let characters = cells.iter().flat_map(|cell| {
            let text = cell.text;
            text.char_indices().map(move |(at, c)| Cell {
                text: &text[at..at + c.len_utf8()],
                start: cell.start + at,
            })
        });
        Self {
            text: self.text,
            cells: characters.collect(),
            edges: [0; 2],
        }
    }
}

/// Doubled bars, and a spreadsheet's spacer columns, leave the same cell empty in every row.
fn drop_empty_columns(rows: &mut [Row]) {
    let [first, _, ..] = &*rows else { return };
    let is_empty = |column: usize| {
        rows.iter().all(|row| {
            row.cells
                .get(column)
                .is_some_and(|cell| cell.text.is_empty())
        })
    };
    let empty: Vec<bool> = (0..first.cells.len()).map(is_empty).collect();
    for row in rows {
        let mut empty = empty.iter();
        row.cells.retain(|_| empty.next() != Some(&true));
    }
}

/// Whether most words can only be several tiles, with one such word to a row or all on one line.
fn are_run_together(rows: &[Row]) -> bool {
    let cells = || rows.iter().flat_map(|row| &row.cells);
    let words = cells().count();
    let characters = || cells().map(|cell| cell.text.chars().count()).sum::<usize>();
    let is_long = |word: &str| word.len() > 3 && word.bytes().all(|c| c.is_ascii_digit());
    let is_run = |cell: &&Cell| {
        cell.text.chars().nth(1).is_some()
            && !is_gap(cell.text)
            && number(cell.text).is_none_or(|value| value as usize > words || is_long(cell.text))
    };
    let is_spaced = rows.len() > 1 && rows.iter().all(|row| row.cells.len() > 1);
    if words > MOST_RUN_TOGETHER || is_spaced || characters() > MOST_RUN_TOGETHER {
        return false;
    }
    let runs = cells().filter(is_run).count();
    // One row may be two short words, with the gap a space between them.
    2 * runs >= words || (rows.len() > 1 && words == rows.len() + 1 && runs + 2 >= words)
}

/// Parts tiles that are run together, as in `413705826` or `413 705 826`.
pub(super) fn spell_out(rows: Vec<Row<'_>>) -> Result<Vec<Row<'_>>, ReadError> {
    if !are_run_together(&rows) {
        return Ok(rows);
    }
    let [line] = rows.as_slice() else {
        return Ok(rows.iter().map(|row| row.spelled_out(&row.cells)).collect());
    };
    let mut whole = line.spelled_out(&line.cells);
    if let [first, second] = line.cells.as_slice()
        && !whole.cells.iter().any(|cell| is_gap(cell.text))
        && is_square(whole.cells.len() + 1)
    {
        if first.text.len() == second.text.len() {
            return Err(ReadError::new(catalogue::space_is_ambiguous()));
        }
        whole.cells.insert(
            first.text.chars().count(),
            Cell {
                text: "",
                start: second.start - 1,
            },
        );
        return Ok(vec![whole]);
    }
    Ok(line
        .cells
        .iter()
        .map(|&cell| line.spelled_out(&[cell]))
        .collect())
}

pub fn is_square(count: usize) -> bool {
    count.isqrt().pow(2) == count
}
