//! Words, code and labels which say that the text does not run along the rows, from the top left.
//!
//! An order is known by its cue. `Plain` is the order as written, and `Row` that of the labels.

use Cue::{Change, Column, Leftwards, Plain, Reversed, Row, Upwards};

use super::remarks::within;
use super::{Found, Remark};
use crate::notation::prelude::*;

pub fn check(found: &Found, drafts: &mut Drafts) {
    let labels = labels(found);
    let ranks = Vec::from_iter(labels.iter().map(|it| rank(it, labels.len())));
    let by_words = |remark: &Remark| Some((quoted(remark.text), doubt(found, remark, &labels)?));
    // R fills a matrix by columns, unless it is told otherwise.
    let is_by_rows = found.source.text.contains("byrow");
    let doubt = found.remarks.iter().find_map(by_words);
    let doubt = doubt.filter(|doubt| !(is_by_rows && doubt.1 == Column));
    let Some((words, cue)) = doubt.or_else(|| by_labels(&labels, &ranks)) else {
        return;
    };
    let turns = [cue, Plain, Reversed, Upwards, Leftwards];
    let (question, orders) = match cue {
        Change => (catalogue::may_be_changed(words), &[Plain][..]),
        Column => (catalogue::may_be_by_columns(words), &turns[..2]),
        Row => (catalogue::may_be_backwards(words), &turns[..2]),
        _ => (catalogue::may_be_backwards(words), &turns[..]),
    };
    let mut rows = Vec::from_iter(0..ranks.len());
    rows.sort_by_key(|&row| ranks[row].map_or((row + 1, 0), |rank| (rank, 1)));
    drafts.ask(Cause::Order, question);
    drafts.fork(orders, |draft, &order| {
        if let Some(Aim::Typed(Ok(goal))) = &mut draft.goal {
            reorder(goal, order, &[]);
        }
        reorder(&mut draft.board, order, &rows);
        match order {
            Column => catalogue::answer_by_columns(),
            Reversed => catalogue::answer_backwards(),
            Upwards => catalogue::answer_upwards(),
            Leftwards => catalogue::answer_leftwards(),
            Row => catalogue::answer_by_labels(),
            _ => catalogue::answer_as_written(),
        }
    });
}

/// Puts cells that were written in this order into reading order. `rows` are the text's, in the
/// order of their labels.
fn reorder(grid: &mut Grid, order: Cue, rows: &[usize]) {
    let Ok(shape) = grid.shape() else { return };
    if order == Column && !grid.is_list {
        grid.width = shape.rows();
    }
    let (count, width) = (shape.squares(), grid.width);
    let written = |at: usize| match (order, at / width, at % width) {
        (Column, row, column) => column * (count / width) + row,
        (Reversed, ..) => count - 1 - at,
        (Upwards, row, column) => count - (row + 1) * width + column,
        (Leftwards, row, column) => (row + 1) * width - 1 - column,
        (Row, row, column) if rows.len() * width == count => rows[row] * width + column,
        _ => at,
    };
    grid.cells = (0..count).map(|at| grid.cells[written(at)]).collect();
}

/// Each row's label: the words in front of it, or else a caption after or above it. It may be empty.
fn labels<'a>(found: &Found<'a>) -> Vec<Remark<'a>> {
    let (mut labels, mut from) = (Vec::new(), 0);
    for (run, span) in found.board.runs.iter().zip(found.board.spans()) {
        let before = within(&found.remarks, from, span.start).last();
        let after = within(&found.remarks, span.end, usize::MAX).first();
        let [front, back] = [before, after].map(|it| it.filter(|it| it.line == run.line()));
        let caption = back.or(before.filter(|it| it.tokens[0].column == 0));
        let caption = caption.filter(|it| it.cues.names_row() && it.tokens.len() < 4);
        labels.push(front.or(caption).copied().unwrap_or_default());
        from = span.end;
    }
    labels
}

/// The row that a label names, of so many. Words count from 1, and numbers from anywhere.
fn rank(label: &Remark, rows: usize) -> Option<usize> {
    let ordinals = [Cue::First, Cue::Second, Cue::Third, Cue::Fourth];
    match ordinals.iter().position(|&cue| label.cues.has(cue)) {
        _ if label.cues.has(Cue::Last) => Some(rows),
        Some(row) => Some(row + 1),
        None if label.cues.has(Cue::Middle) => Some(2),
        None => label.numbers().pop().filter(|_| !label.text.contains("][")),
    }
}

fn by_labels(labels: &[Remark], ranks: &[Option<usize>]) -> Option<(Phrase, Cue)> {
    // Lists with names of their own, such as `xs` and `ys`, need not be rows.
    let is_column = |label: &&Remark| match rank(label, 1) {
        Some(_) => label.text.starts_with(['c', 'C']) && label.cues.has(Cue::Unknown),
        None => label.cues.has(Cue::Side) || label.text.ends_with('='),
    };
    if let Some(label) = labels.iter().filter(is_column).nth(1) {
        return Some((quoted(label.text), Column));
    }
    // Each rank should be as far from its row as the others are.
    let mut offsets = (0..ranks.len()).filter_map(|row| Some((row, ranks[row]?.wrapping_sub(row))));
    let (row, offset) = offsets.next().filter(|_| ranks.len() > 1)?;
    // One label alone names the whole board, unless it speaks of a row.
    let is_astray = offsets.clone().count() == 0 && labels[row].cues.has(Row) && offset > 1;
    (is_astray || offsets.any(|other| other.1 != offset)).then(|| (quoted(labels[row].text), Row))
}

/// The variable in `b`, `b.push` or `b[2]`.
fn root<'a>(name: &Token<'a>) -> Option<&'a str> {
    name.text.split(['.', '[']).next()
}

/// The doubt that a remark raises, if it is about how the board is written.
fn doubt(found: &Found, remark: &Remark, labels: &[Remark]) -> Option<Cue> {
    let tokens = remark.tokens;
    let uses = |label: &Remark| {
        let name = label.tokens.split(|it| it.is(Kind::Label)).next();
        let name = name.and_then(|it| it.iter().rfind(|it| it.is(Kind::Word)));
        tokens.iter().any(|it| Some(root(it)) == name.map(root))
    };
    if remark.is_code && !remark.is_beside {
        // Rows with names of their own may be put together in any order.
        let sets_square = tokens[0].text.ends_with(']') && count(tokens, Kind::Label) > 0;
        match (uses(&labels[0]), labels.get(1).is_some_and(uses)) {
            (false, _) => return None,
            (_, has_rows) if has_rows || sets_square => return Some(Change),
            _ => {}
        }
    }
    let live = (0..tokens.len()).filter(|&at| is_live(remark, at));
    let phrases = Cues::of_phrases(&found.source.text[span_of(tokens)]);
    let cues: Cues = live.map(|at| tokens[at].cues).chain([phrases]).collect();
    let doubts = [Column, Reversed, Upwards, Leftwards, Change];
    doubts.into_iter().find(|&cue| cues.has(cue))
}

/// Whether a word may be about how the board is written.
fn is_live(remark: &Remark, at: usize) -> bool {
    let (tokens, cues, word) = (remark.tokens, remark.cues, &remark.tokens[at]);
    let mut clauses = tokens[at.saturating_sub(4)..=at].rsplit(|it| !it.is(Kind::Word));
    let is_denied = cues_of(clauses.next().unwrap_or_default()).has(Cue::Not);
    match &tokens[at + 1..] {
        // As in `cols = 4`, "4 columns", "no need to transpose" and "transpose not needed".
        [label, value, ..] if label.is(Kind::Label) && value.is(Kind::Cell) => false,
        _ if is_denied || (word.has(Cue::Width) && count(tokens, Kind::Cell) > 0) => false,
        [not, next, ..] if not.has(Cue::Not) && !next.has(Row) => false,
        rest if remark.is_code => {
            remark.is_beside || rest.first().is_some_and(|it| it.is(Kind::Open))
        }
        // As in "the gap is in column 2", "the last column is right" and a heading `column1`.
        _ if word.has(Cue::Numbered) => {
            let is_heading = !remark.is_beside && word.text.ends_with(char::is_numeric);
            !(cues.has(Cue::Gap) || is_heading || (cues.has(Cue::Is) && cues.has(Cue::Last)))
        }
        // An everyday word matters only in a remark that can be about nothing else.
        _ if word.has(Cue::Everyday) => {
            let others = count(tokens, Kind::Cell) + count(tokens, Kind::Punctuation);
            !remark.is_trusted
                && (cues.has(Cue::Written) || (others == 0 && !cues.has(Cue::Unknown)))
        }
        _ => !word.has(Change),
    }
}
