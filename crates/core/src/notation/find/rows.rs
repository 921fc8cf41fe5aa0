//! Cuts a block into rows of cells.

use self::Breaks::{Lines, Marked, Wrapped};
use super::runs::{Run, cells_of};
use crate::notation::cell::{letter, number};
use crate::notation::lexer::{Kind, Token, lines};

#[derive(Clone, Copy, Default)]
pub struct Cell<'a> {
    /// Empty for a gap that was written as nothing at all.
    pub text: &'a str,
    pub column: usize,
    /// The last delimiter before it, and how many spaces.
    pub parted_by: (char, usize),
}

#[derive(Clone, Default)]
pub struct Row<'a> {
    pub cells: Vec<Cell<'a>>,
    /// The delimiters before the first cell and after the last: a frame, or an empty cell.
    pub edges: [usize; 2],
    /// The column at which it ends, spaces included.
    pub end: usize,
}

/// How sure it is that the text's breaks are the board's.
#[derive(Clone, Copy, PartialEq)]
pub enum Breaks {
    /// By slashes, or a list for each row: there may be one row, or one cell in each.
    Marked,
    Lines,
    /// Lines inside one pair of brackets, which may only be a long list wrapped.
    Wrapped,
}

pub fn of<'a>(block: &[Run<'a>]) -> (Vec<Row<'a>>, Breaks) {
    let runs = block.iter().map(|run| run.tokens);
    let (mut pieces, mut breaks): (Vec<_>, _) = match block {
        [list] if list.brackets == 1 => (lines(list.tokens).collect(), Wrapped),
        [list, ..] if list.brackets > 0 => (runs.collect(), Marked),
        _ => (runs.collect(), Lines),
    };
    if let Some(sign) = end_of_row(&pieces) {
        let ends_row = |token: &Token| token.sign() == sign;
        pieces = pieces.iter().flat_map(|it| it.split(ends_row)).collect();
        // `1/2/3/4/5/6/7/8/0` is how Prolog writes a square, but `1/0/2/3` is our own column.
        let is_marked = pieces.len() < 9 || matches!(pieces.last(), Some([]));
        breaks = if is_marked { Marked } else { Lines };
    }
    pieces.retain(|piece| squares(piece) > 0);
    let is_packed = block.iter().all(|run| run.is_packed);
    let separator = separator(&pieces).filter(|_| !is_packed);
    let rows = pieces.iter().map(|it| Row::of(it, separator, is_packed));
    (rows.filter(|row| !row.cells.is_empty()).collect(), breaks)
}

fn squares(tokens: &[Token]) -> usize {
    tokens.iter().flat_map(|it| cells_of(it, false)).count()
}

/// A slash ends a row, unless several lines have one between each two cells. On a lone line, so
/// does a semicolon or a bar between groups of cells.
fn end_of_row(lines: &[&[Token]]) -> Option<char> {
    let groups = |line: &[Token], sign: char| {
        let pieces = line.split(|token| token.sign() == sign);
        pieces.filter(|piece| squares(piece) > 1).count()
    };
    let mut tokens = lines.iter().copied().flatten();
    match (lines, tokens.find(|it| it.is(Kind::Slash)).map(Token::sign)) {
        ([line], None) => [';', '|'].into_iter().find(|&it| groups(line, it) > 1),
        ([_], slash) => slash,
        (_, slash) => slash.filter(|&it| lines.iter().any(|line| groups(line, it) > 0)),
    }
}

/// The mark that frames or parts the cells. The same symbols can be the gap, so one counts only
/// where it repeats in step with them, or always touches them.
fn separator<'a>(rows: &[&[Token<'a>]]) -> Option<&'a str> {
    let mark = rows.first()?.iter().find(|it| it.is(Kind::Mark))?.text;
    let sizes = |row: &[Token]| Vec::from_iter(row.split(|it| it.text == mark).map(squares));
    let is_between = |it: &&[Token]| it[1].text == mark && it[0].spaces == 0 && it[1].spaces == 0;
    let tight = |row: &[Token]| row.windows(3).filter(is_between).count();
    let is_tight = |row: &&[Token]| tight(row) + 1 == sizes(row).len();
    let first = sizes(rows[0]);
    let recurs = rows.len() + first.len() > 3 && rows.iter().all(|row| sizes(row).len() > 1);
    let is_frame = rows.len() > 1 && rows.iter().all(|row| row[0].text == mark);
    let even = vec![first[0]; first.len()];
    let is_in_step = rows.iter().all(|row| sizes(row) == even);
    let is_regular = (is_frame || is_in_step) && !"_.?".contains(mark);
    (recurs && (is_regular || rows.iter().all(is_tight))).then_some(mark)
}

impl<'a> Row<'a> {
    fn of(tokens: &[Token<'a>], separator: Option<&str>, is_packed: bool) -> Self {
        let mut row = Self::default();
        row.cells.reserve_exact(squares(tokens));
        let (mut delimiters, mut parted_by) = (0usize, (' ', 0));
        for token in tokens {
            let spaces = usize::from(token.spaces);
            if !token.is_square() && token.is_in_row() || Some(token.text) == separator {
                // A tab after a comma or beside a bar is only spacing.
                let signs = (parted_by.0, token.sign());
                delimiters += usize::from(!matches!(signs, (',' | '|', '\t') | ('\t', '|')));
                parted_by = (token.sign(), parted_by.1 + spaces);
                continue;
            } else if row.cells.is_empty() {
                row.edges[0] = std::mem::take(&mut delimiters);
            }
            let blanks = delimiters.saturating_sub(1) + usize::from(is_packed) * parted_by.1;
            row.cells.extend(vec![Cell::default(); blanks]);
            for (text, column) in cells_of(token, is_packed).zip(token.column as usize..) {
                row.cells.push(Cell {
                    text,
                    column,
                    parted_by,
                });
                row.end = column + text.chars().count() + spaces;
            }
            (delimiters, parted_by) = (0, (' ', spaces));
        }
        row.edges[1] = delimiters;
        row
    }
}

/// Takes off a top row that counts up, as a sheet's `A B C` does, and then a first column that
/// does. None if there was neither, and otherwise whether there was such a row.
pub fn take_headings(rows: &mut Vec<Row>) -> Option<bool> {
    let top = &rows.first().filter(|_| rows.len() > 2)?.cells;
    let has_corner = rows.iter().any(|row| row.cells.len() > top.len());
    let has_top = counts_up(top.iter())
        && (letter(top[0].text).is_some() || has_corner && number(top[0].text)? < 2);
    rows.drain(..usize::from(has_top));
    let firsts = rows.iter().map(|row| &row.cells[0]);
    if (has_top && !has_corner) || !counts_up(firsts) {
        return (has_top && !has_corner).then_some(true);
    }
    rows.iter_mut().for_each(|row| _ = row.cells.remove(0));
    rows.retain(|row| !row.cells.is_empty());
    Some(has_top)
}

fn counts_up<'a>(cells: impl Iterator<Item = &'a Cell<'a>>) -> bool {
    let value = |cell: &Cell| number(cell.text).or(letter(cell.text).map(u32::from));
    let values: Vec<u32> = cells.map(value).collect::<Option<_>>().unwrap_or_default();
    values.len() > 1 && values.is_sorted_by(|a, b| a.checked_add(1) == Some(*b))
}
