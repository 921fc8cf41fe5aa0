//! The lines that are gathered for one board, and whether the next belongs with them.

use std::collections::HashSet;

use sliding_core::{MAX_TEXT_BYTES, read_pasted};

use super::pieces::{Piece, cells, repeats};

/// A shorter line is a row, even if the next one repeats it.
const SHORTEST_FLAT_LIST: usize = 6;

/// The lines of one board, with any title and goal.
#[derive(Default)]
pub struct Group {
    pub line: usize,
    pub bytes: Vec<u8>,
    /// The cells in each row of the board, or of the goal once that has begun.
    pub rows: Vec<usize>,
    cells: HashSet<Vec<u8>>,
    /// What follows the last row. It may be the next board's title.
    pub tail: Vec<Piece>,
    pub is_open: bool,
}

impl Group {
    pub fn add(&mut self, piece: Piece) {
        self.add_to_tail(piece);
        self.take_tail();
    }

    pub fn add_to_tail(&mut self, piece: Piece) {
        const LONGEST_TITLE: usize = 8;
        if self.line == 0 {
            self.line = piece.line;
        }
        if self.tail.len() == LONGEST_TITLE {
            self.take_tail();
        }
        self.tail.push(piece);
    }

    pub fn take_tail(&mut self) {
        for piece in self.tail.drain(..) {
            self.is_open |= piece.is_open;
            if self.bytes.len() <= MAX_TEXT_BYTES {
                self.bytes.extend(piece.bytes.iter().chain(b"\n"));
            }
        }
    }

    pub fn add_row(&mut self, piece: Piece) {
        if self.bytes.len() <= MAX_TEXT_BYTES {
            let cells = cells(&piece.bytes);
            self.rows.push(cells.len());
            self.cells.extend(cells);
        }
        self.add(piece);
    }

    pub fn begin_goal(&mut self, label: Piece) {
        self.add(label);
        self.rows.clear();
        self.cells.clear();
    }

    /// The wider of its first two rows, as either may be faulty.
    pub fn width(&self) -> usize {
        self.rows.iter().take(2).copied().max().unwrap_or(0)
    }

    pub fn is_flat(&self) -> bool {
        self.rows.len() == 1 && self.width() >= SHORTEST_FLAT_LIST
    }

    pub fn is_square(&self) -> bool {
        self.rows.len() > 1 && self.rows.len() == self.width()
    }

    /// Whether this row is the next board's, though no blank line says so.
    pub fn ends_before(&self, row: &Piece, is_judged: bool) -> bool {
        let cells = cells(&row.bytes);
        let is_another_size = is_judged && self.is_square() && cells.len() != self.width();
        is_another_size || ((is_judged || self.is_flat()) && repeats(&cells, &self.cells))
    }

    /// Whether this is its next row, in spite of an empty one before it.
    pub fn goes_on_in(&self, row: &Piece) -> bool {
        let cells = cells(&row.bytes);
        self.rows.last() == Some(&cells.len()) && cells.is_disjoint(&self.cells)
    }

    /// Whether it is empty, or only heads what follows. Stray words further down are a bad board.
    pub fn is_title(&self, is_first: bool) -> bool {
        if self.line == 0 || !self.bytes.is_empty() {
            return self.line == 0;
        }
        let lines = self.tail.iter().map(|piece| &piece.bytes[..]);
        let text = String::from_utf8_lossy(&Vec::from_iter(lines).join(&b'\n')).into_owned();
        let is_heading = is_first || text.starts_with('#') || text.trim_end().ends_with(':');
        let numbers = text
            .split(|c: char| !c.is_numeric())
            .filter(|it| !it.is_empty());
        let is_short = numbers.count() <= SHORTEST_FLAT_LIST && text.len() < 1000;
        is_heading && is_short && read_pasted(&text, None, None).is_err()
    }
}
