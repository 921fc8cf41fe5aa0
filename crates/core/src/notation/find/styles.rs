//! The ways in which a text may have been written. Each is tried, and the tiles show which it is.

use Style::*;

use super::runs::{self, Run, chain, loose_blocks, neighbours, stretches};
use super::{Candidate, SMALLEST_BOARD};
use crate::notation::cell::is_gap;
use crate::notation::prelude::*;

/// Digits and letters name no more tiles than this.
const MOST_PACKED: usize = 36;

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    /// Two boards share their lines.
    SideBySide,
    Spaced,
    /// Each character is a cell, as in `413 705 826`.
    Packed,
    /// The same, with a space for the gap, as in `413/7 5/826`.
    PackedWithBlank,
    /// A lone word among cells is a slip, as in `4 five 6`.
    WithStrays,
}

pub const STYLES: [Style; 5] = [SideBySide, Spaced, Packed, PackedWithBlank, WithStrays];

impl Style {
    pub fn blocks<'a>(self, all: &'a [Token]) -> Vec<Vec<Run<'a>>> {
        if matches!(self, Packed | PackedWithBlank) {
            // Words may stand between rows of digits, or be rows themselves.
            let mut runs = packed_runs(all, self == PackedWithBlank);
            let with_words = chain(all, &runs);
            runs.retain(has_digit);
            return [chain(all, &runs), with_words].concat();
        }
        let is_slip = |at: usize| self == WithStrays && is_stray(all, at);
        let [lists, loose] = runs::find(all, &|at| all[at].is_in_row() || is_slip(at));
        match self {
            SideBySide => [halves(all, &lists), halves(all, &loose)].concat(),
            _ => [chain(all, &lists), loose_blocks(all, &loose)].concat(),
        }
    }

    /// Any text can be read in any style, so most faulty readings are of no interest.
    pub fn accepts(self, candidate: &Candidate) -> bool {
        let mut cells = candidate.runs.iter().flat_map(Run::cells);
        let has_gap = cells.any(|cell| cell == "_");
        match self {
            Spaced | SideBySide => true,
            _ if candidate.squares < SMALLEST_BOARD => false,
            WithStrays => !candidate.is_board && candidate.is_rectangle(),
            _ if !candidate.runs.iter().any(has_digit) => candidate.is_board || has_gap,
            _ => candidate.has_most_tiles() || (has_gap && candidate.is_rectangle()),
        }
    }
}

fn is_stray(all: &[Token], at: usize) -> bool {
    let is_in_row = |it: &Token| it.is_in_row() || "[]".contains(it.sign());
    let beside = neighbours(all, &(at..at + 1)).map(|it| it.map(is_in_row));
    all[at].has(Cue::Unknown) && beside.contains(&Some(true)) && !beside.contains(&Some(false))
}

/// Each word that may be a row, or a whole board.
fn packed_runs<'a>(all: &'a [Token], has_blank: bool) -> Vec<Run<'a>> {
    let is_spelled = |at: usize| all[at].is_square() || may_be_tiles(all, at);
    let mut runs = Vec::new();
    for stretch in stretches(all, &is_spelled) {
        let is_bare = neighbours(all, &stretch).iter().all(Option::is_none);
        let mut words = words(all, stretch.clone());
        let is_even = words.iter().all(|it| it.squares == words[0].squares);
        match &words[..] {
            [first, _] if has_blank && all[first.at.end - 1].spaces == 1 => {
                let row = Run::new(all, stretch, true);
                if !row.cells().any(is_gap) {
                    words = vec![row];
                }
            }
            [_] if is_bare => {}
            _ if is_even => words.retain(|word| word.squares > 1),
            _ => words.retain(stands_out),
        }
        runs.extend(words.into_iter().filter(|it| it.squares <= MOST_PACKED));
    }
    runs
}

/// Whether a token is a word that is no label or call, in the script that tiles are in.
fn may_be_tiles(all: &[Token], at: usize) -> bool {
    let word = &all[at];
    let mut next = all[at..].iter().take(3).filter(|it| it.line == word.line);
    let is_named = next.any(|it| it.is(Kind::Label) || (it.is(Kind::Open) && word.touches(it)));
    let is_known = word.cues.has_any(&[Cue::Start, Cue::Goal, Cue::Row]);
    word.is(Kind::Word) && word.text.is_ascii() && !is_named && !is_known
}

/// The words of a stretch. Marks that recur in it part them, as spaces do.
fn words<'a>(all: &'a [Token], stretch: Range<usize>) -> Vec<Run<'a>> {
    let has_separators = count(&all[stretch.clone()], Kind::Mark) > 1;
    let is_kept = |it: &Token| !has_separators || !it.is(Kind::Mark) || it.text == "_";
    let (mut words, mut start) = (Vec::new(), stretch.start);
    for word in all[stretch].chunk_by(|a, b| a.touches(b) && is_kept(a) && is_kept(b)) {
        words.extend(is_kept(&word[0]).then(|| Run::new(all, start..start + word.len(), true)));
        start += word.len();
    }
    words
}

/// Whether a word in a sentence may be tiles. A year is not, though `2013` is a board.
fn stands_out(word: &Run) -> bool {
    let is_year = matches!(word.tokens[0].number(), Some(1000..2100));
    word.squares > 8 || (word.squares > 2 && has_digit(word) && !is_year)
}

fn has_digit(word: &Run) -> bool {
    word.cells().any(|cell| cell.contains(char::is_numeric))
}

/// The left and right blocks of each set of lines that can be cut in two.
fn halves<'a>(all: &'a [Token], runs: &[Run<'a>]) -> Vec<Vec<Run<'a>>> {
    let lines = runs.chunk_by(|a, b| a.line() == b.line());
    let pairs = Vec::from_iter(lines.map(|line| cut(all, line)));
    let mut blocks = Vec::new();
    for set in pairs.split(Option::is_none).filter(|set| set.len() > 1) {
        let (left, right): (Vec<_>, Vec<_>) = set.iter().flatten().cloned().unzip();
        if Candidate::read(&left).is_large_enough() && Candidate::read(&right).is_large_enough() {
            blocks.extend([left, right]);
        }
    }
    blocks
}

/// A line's two runs, or its one run cut at the widest space that is nearest to the middle.
fn cut<'a>(all: &'a [Token], line: &[Run<'a>]) -> Option<(Run<'a>, Run<'a>)> {
    let part = |at: Range<usize>| Run::new(all, at, false);
    match line {
        [a, b] if all[a.at.end].spaces > 0 || a.brackets == 0 => Some((a.clone(), b.clone())),
        [run] if (3..MOST_PACKED).contains(&run.squares) && run.brackets == 0 => {
            let Range { start, end } = run.at;
            let rank = |&at: &usize| (all[at - 1].spaces, (at - start).min(end - at));
            let at = (start + 1..end).max_by_key(rank)?;
            Some((part(start..at), part(at..end)))
        }
        _ => None,
    }
}
