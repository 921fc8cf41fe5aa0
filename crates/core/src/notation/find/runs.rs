//! Runs: the stretches of cells that could each be a row, or a whole board.

use std::ops::Range;

use crate::notation::tokens::{Kind, Source, Token};
use crate::notation::vocabulary::Meaning;
use crate::notation::word::{is_gap, words};

/// What becomes of a word among the cells.
#[derive(Clone, Copy, PartialEq)]
pub enum Words {
    /// It is about the board.
    Remarks,
    /// It is a row of letters, as `MIND` is, or a mistake, as `five` is.
    Cells,
}

#[derive(Clone)]
pub struct Run<'a> {
    pub tokens: Range<usize>,
    /// As written, with the spaces and frame that may show where a blank gap is.
    pub text: &'a str,
    /// About how many squares it makes.
    pub length: usize,
    /// Whether brackets enclose it.
    pub is_list: bool,
    /// Whether it has its line to itself, with no word in it.
    pub is_bare: bool,
    /// Whether words part it from the run before it. A board may start or end only at such a break.
    pub starts_part: bool,
}

/// The lists, and the loose runs outside them.
pub fn find<'a>(source: &Source<'a>, words: Words) -> [Vec<Run<'a>>; 2] {
    let mut is_cell = cells(source, words);
    let lists = lists(source, &mut is_cell);
    let mut loose = Vec::new();
    let mut start = 0;
    for line in source.lines() {
        for stretch in is_cell[line].chunk_by(|a, b| a == b) {
            let cells = start..start + stretch.len();
            start = cells.end;
            if stretch[0] && holds_whole_board(&source.tokens[cells.clone()]) {
                loose.extend(cells.filter_map(|at| loose_run(source, at..at + 1)));
            } else if stretch[0] {
                loose.extend(loose_run(source, cells));
            }
        }
    }
    [lists, loose]
}

/// Whether these are a board in one word and a number or two: `316502487 17`.
fn holds_whole_board(cells: &[Token]) -> bool {
    let lengths = || cells.iter().map(|cell| cell.text.len());
    let is_packed =
        |cell: &Token| cell.text.len() > 8 && cell.text.bytes().all(|c| c.is_ascii_digit());
    cells.len() < 4 && cells.iter().any(is_packed) && lengths().any(|length| length < 5)
}

/// Whether each token may be part of a run.
fn cells(source: &Source, words: Words) -> Vec<bool> {
    let has_numbers = source.has_numbers();
    let is_stray = |at: usize, word: &Token| {
        let is_plain =
            !word.has_role() && !word.means(Meaning::Row) && !word.means(Meaning::Column);
        let is_word = |other: &Token| other.is(Kind::Word) && !other.in_comment;
        is_plain
            && ![-1, 1]
                .iter()
                .any(|&way| source.beside(at, way).is_some_and(is_word))
    };
    let is_cell = |(at, token): (usize, &Token)| match token.kind {
        _ if token.in_comment => false,
        Kind::Word if words == Words::Cells => {
            !(1..=2).any(|places| source.is_beside(at, places, Kind::Label))
                && !source.is_called(at)
                && (!has_numbers || is_stray(at, token))
        }
        kind => kind == Kind::Cell,
    };
    source.tokens.iter().enumerate().map(is_cell).collect()
}

/// Finds the innermost pairs of brackets that hold a list, and takes their tokens out of `is_cell`.
/// Brackets that only decorate cells, as in `[1] [2] [ ]`, are made part of a loose run.
fn lists<'a>(source: &Source<'a>, is_cell: &mut [bool]) -> Vec<Run<'a>> {
    let tokens = &source.tokens;
    let mut pairs = Vec::new();
    let (mut open, mut depth, mut outside) = (None, 0usize, 0);
    for (at, token) in tokens.iter().enumerate().filter(|(_, t)| !t.in_comment) {
        match token.kind {
            Kind::Open => (open, depth) = (Some(at), depth + 1),
            Kind::Close => {
                depth = depth.saturating_sub(1);
                pairs.extend(open.take().map(|open| (open + 1..at, depth)));
            }
            _ => outside += usize::from(depth == 0 && token.number().is_some()),
        }
    }
    let is_mostly_loose = outside > pairs.iter().map(|(inside, _)| inside.len()).sum();
    let mut lists = Vec::new();
    for (inside, depth) in pairs {
        let (open, close) = (inside.start - 1, inside.end);
        let text = source.between(open, close);
        let code = || inside.clone().filter(|&at| !tokens[at].in_comment);
        let cells = code().filter(|&at| is_cell[at]).count();
        let is_index = open > 0
            && !is_cell[open - 1]
            && !tokens[open - 1].is(Kind::Label)
            && source.between(open - 1, open).is_empty();
        let decorates =
            inside.len() < 2 || (is_mostly_loose && !text.contains(',') && inside.len() < 4);
        if depth == 0 && !is_index && cells == inside.len() && decorates {
            (is_cell[open], is_cell[close]) = (true, true);
        } else if 2 * cells > code().count()
            && !holds_whole_board(&tokens[inside.clone()])
            && !is_sentence(source, inside.clone(), is_cell)
        {
            lists.push(Run {
                length: length(&tokens[inside.clone()]),
                tokens: inside.clone(),
                text,
                is_list: true,
                is_bare: false,
                starts_part: true,
            });
            is_cell[inside].fill(false);
        }
    }
    lists
}

/// Whether the inside of brackets has a label, or a word that no comma makes an item.
fn is_sentence(source: &Source, inside: Range<usize>, is_cell: &[bool]) -> bool {
    let mut others = inside.filter(|&at| !is_cell[at] && !source.tokens[at].in_comment);
    others.any(|at| {
        source.tokens[at].is(Kind::Label)
            || source.between(at - 1, at) == " "
            || source.between(at, at + 1) == " "
    })
}

fn loose_run<'a>(source: &Source<'a>, stretch: Range<usize>) -> Option<Run<'a>> {
    let tokens = without_punctuation(source, stretch);
    let (first, last) = (tokens.start, tokens.end.checked_sub(1)?);
    let line = source.bytes_of_line(first);
    let before = source.beside(first, -1);
    let after = source.beside(last, 1).filter(|next| !next.in_comment);
    let start = before.map_or(line.start, Token::end);
    let end = after.map_or(line.end.max(source.tokens[last].end()), Token::start);
    let mut text = &source.text[start..end];
    // Beside words, a comma or a space is no sign of a blank gap.
    if before.is_some_and(|before| !before.is(Kind::Label)) {
        text = text.trim_start_matches([',', ';']);
    }
    if after.is_some() {
        text = text.trim_end_matches([' ', ',', ';']);
    }
    let cells = &source.tokens[tokens.clone()];
    let has_word = cells.iter().any(|token| token.is(Kind::Word));
    Some(Run {
        length: length(cells),
        tokens,
        text,
        is_list: false,
        is_bare: before.is_none() && after.is_none() && !has_word,
        starts_part: true,
    })
}

/// Where numbers meet a sentence, what is not a number belongs to the sentence: `7 0 - a mistake`.
/// The mark next to the numbers stays if it must be their gap: `8 7 _ please`.
fn without_punctuation(source: &Source, stretch: Range<usize>) -> Range<usize> {
    let tokens = &source.tokens;
    let ends_sentence = |at: usize| {
        at > stretch.start
            && source.between(at - 1, at).is_empty()
            && tokens[at].is(Kind::Cell)
            && is_punctuation(&tokens[at])
            && tokens[at - 1].text.is_ascii()
            && (stretch.len() > 3 || source.is_beside(stretch.start, -1, Kind::Word))
    };
    let stretch = stretch.start..stretch.end - usize::from(ends_sentence(stretch.end - 1));
    // Several capitals are tiles that count on from 9.
    let is_capital = |at: &usize| matches!(tokens[*at].text.as_bytes(), [b'A'..=b'Z']);
    let has_capitals = stretch.clone().filter(is_capital).nth(1).is_some();
    let is_tile = |at: &usize| {
        tokens[*at].text.contains(char::is_numeric) || (has_capitals && is_capital(at))
    };
    let (Some(first), Some(last)) = (
        stretch.clone().find(is_tile),
        stretch.clone().rfind(is_tile),
    ) else {
        return stretch;
    };
    let has_gap = tokens[first..=last].iter().any(|token| is_gap(token.text));
    let stays = |mark: &Token, next: Option<&Token>| {
        let is_in_sentence = next.is_some_and(|next| {
            let between = mark.end().min(next.end())..mark.start().max(next.start());
            next.text.starts_with(char::is_alphabetic) && !source.text[between].contains([':', ','])
        });
        let is_apart = mark.end() != tokens[first].start() && mark.start() != tokens[last].end();
        let reads_on = is_punctuation(mark) || (is_apart && mark.means(Meaning::Gap));
        let is_mark = is_gap(mark.text) || mark.text.eq_ignore_ascii_case("x");
        usize::from(!has_gap && is_mark && !(is_in_sentence && reads_on))
    };
    let is_sentence = |token: &&Token| !token.in_comment && !token.is(Kind::Label);
    let before = source
        .beside(stretch.start, -1)
        .filter(|token| token.is(Kind::Word));
    let after = source.beside(stretch.end - 1, 1).filter(is_sentence);
    let mut kept = stretch.clone();
    if before.is_some() && first > stretch.start && tokens[first - 1].is(Kind::Cell) {
        kept.start = first - stays(&tokens[first - 1], source.beside(first, -2));
    }
    if let Some(mark) = tokens[..stretch.end]
        .get(last + 1)
        .filter(|t| t.is(Kind::Cell))
    {
        if before.is_some() && has_gap && is_punctuation(mark) {
            kept.end = last + 1;
        } else if after.is_some() {
            kept.end = last + 1 + stays(mark, source.beside(last, 2));
        }
    }
    kept
}

fn is_punctuation(token: &Token) -> bool {
    token.text.chars().all(|c| "-.?!…".contains(c))
}

/// `413`, `4-1-3` and `4 1 3` each make three squares.
fn length(tokens: &[Token]) -> usize {
    let cells = || {
        let is_cell = |t: &&Token| !t.in_comment && (t.is(Kind::Cell) || t.is(Kind::Word));
        tokens.iter().filter(is_cell).map(|token| token.text)
    };
    let is_run_together = cells().nth(6).is_none() && cells().all(|cell| cell.len() > 2);
    let squares = |cell: &str| {
        let pieces = cell.split(|c: char| !c.is_alphanumeric());
        match pieces.filter(|piece| words(piece).next().is_some()).count() {
            _ if is_gap(cell) => 1,
            pieces if pieces > 2 || !is_run_together => pieces.max(1),
            _ => cell.chars().count(),
        }
    };
    cells().map(squares).sum()
}
