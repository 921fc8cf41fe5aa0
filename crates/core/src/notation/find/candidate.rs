//! One candidate, and how like a board it is.

use std::collections::BTreeSet;

use super::rows::{self, Breaks, Row};
use super::{Run, layout};
use crate::notation::prelude::*;

/// The fewest squares that could pass for a board beside other numbers.
pub const SMALLEST_BOARD: usize = 4;

#[derive(Clone)]
pub struct Candidate<'a> {
    pub runs: Vec<Run<'a>>,
    pub grid: Result<Grid<'a>>,
    pub script: Script,
    pub squares: usize,
    /// How many different tiles it has, counting the gap, that a board of its size could have.
    pub merit: usize,
    /// Whether it has each tile once, though its width may be in doubt.
    pub is_board: bool,
    /// If not, its largest tile may be the gap.
    pub has_gap: bool,
    pub has_headings: bool,
}

impl<'a> Candidate<'a> {
    pub fn read(runs: &[Run<'a>]) -> Self {
        let (mut rows, breaks) = rows::of(runs);
        let whole = Self::of_rows(runs, rows.clone(), breaks);
        // A last `?` or `.` that is not needed for the gap is the end of a sentence.
        let last = rows.last_mut().and_then(|row| row.cells.pop());
        let ends_sentence = last.is_some_and(|it| it.text.starts_with(['.', '?', '!', '？', '。']));
        let shorter = (ends_sentence && !whole.is_board).then(|| Self::of_rows(runs, rows, breaks));
        shorter.filter(|it| it.is_board).unwrap_or(whole)
    }

    /// Reads the runs as a table with headings, if they are one.
    pub fn read_headed(runs: &[Run<'a>]) -> Option<Self> {
        let (mut rows, breaks) = rows::of(runs);
        let has_top = rows::take_headings(&mut rows).filter(|_| runs.len() > 1)?;
        let mut headed = Self::of_rows(runs, rows, breaks);
        headed.has_headings = true;
        let is_table = headed.is_trusted() || (has_top && headed.is_rectangle());
        (is_table && headed.script == Script::Numbers && !runs[0].is_packed).then_some(headed)
    }

    fn of_rows(runs: &[Run<'a>], rows: Vec<Row<'a>>, breaks: Breaks) -> Self {
        let written = Vec::from_iter(layout::cells(&rows));
        let grid = layout::grid(rows, breaks);
        let cells = grid.as_ref().map_or(&written[..], |grid| &grid.cells);
        let (script, squares) = (Script::of(cells), cells.len());
        let mut is_there = vec![false; squares + 2];
        for tile in cells.iter().filter_map(|cell| script.value(cell, squares)) {
            is_there[(tile as usize).min(squares + 1)] = true;
        }
        let merit = is_there[..=squares].iter().filter(|&&is| is).count();
        Self {
            runs: runs.to_vec(),
            is_board: grid.is_ok() && merit == squares && is_there[0] != is_there[squares],
            grid,
            script,
            squares,
            merit,
            has_gap: is_there[0],
            has_headings: false,
        }
    }

    pub fn spans(&self) -> impl Iterator<Item = Range<usize>> {
        self.runs.iter().map(|run| span_of(run.tokens))
    }

    pub fn span(&self) -> Range<usize> {
        self.runs[0].tokens[0].start..span_of(self.runs[self.runs.len() - 1].tokens).end
    }

    pub fn lines(&self) -> Range<u32> {
        let last = self.runs[self.runs.len() - 1].tokens;
        self.runs[0].line()..last[last.len() - 1].line + 1
    }

    /// The length of a row as it is written, or of the whole of a flat list.
    pub fn width(&self) -> usize {
        self.grid.as_ref().map_or(0, |grid| grid.width)
    }

    pub fn is_rectangle(&self) -> bool {
        self.grid.is_ok() && (self.width() < self.squares || is_square(self.squares))
    }

    pub fn has_most_tiles(&self) -> bool {
        4 * (self.merit + 1) > 3 * self.squares.max(SMALLEST_BOARD)
    }

    pub fn is_large_enough(&self) -> bool {
        self.is_board && self.squares >= SMALLEST_BOARD
    }

    /// A board that has lost a row is seldom square, so a square one needs more to be doubted.
    pub fn is_trusted(&self) -> bool {
        let is_shaped = [self.squares, self.squares.isqrt()].contains(&self.width());
        self.is_board && self.squares > SMALLEST_BOARD && is_square(self.squares) && is_shaped
    }

    /// Whether they are one board, of which either may be written as a flat list.
    pub fn is_same_as(&self, other: &Self) -> bool {
        let tiles = |it: &Self| it.grid.as_ref().ok()?.values(it.squares).ok();
        let widths = [self.width(), other.width()];
        let fits = widths[0] == widths[1] || widths.contains(&self.squares);
        fits && self.is_board && self.squares == other.squares && tiles(self) == tiles(other)
    }

    /// Which of two overlapping candidates to prefer.
    pub fn rank(&self) -> impl Ord + use<> {
        let is_plain = self.is_large_enough() && self.has_gap && !self.runs[0].is_packed;
        let is_shaped = self.is_board || (self.has_gap && self.is_rectangle());
        let is_whole = is_shaped && self.squares >= SMALLEST_BOARD;
        // Any words can be spelled out, so that proves little unless they make a board.
        let is_weak = self.runs[0].is_packed && !self.is_board;
        let score = ((3 - usize::from(is_weak)) * self.merit).saturating_sub(self.squares);
        (
            is_plain,
            is_whole,
            score,
            self.is_board,
            self.is_rectangle(),
        )
    }

    /// Whether a line such as `4`, `3 4` or `3 x 4` gives its sides, its squares or its tiles.
    pub fn is_sized_by(&self, line: &[Token]) -> bool {
        let numbers = Vec::from_iter(line.iter().filter_map(Token::number));
        let squares = match numbers[..] {
            // It could be a row of two, whose gap is blank.
            [_] if line.len() > 1 || (!self.has_gap && self.width() == 2) => return false,
            [size] => [size.saturating_mul(size), size, size.saturating_add(1)],
            [a, b] if a.min(b) > 1 && count(line, Kind::Word) == 0 => [a.saturating_mul(b); 3],
            _ => return false,
        };
        self.is_board && squares.contains(&self.squares)
    }

    /// How many of the tiles that come next after its own are in a run. Without its last rows, a
    /// board can be a valid smaller one. If its largest tile was taken for the gap, the real gap is
    /// among them.
    pub fn count_next(&self, run: &Run) -> usize {
        let (first, script) = (self.squares + usize::from(!self.has_gap), self.script);
        let next = first..first + run.squares.max(self.width().min(first / 2));
        let tiles = run.cells().filter_map(|cell| script.value(cell, first));
        let is_next = |&it: &u32| next.contains(&(it as usize)) || (it == GAP && !self.has_gap);
        BTreeSet::from_iter(tiles.filter(is_next)).len()
    }

    pub fn goes_on_in(&self, run: &Run) -> bool {
        self.count_next(run) >= run.squares.div_ceil(2).max(2)
    }

    /// Whether it is part of a faulty board, which has this row of the candidate beside it too.
    pub fn has_lost(&self, other: &Self, row: Option<&Run>) -> bool {
        let is_rest = |row: &&Run| !other.is_large_enough() && !self.is_sized_by(row.tokens);
        let Some(row) = row.filter(is_rest).filter(|_| self.is_large_enough()) else {
            return false;
        };
        let (own, length) = (&self.runs[0], row.cells().count());
        let is_cell = |cell| self.script.value(cell, 0).is_some();
        let is_set_out = (row.squares == own.squares
            || length + usize::from(!self.has_gap) == self.width())
            && row.tokens[0].column.abs_diff(own.tokens[0].column) < 3
            && (row.cells().all(is_cell) || self.goes_on_in(row));
        // A row of its own in another order may be the one that is meant.
        let tiles = BTreeSet::from_iter(row.tiles());
        let is_own = self.runs.iter().any(|run| tiles == run.tiles().collect());
        is_set_out && (!self.is_trusted() || is_own || self.goes_on_in(row))
    }

    pub fn draft(&self, goal: Option<&Self>, answer: Option<Phrase>) -> Result<Draft<'a>> {
        let headings = self.has_headings.then(catalogue::note_headings);
        let notes = [headings.map(Note::Other), goal.map(|_| Note::GoalFromText)];
        let boards = goal.into_iter().chain([self]);
        Ok(Draft {
            board: self.grid.clone()?,
            goal: goal.map(|goal| Aim::Typed(goal.grid.clone())),
            notes: notes.into_iter().flatten().collect(),
            rows: boards.flat_map(Self::spans).collect(),
            answers: answer.into_iter().collect(),
        })
    }
}
