//! Settles the kinds that a token's neighbours decide.

use Kind::*;

use crate::notation::cell::letter;
use crate::notation::prelude::*;

pub fn settle<'a>(text: &'a str, tokens: &mut Vec<Token<'a>>) {
    for line in tokens.chunk_by_mut(|a, b| a.line == b.line) {
        quotes(text, line);
        emphasis(line);
    }
    drop_markup(tokens);
    brackets(text, tokens);
    drop_markup(tokens);
    for line in tokens.chunk_by_mut(|a, b| a.line == b.line) {
        row_number(line);
        (1..line.len()).for_each(|at| label(line, at));
        sentences(line);
    }
}

/// The spaces after markup pass to the token before it.
fn drop_markup(tokens: &mut Vec<Token>) {
    tokens.dedup_by(|token, before| {
        if token.is(Markup) && token.line == before.line {
            before.add_spaces(token.spaces);
        }
        token.is(Markup)
    });
    tokens.retain(|token| !token.is(Markup));
}

/// Makes one mark of a pair of quotes or brackets with nothing between them.
fn join_as_gap<'a>(text: &'a str, pair: &mut [Token<'a>]) {
    pair[0].text = &text[span_of(pair)];
    (pair[0].kind, pair[0].spaces, pair[1].kind) = (Mark, 0, Markup);
}

fn quotes<'a>(text: &'a str, line: &mut [Token<'a>]) {
    let mut open = None;
    for at in Vec::from_iter((0..line.len()).filter(|&at| line[at].is(Quote))) {
        line[at].kind = Markup;
        let first = *open.get_or_insert(at);
        if first == at || line[first].sign() != line[at].sign() {
            continue;
        }
        open = None;
        let next = line.get(at + 1).copied().unwrap_or_default();
        match &mut line[first..=at] {
            pair @ [_, _] => join_as_gap(text, pair),
            [_, key, _] if next.sign() == ':' => key.cues = key.cues.with(Cue::Code),
            // In `'76 '` the space is the gap, which only the quotes show.
            [_, row, gap] if row.spaces == 1 && row.text.len() > 1 => {
                (gap.kind, gap.text, row.spaces) = (Mark, "", 0);
            }
            [.., close] if next.is(Quote) => close.kind = Delimiter,
            _ => {}
        }
    }
    // MATLAB's `[…]'` turns a matrix over.
    if let Some(at) = open.filter(|&at| text[span_of(&line[..=at])].ends_with("]'")) {
        (line[at].kind, line[at].cues) = (Word, Cue::Column.into());
    }
}

/// Takes off the pairs of marks round bold cells and formulas. Alone, any of them may be the gap.
fn emphasis(line: &mut [Token]) {
    for mark in ["$", "**", "__", "*", "_"] {
        let marks = Vec::from_iter((0..line.len()).filter(|&at| line[at].text == mark));
        let is_spaced = |at: usize| line[at].spaces > 0 || line[at + 1..].is_empty();
        let is_tight = |pair: &[usize]| !is_spaced(pair[0]) && !is_spaced(pair[1] - 1);
        let is_whole = |pair: &[usize]| is_spaced(pair[1]) || !line[pair[1] + 1].is_square();
        let is_pair = |pair: &[usize]| mark == "$" || (is_tight(pair) && is_whole(pair));
        if marks.len() % 2 == 0 && marks.chunks(2).all(is_pair) {
            marks.into_iter().for_each(|at| line[at].kind = Markup);
        }
    }
}

/// Takes off the brackets that only dress cells, as in `[1] [2] [ ]`, `1 (3 2) _` and
/// `[Some(1), Some(2)]`.
fn brackets<'a>(text: &'a str, tokens: &mut [Token<'a>]) {
    let mut depth = 0usize;
    for at in 0..tokens.len() {
        depth = depth.saturating_sub(tokens[at].is(Close).into());
        if !tokens[at].is(Open) {
            continue;
        }
        let before = tokens[..at].last().copied().unwrap_or(tokens[at]);
        let is_called = before.touches(&tokens[at]) && before.sign().is_alphabetic();
        let kinds = [1, 2, 3].map(|ahead| tokens.get(at + ahead).map_or(Word, |it| it.kind));
        let mut dress = Vec::new();
        match (kinds, is_called, depth) {
            ([Cell, Close, Delimiter | Close], true, 1..) => dress = vec![at - 1, at, at + 2],
            (_, true, _) => tokens[at - 1].kind = Word,
            ([Close, ..], ..) => join_as_gap(text, &mut tokens[at..at + 2]),
            ([Cell | Mark, Close, _], _, 0) => dress = vec![at, at + 2],
            ([Cell, Cell, Close], _, 0) if before.is(Cell) => dress = vec![at, at + 3],
            _ => {}
        }
        dress.into_iter().for_each(|at| tokens[at].kind = Markup);
        depth += usize::from(tokens[at].is(Open));
    }
}

/// Makes a name of the number in `1. 2 8 3`, `1) 2 8 3` and `Row 1 2 8 3`.
fn row_number(line: &mut [Token]) {
    let [first, second, ..] = line else { return };
    let is_dotted = first.text.ends_with('.') && !second.text.ends_with('.');
    let is_name = first.has(Cue::Numbered) && !first.text.ends_with(char::is_numeric);
    if first.number().is_some() && (is_dotted || second.text == ")") {
        (first.kind, first.cues) = (Word, Cue::Row.into());
    } else if is_name && second.number().is_some() {
        second.kind = Word;
    }
}

/// Tells the `:` after a name, as in `Case 2:`, from one that parts cells, as in `2:8:3`. A cell
/// that turns out to be the name becomes a word.
fn label(line: &mut [Token], at: usize) {
    let is_lettered = line[at - 1].text.starts_with(char::is_alphabetic);
    let is_spaced = line[at].spaces > 0 || !line.get(at + 1).is_some_and(Token::is_square);
    let has_more_colons = line.get(at + 2).is_some_and(|token| token.sign() == ':');
    let earlier = line[..at - 1].last().map(|token| token.kind);
    let is_label = match (line[at].sign(), line[at - 1].kind, earlier) {
        ('=', ..) => line[at].is(Label) && is_lettered,
        (':', Word | Close, _) | (':', Cell, Some(Word)) => true,
        (':', Cell, Some(Cell | Mark)) => false,
        (':', Cell, Some(Delimiter)) if !is_lettered => false,
        (':', Cell, _) => is_spaced && !has_more_colons,
        _ => false,
    };
    match &mut line[at - 1..=at] {
        [name, sign] if is_label && name.is(Cell) => (name.kind, sign.kind) = (Word, Label),
        [_, sign] if is_label => sign.kind = Label,
        _ => {}
    }
}

/// Beside a word, a dash, an `a` or a `blank` belongs to the sentence, and not to a row.
fn sentences(line: &mut [Token]) {
    let rightwards = (1..line.len()).map(|at| (at - 1, at, at + 1));
    let leftwards = (1..line.len()).map(|at| (at, at - 1, at.wrapping_sub(2)));
    for (word, at, beyond) in rightwards.chain(leftwards.rev()) {
        let (token, beyond) = (line[at], line.get(beyond).and_then(|it| letter(it.text)));
        let is_packed = line
            .get(at + 1)
            .is_some_and(|it| it.is(Cell) && token.touches(it));
        let is_tile =
            is_packed || beyond.is_some() || token.text.trim_matches(['x', 'X']).is_empty();
        line[at].kind = match token.kind {
            kind if !line[word].is(Word) || line[word].number().is_some() => kind,
            Mark if "-.?!…#>".contains(token.sign()) => Punctuation,
            Cell if token.sign().is_alphabetic() && !is_tile => Word,
            kind => kind,
        };
    }
}
