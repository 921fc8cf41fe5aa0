//! What a text says of its board's size.

use std::ops::Range;

use super::leftovers::Leftovers;
use crate::catalogue;
use crate::notation::error::ReadError;
use crate::notation::grid::Sizes;
use crate::notation::tokens::{Kind, Source, Token};
use crate::notation::vocabulary::Meaning;
use crate::notation::word::number;

const MOST_NEARBY: usize = 64;

/// The given width, or else one that the text states beyond doubt, and the numbers that may be one.
pub fn stated(source: &Source, given: Option<usize>) -> Sizes {
    let mut short = source.cell_stretches(0..source.tokens.len());
    short.retain(|cells| cells.len() < 3);
    let named = || {
        let is_width = |cells: &Range<usize>| {
            name(source, cells.start).is_some_and(|name| name.means(Meaning::Width))
        };
        let cells = short
            .iter()
            .find(|cells| cells.len() == 1 && is_width(cells))?;
        source.tokens[cells.start].number()
    };
    let reshaped = || {
        let call = source
            .tokens
            .windows(5)
            .find(|call| call[0].text.ends_with(".reshape"))?;
        call.iter().filter_map(Token::number).nth(1)
    };
    let columns = || Some(spelled_out(source).or_else(|| declared(source))?.1);
    let stated = || {
        named()
            .or_else(columns)
            .or_else(reshaped)
            .filter(|&width| width > 0)
    };
    let nearby = short
        .iter()
        .filter(|cells| may_be_sides(source, cells))
        .flat_map(Range::clone);
    Sizes {
        width: given.or_else(stated),
        nearby: nearby
            .filter_map(|at| source.tokens[at].number())
            .take(MOST_NEARBY)
            .collect(),
    }
}

/// The word before a number, with or without a `:` or `=`.
fn name<'a>(source: &'a Source, at: usize) -> Option<&'a Token<'a>> {
    let places = if source.is_beside(at, -1, Kind::Label) {
        -2
    } else {
        -1
    };
    source.beside(at, places).filter(|name| name.is(Kind::Word))
}

/// As in `size: 8`, `n = 8`, `Board(8, …)` and `[u8; 8]`, but not `moves: 8`.
fn may_be_sides(source: &Source, cells: &Range<usize>) -> bool {
    let (first, last) = (cells.start, cells.end - 1);
    let is_size = |word: &Token| word.means(Meaning::Size) || word.text.len() == 1;
    let next = source.beside(last, 1).filter(|next| next.is(Kind::Word));
    let is_argument =
        source.is_beside(first, -1, Kind::Open) || source.is_beside(last, 1, Kind::Close);
    !source.tokens[first].in_comment
        && match (name(source, first), next) {
            (None, None) => is_argument,
            (before, after) => {
                before.is_some_and(is_size) || after.is_some_and(|word| word.means(Meaning::Size))
            }
        }
}

/// The sides in "2 rows, 8 columns".
pub fn spelled_out(source: &Source) -> Option<(usize, usize)> {
    let count = |is_unit: fn(&Token) -> bool| {
        let mut pairs = source
            .tokens
            .windows(2)
            .filter(|pair| pair[0].line == pair[1].line);
        pairs.find_map(|pair| is_unit(&pair[1]).then(|| pair[0].number())?)
    };
    let rows = count(|unit| unit.means(Meaning::Rows))?;
    Some((rows, count(|unit| unit.means(Meaning::Width))?))
}

/// The rows and columns of a declaration such as `int tiles[3][4]`.
fn declared(source: &Source) -> Option<(usize, usize)> {
    let first = source.tokens.iter().position(|token| token.text == "[")?;
    let [_, _, rows, _, open, columns, close] =
        source.tokens.get(first.checked_sub(1)?..first + 6)?
    else {
        return None;
    };
    let is_declaration = source.is_called(first - 1) && open.text == "[" && close.text == "]";
    rows.number()
        .zip(columns.number())
        .filter(|_| is_declaration)
}

/// The sides in a word such as `4x4`.
fn crossed(token: &Token) -> Option<(usize, usize)> {
    let word = token.text.trim_matches(|c: char| !c.is_ascii_digit());
    let (a, b) = word.split_once(['x', 'X', '×'])?;
    Some((number(a)? as usize, number(b)? as usize))
}

/// A text that has lost its last row can still be a valid board, but not of the size it states.
pub fn check(leftovers: &Leftovers) -> Result<(), ReadError> {
    let (source, board) = (leftovers.source, leftovers.board);
    let Ok(shape) = board.tiles.as_ref().map(|tiles| tiles.faces.shape) else {
        return Ok(());
    };
    // Away from the title, `3x7` may name anything, unless it has just as many squares.
    let titled = leftovers.tokens().find_map(|(at, token)| {
        let (a, b) = crossed(token)?;
        let is_title = token.line == 0 && at < board.block.tokens().start;
        (is_title || a.checked_mul(b) == Some(shape.squares())).then_some((a, b))
    });
    let sides = declared(source).or(titled).or_else(|| spelled_out(source));
    match sides.filter(|&(a, b)| a.min(b) > 1) {
        Some((a, b)) if ![(a, b), (b, a)].contains(&(shape.rows(), shape.columns())) => Err(
            ReadError::new(catalogue::stated_size_differs(a, b, shape.into())),
        ),
        _ => Ok(()),
    }
}
