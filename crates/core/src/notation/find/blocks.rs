//! Blocks: runs that follow each other as a board's rows do.

use std::ops::Range;

use super::runs::Run;
use crate::notation::grid::{Breaks, Layout};
use crate::notation::tokens::{Kind, Source, Token, meanings};
use crate::notation::vocabulary::Meaning;
use crate::notation::word::{CLOSING, OPENING, letter};

/// The fewest squares that could pass for a board beside other numbers.
pub const SMALLEST_BOARD: usize = 4;

const DEEPEST_LIST: usize = 8;

/// It has at least one run.
pub struct Block<'a> {
    pub runs: Vec<Run<'a>>,
}

/// How a run follows the one before it.
#[derive(PartialEq)]
enum Join {
    SamePart,
    NewPart,
    NewBlock,
}

pub fn find<'a>(source: &Source, [lists, mut loose]: [Vec<Run<'a>>; 2]) -> Vec<Block<'a>> {
    let mut blocks = Vec::new();
    chain(source, lists, join_lists, &mut blocks);
    loose.retain(|run| !is_about_board(source, run));
    let widest = loose.iter().map(|run| run.length).max().unwrap_or(0);
    let line = |run: &Run| source.tokens[run.tokens.start].line;
    let mut rows = Vec::new();
    for runs in loose.chunk_by(|a, b| line(a) == line(b)) {
        // The shorter runs of a line, and a lone number among words, are part of a remark.
        let longest = runs.iter().map(|run| run.length).max().unwrap_or(0);
        for run in runs {
            if run.length == longest
                && (longest > 1 || run.is_bare || (widest < 3 && runs.len() == 1))
            {
                rows.push(run.clone());
            } else if run.length >= SMALLEST_BOARD {
                blocks.push(Block {
                    runs: vec![run.clone()],
                });
            }
        }
    }
    chain(source, rows, join_loose, &mut blocks);
    blocks
}

/// As the 2 in `width = 2` is, and a year or an `A*` in a sentence.
fn is_about_board(source: &Source, run: &Run) -> bool {
    let first = run.tokens.start;
    let goes_on = source.is_beside(first, 1, Kind::Word) || run.text.ends_with('.');
    let is_in_sentence = source.is_beside(first, -1, Kind::Word) && goes_on;
    if is_in_sentence && run.tokens.len() == 1 && run.length <= "1880.".len() {
        return true;
    }
    let name = source
        .beside(run.tokens.start, -2)
        .filter(|_| run.length < SMALLEST_BOARD);
    name.is_some_and(|name| name.means(Meaning::Size) || name.means(Meaning::Width))
}

fn chain<'a>(
    source: &Source,
    runs: Vec<Run<'a>>,
    join: fn(&Source, &Run, &Run) -> Join,
    blocks: &mut Vec<Block<'a>>,
) {
    let first = blocks.len();
    for mut run in runs {
        let open = blocks[first..].last_mut();
        match open.map(|block| (join(source, block.last(), &run), block)) {
            Some((join, block)) if join != Join::NewBlock => {
                run.starts_part = join == Join::NewPart;
                block.runs.push(run);
            }
            _ => blocks.push(Block { runs: vec![run] }),
        }
    }
}

/// The tokens that lead up to `to`, without the remark that ends the line of what stops at `from`.
pub fn lead(source: &Source, from: usize, to: usize) -> Range<usize> {
    match from.checked_sub(1).map(|last| source.line_of(last).end) {
        Some(next_line) if next_line <= to => next_line..to,
        _ => from..to,
    }
}

fn join_loose(source: &Source, before: &Run, run: &Run) -> Join {
    let between = &source.tokens[before.tokens.end..run.tokens.start];
    let lead = meanings(&source.tokens[lead(source, before.tokens.end, run.tokens.start)]);
    let has_role = lead.has(Meaning::Start) || lead.has(Meaning::Goal);
    let are_one_word = before.tokens.len() == 1 && run.tokens.len() == 1 && !run.is_bare;
    let is_alike = before.length.abs_diff(run.length) < 2 || are_one_word || lead.has(Meaning::Row);
    // Within a line, a plain word is more likely an unknown name for the gap than the end of a row.
    let is_same_line = source
        .line_of(run.tokens.start)
        .contains(&before.tokens.start);
    let is_labelled = lead.has(Meaning::Row)
        || lead.has_position()
        || between.iter().any(|token| token.is(Kind::Label));
    if is_same_line && !is_labelled {
        Join::NewBlock
    } else if before.is_bare
        && run.is_bare
        && between.iter().all(|token| token.in_comment)
        && !has_role
    {
        Join::SamePart
    } else if is_alike && !has_role {
        Join::NewPart
    } else {
        Join::NewBlock
    }
}

/// Rows are parted by commas and at most a constructor, such as `vec!` or `new int[]`, or each has
/// a row's name: `top:`, `r2 =`.
fn join_lists(source: &Source, before: &Run, run: &Run) -> Join {
    let (close, open) = (before.tokens.end, run.tokens.start - 1);
    let text = source.between(close, open);
    let code = || {
        source.tokens[close + 1..open]
            .iter()
            .filter(|token| !token.in_comment)
    };
    let brackets = code().filter(|token| token.is(Kind::Open) || token.is(Kind::Close));
    let is_row_name = |name: &Token| {
        let is_numbered = name.is(Kind::Word) && name.text.ends_with(char::is_numeric);
        let is_lettered = letter(name.text).is_some() && text.contains(':');
        name.means(Meaning::Row) || name.meanings.has_position() || is_numbered || is_lettered
    };
    let starts_line = source.line_of(open).start + 1 == open;
    let is_numbered =
        starts_line && source.tokens[open - 1].number().is_some() && !text.contains(',');
    let is_constructor = |token: &Token| {
        let is_name = token.text.contains(char::is_alphanumeric);
        !is_name && !token.means(Meaning::Towards) || token.number().is_none() && text.contains(',')
    };
    // A browser's console writes a list's length before it: `(9) [`.
    let is_length = source.tokens[close].text == ")" && source.tokens[open].text == "[";
    if is_length || brackets.count() > 2 * text.matches("[]").count() {
        Join::NewBlock
    } else if code().any(|token| token.is(Kind::Label)) {
        if code().any(is_row_name) {
            Join::NewPart
        } else {
            Join::NewBlock
        }
    } else if is_numbered {
        Join::NewPart
    } else if code().all(is_constructor) {
        Join::SamePart
    } else {
        Join::NewBlock
    }
}

impl<'a> Block<'a> {
    pub fn first(&self) -> &Run<'a> {
        &self.runs[0]
    }

    fn last(&self) -> &Run<'a> {
        &self.runs[self.runs.len() - 1]
    }

    /// Whether words stand between any of its runs.
    pub fn has_parts(&self) -> bool {
        self.runs[1..].iter().any(|run| run.starts_part)
    }

    /// About how many squares it makes.
    pub fn length(&self) -> usize {
        self.runs.iter().map(|run| run.length).sum()
    }

    /// From its first token to its last.
    pub fn tokens(&self) -> Range<usize> {
        self.first().tokens.start..self.last().tokens.end
    }

    /// Its tokens, with the brackets that open and close on them.
    pub fn statement(&self, source: &Source) -> Range<usize> {
        let own = self.tokens();
        let before = source.tokens[..own.start].iter().rev().take(DEEPEST_LIST);
        let after = source.tokens[own.end..].iter().take(DEEPEST_LIST);
        let opens = before.take_while(|token| token.is(Kind::Open)).count();
        own.start - opens..own.end + after.take_while(|token| token.is(Kind::Close)).count()
    }

    pub fn is_list(&self) -> bool {
        self.first().is_list
    }

    pub fn slice(&self, runs: Range<usize>) -> Self {
        let runs = self.runs[runs].to_vec();
        Self { runs }
    }

    /// Its rows as written.
    pub fn layout(&self, source: &Source) -> Layout {
        let texts = self.runs.iter().map(|run| run.text);
        if !self.is_list() {
            let breaks = if self.first().is_bare {
                Breaks::Lines
            } else {
                Breaks::Worded
            };
            return Layout::new(texts.map(without_brackets).collect(), breaks);
        }
        // `[[1, 2, 0]]` is one row, where `np.array([1, 2, 0])` is a flat list.
        let tokens = self.tokens();
        let is = |at: Option<usize>, text| source.tokens.get(at?).filter(|t| t.text == text);
        let is_own_list = is(tokens.start.checked_sub(2), "[").and(is(Some(tokens.end + 1), "]"));
        if self.runs.len() > 1 || is_own_list.is_some() {
            let rows = texts.map(|text| Layout::lines(text).collect::<Vec<_>>().join(" "));
            return Layout::new(rows.collect(), Breaks::Marked);
        }
        let lines = texts.flat_map(Layout::lines).map(String::from);
        Layout::new(lines.collect(), Breaks::Wrapped)
    }
}

/// `[1][2][ ]` has a pair of brackets round each cell.
fn without_brackets(text: &str) -> String {
    let mut plain = String::new();
    let mut rest = text;
    while let Some(at) = rest.find(|c| OPENING.contains(&c) || CLOSING.contains(&c)) {
        plain += &rest[..at];
        let empty = rest[at..]
            .strip_prefix(OPENING)
            .and_then(|inside| inside.trim_start_matches(' ').strip_prefix(CLOSING));
        plain += if empty.is_some() { " _ " } else { " " };
        rest = empty.unwrap_or(&rest[at + 1..]);
    }
    plain + rest
}
