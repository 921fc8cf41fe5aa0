//! Runs, the stretches of cells that could each be a row or a whole board, and blocks of them.

use super::SMALLEST_BOARD;
use crate::notation::prelude::*;

#[derive(Clone)]
pub struct Run<'a> {
    pub tokens: &'a [Token<'a>],
    /// Their indices, among all the tokens.
    pub at: Range<usize>,
    /// How many squares it makes, give or take a gap.
    pub squares: usize,
    /// 1 for a list, and 2 for the only row of a list of lists.
    pub brackets: usize,
    /// Whether each character is a cell.
    pub is_packed: bool,
}

impl<'a> Run<'a> {
    pub fn new(all: &'a [Token<'a>], at: Range<usize>, is_packed: bool) -> Self {
        let tokens = &all[at.clone()];
        // Only one mark can be a square. Any others are a frame.
        let frame = count(tokens, Kind::Mark).saturating_sub(1);
        let cells = tokens.iter().flat_map(|token| cells_of(token, is_packed));
        Self {
            tokens,
            at,
            squares: cells.count() - frame,
            brackets: 0,
            is_packed,
        }
    }

    pub fn line(&self) -> u32 {
        self.tokens[0].line
    }

    pub fn is_like(&self, other: &Self) -> bool {
        self.squares.abs_diff(other.squares) < 2
    }

    pub fn cells(&self) -> impl Iterator<Item = &'a str> {
        let tokens = self.tokens.iter();
        tokens.flat_map(|token| cells_of(token, self.is_packed))
    }

    /// Its cells, without the marks.
    pub fn tiles(&self) -> impl Iterator<Item = &'a str> {
        self.cells().filter(|it| it.contains(char::is_alphanumeric))
    }

    /// The cues of the few tokens before it on its line.
    fn label(&self, all: &[Token]) -> Cues {
        let before = &all[self.at.start.saturating_sub(4)..self.at.start];
        cues_of(&before[before.partition_point(|it| it.line < self.line())..])
    }
}

pub fn cells_of<'a>(token: &Token<'a>, is_packed: bool) -> impl Iterator<Item = &'a str> + use<'a> {
    let digits = token.text.strip_prefix("0x").filter(|it| it.len() == 16);
    let is_cell = token.is_square() || token.is(Kind::Word);
    let text = if is_cell {
        digits.unwrap_or(token.text)
    } else {
        ""
    };
    let blank = token.text.is_empty().then_some("");
    text.split_inclusive(move |_| is_packed).chain(blank)
}

/// The tokens just before and just after some others, if they share a line with those.
pub fn neighbours<'t, 'a>(all: &'t [Token<'a>], at: &Range<usize>) -> [Option<&'t Token<'a>>; 2] {
    let neighbours = [all[..at.start].last(), all.get(at.end)];
    neighbours.map(|token| token.filter(|it| it.line == all[at.start].line))
}

/// The stretches of tokens that pass a test, each within one line.
pub fn stretches(all: &[Token], passes: &dyn Fn(usize) -> bool) -> Vec<Range<usize>> {
    let mut stretches: Vec<Range<usize>> = Vec::new();
    for at in (0..all.len()).filter(|&at| passes(at)) {
        match stretches.last_mut() {
            Some(last) if last.end == at && all[at - 1].line == all[at].line => last.end += 1,
            _ => stretches.push(at..at + 1),
        }
    }
    stretches
}

/// The lists, and the loose runs outside them. `is_in_row` says which tokens they may have.
pub fn find<'a>(all: &'a [Token], is_in_row: &dyn Fn(usize) -> bool) -> [Vec<Run<'a>>; 2] {
    let mut lists = Vec::new();
    let mut is_listed = vec![false; all.len()];
    for open in (0..all.len()).filter(|&at| all[at].is(Kind::Open)) {
        let close = (open + 1..all.len()).find(|&at| !is_in_row(at));
        if let Some(close) = close.filter(|&at| all[at].is(Kind::Close)) {
            let mut list = Run::new(all, open + 1..close, false);
            let outer = [all[..open].last(), all.get(close + 1)].map(|it| it.map(Token::sign));
            list.brackets = 1 + usize::from(outer == [Some('['), Some(']')]);
            lists.extend((list.squares > 0).then_some(list));
            is_listed[open + 1..close].fill(true);
        }
    }
    let loose = stretches(all, &|at| is_in_row(at) && !is_listed[at]).into_iter();
    [lists, loose.filter_map(|at| loose_run(all, at)).collect()]
}

/// None for a table's border, and for a lone number among words.
fn loose_run<'a>(all: &'a [Token], at: Range<usize>) -> Option<Run<'a>> {
    let [before, after] = neighbours(all, &at);
    // Beside words, the comma at an end of a flat list is no sign of a blank gap.
    let is_comma = |end: usize| ",;:".contains(all[end].sign()) && at.len() > 8;
    let is_led = before.is_some_and(|it| !it.is(Kind::Label)) && is_comma(at.start);
    let is_trailed = after.is_some() && is_comma(at.end - 1);
    let at = at.start + usize::from(is_led)..at.end - usize::from(is_trailed);
    let run = Run::new(all, at, false);
    let length = run.tokens.iter().flat_map(|it| it.text.chars()).count();
    if run.squares == 0 || (run.tiles().next().is_none() && length > 2) {
        return None;
    }
    let is_row = before.is_none() || run.label(all).has_any(&[Cue::Row, Cue::Start]);
    (run.squares > 1 || (is_row && after.is_none())).then_some(run)
}

/// The blocks of loose runs. Of a line's runs the longest is its row, and the rest are remarks,
/// unless they have labels.
pub fn loose_blocks<'a>(all: &[Token], runs: &[Run<'a>]) -> Vec<Vec<Run<'a>>> {
    let (mut rows, mut blocks) = (Vec::<Run>::new(), Vec::new());
    for line in runs.chunk_by(|a, b| a.line() == b.line()) {
        let longest = line.iter().map(|run| run.squares).max();
        for run in line {
            let is_row = match rows.last().filter(|last| last.line() == run.line()) {
                Some(_) => all[run.at.start - 1].is(Kind::Label) || run.label(all).names_row(),
                None => Some(run.squares) == longest,
            };
            if is_row {
                rows.push(run.clone());
            } else if run.squares >= SMALLEST_BOARD {
                blocks.push(vec![run.clone()]);
            }
        }
    }
    blocks.extend(chain(all, &rows));
    blocks
}

/// Chains runs that are alike, or that no word parts, until a label or an arrow starts a board.
pub fn chain<'a>(all: &[Token], runs: &[Run<'a>]) -> Vec<Vec<Run<'a>>> {
    let blocks = runs.chunk_by(|last, run| {
        let between = &all[last.at.end..run.at.start];
        // The end of the last run's line is a remark on that.
        let is_lead = |token: &&Token| token.line > last.line() || token.line == run.line();
        let lead = Vec::from_iter(between.iter().filter(is_lead).copied());
        let has_label = cues_of(&lead).has_any(&[Cue::Start, Cue::Goal]);
        let is_parted =
            has_label || lead.iter().any(Token::leads_on) || count(&lead, Kind::Cell) > 3;
        !is_parted && (run.is_like(last) || count(between, Kind::Word) == 0)
    });
    blocks.map(Vec::from).collect()
}
