//! Sets boards that stand side by side one under another, where the parser can find them.

use std::collections::BTreeSet;

use crate::notation::lexer::{Kind, Token, lines, scan, span_of};

/// The squares in a line, and the lines, that such boards are looked for in.
const SQUARES: std::ops::Range<usize> = 3..2000;
const MOST_LINES: usize = 32;

/// A line's squares.
type Row<'a> = Vec<Token<'a>>;

pub fn stacked(text: &str) -> String {
    let text = &String::from_iter(text.split_inclusive('\n').map(unlisted));
    let tokens = scan(text).map_or(Vec::new(), |source| source.body);
    let is_square = |it: &&Token| it.is(Kind::Cell) || (it.is(Kind::Mark) && it.text.len() == 1);
    let rows = lines(&tokens).map(|line| Row::from_iter(line.iter().filter(is_square).copied()));
    let rows = Vec::from_iter(
        rows.filter(|row| SQUARES.contains(&row.len()) && row.iter().any(|it| it.is(Kind::Cell))),
    );
    // A frame's line may part two rows.
    let is_next = |above: &Row, row: &Row| {
        let between = &text[span_of(above).end..row[0].start];
        between.matches('\n').count() <= 1 + usize::from(between.contains(['+', '┼']))
    };
    let (mut stacked, mut done) = (String::new(), 0);
    for band in rows.chunk_by(is_next).filter(|it| it.len() <= MOST_LINES) {
        // The first line or the last may be captions.
        let trims = [(0, 0), (0, 1), (1, 0), (1, 1)].into_iter();
        let bands = trims.filter_map(|(top, bottom)| band.get(top..band.len() - bottom));
        let boards = |band: &[Row]| cut(&as_written(band)).or_else(|| cut(&lined_up(text, band)));
        let mut found = bands
            .filter(|it| it.len() > 1)
            .filter_map(|it| Some((it, boards(it)?)));
        if let Some((band, boards)) = found.next() {
            let (first, last) = (band[0][0].start, span_of(&band[band.len() - 1]).end);
            let before = text[done..first].trim_end_matches(['[', '(']);
            stacked += &format!("{before}\n{boards}");
            done = text.len() - text[last..].trim_start_matches([']', ')']).len();
        }
    }
    stacked + &text[done..]
}

/// Breaks up a line of boards that have slashes, and commas between them.
fn unlisted(line: &str) -> String {
    let has_rows = |part: &str| part.contains('/') && part.matches(char::is_numeric).count() > 2;
    match line.contains(',') && line.split(',').all(has_rows) {
        true => line.replace([',', '[', ']'], "\n"),
        false => line.into(),
    }
}

fn as_written<'a>(band: &[Row<'a>]) -> Vec<Vec<&'a str>> {
    let cells = |row: &Row<'a>| row.iter().map(|it| it.text).collect();
    band.iter().map(cells).collect()
}

/// The cells, with a gap wherever a line skips a column.
fn lined_up<'a>(text: &str, band: &[Row<'a>]) -> Vec<Vec<&'a str>> {
    let column = |it: &Token| {
        text[..span_of(&[*it]).end]
            .chars()
            .rev()
            .take_while(|&c| c != '\n')
            .count()
    };
    let columns = BTreeSet::from_iter(band.iter().flatten().map(column));
    let cells = |row: &Row<'a>| {
        let mut row = row.iter().peekable();
        let cell = |&at: &usize| row.next_if(|it| column(it) == at).map_or("_", |it| it.text);
        columns.iter().map(cell).collect()
    };
    band.iter().map(cells).collect()
}

/// A table's boards as text, if it can be cut into several that have the same tiles, once each.
fn cut(table: &[Vec<&str>]) -> Option<String> {
    let length = table[0].len();
    let is_even = table.iter().all(|row| row.len() == length);
    let rows = |left: usize, width: usize| table.iter().map(move |row| &row[left..left + width]);
    let tiles = |left, width| BTreeSet::from_iter(rows(left, width).flatten().copied());
    let fits = |&width: &usize| {
        let first = tiles(0, width);
        let mut lefts = (0..length).step_by(width);
        first.len() == width * table.len() && lefts.all(|left| tiles(left, width) == first)
    };
    let mut widths = (2..=length / 2).filter(|&width| is_even && length.is_multiple_of(width));
    let width = widths.find(fits)?;
    let board = |left| String::from_iter(rows(left, width).map(|row| row.join(" ") + "\n")) + "\n";
    Some((0..length).step_by(width).map(board).collect())
}
