//! What the boards leave over, a line at a time, and how much of it is known to be harmless.

use super::{Candidate, Found, Given};
use crate::notation::find::Run;
use crate::notation::prelude::*;

/// Beyond this, remarks are not quoted one by one.
const MOST_QUOTED: usize = 16;

/// Leftover tokens that stand together on one line.
#[derive(Clone, Copy, Default)]
pub struct Remark<'a> {
    pub tokens: &'a [Token<'a>],
    pub text: &'a str,
    pub line: u32,
    pub cues: Cues,
    pub is_comment: bool,
    pub is_code: bool,
    /// Whether it is an author's own comment, which can say anything.
    pub is_trusted: bool,
    /// Whether it is on one of the board's lines, or opens or closes its statement.
    pub is_beside: bool,
}

/// What these candidates leave over, in the order of the text.
pub fn of<'a>(source: &'a Source, boards: &[Candidate]) -> Vec<Remark<'a>> {
    let mut is_left = vec![true; source.text.len() + 1];
    for run in boards.iter().flat_map(|board| &board.runs) {
        run.tokens.iter().for_each(|it| is_left[it.start] = false);
    }
    let is_with = |a: &Token, b: &Token| a.line == b.line && is_left[a.start] == is_left[b.start];
    let says_something = |it: &Token| matches!(it.kind, Kind::Word | Kind::Cell | Kind::Arrow);
    let mut remarks = Vec::new();
    for (all, is_comment) in [(&source.body, false), (&source.comments, true)] {
        let left = all.chunk_by(is_with).filter(|it| is_left[it[0].start]);
        for tokens in left.filter(|it| it.iter().any(says_something)) {
            let text = source.text[span_of(tokens)].trim_start_matches([')', ']', '}', ',']);
            remarks.push(Remark {
                tokens,
                text: text.trim_end_matches(['(', '[', '{', ' ']),
                line: tokens[0].line,
                cues: cues_of(tokens),
                is_comment,
                is_code: !is_comment && is_code(tokens),
                ..Remark::default()
            });
        }
    }
    remarks.sort_by_key(|remark| remark.tokens[0].start);
    remarks
}

/// The remarks that start in some bytes.
pub fn within<'r, 'a>(remarks: &'r [Remark<'a>], from: usize, to: usize) -> &'r [Remark<'a>] {
    let before = |at: usize| remarks.partition_point(|it| it.tokens[0].start < at);
    &remarks[before(from.min(to))..before(to)]
}

/// Whether a line has signs of code, and no sentence.
fn is_code(tokens: &[Token]) -> bool {
    let is_call = |it: &[Token]| it[0].is(Kind::Word) && it[1].is(Kind::Open) && it[0].spaces == 0;
    let is_prose = |token: &Token| token.is(Kind::Word) && !token.has(Cue::Code);
    let is_sign = |it: &Token| it.has(Cue::Code) || "=;{}".contains(it.sign());
    (tokens[0].is(Kind::Close) || tokens.iter().any(is_sign) || tokens.windows(2).any(is_call))
        && !tokens.windows(3).any(|it| it.iter().all(is_prose))
}

impl<'a> Remark<'a> {
    pub fn place(&mut self, board: Range<u32>, given: Given) {
        let opens = self.tokens[self.tokens.len() - 1].is(Kind::Open);
        let closes = self.tokens[0].is(Kind::Close);
        let reach = board.start.saturating_sub(opens.into())..board.end + u32::from(closes);
        self.is_beside = reach.contains(&self.line);
        self.is_trusted = self.is_comment && !given.is_pasted;
    }

    /// Its parts between commas and brackets.
    pub fn clauses(&self) -> impl Iterator<Item = &'a [Token<'a>]> {
        const ENDS: [Kind; 3] = [Kind::Delimiter, Kind::Open, Kind::Close];
        self.tokens.split(|token| ENDS.contains(&token.kind))
    }

    pub fn as_run(&self) -> Run<'a> {
        Run::new(self.tokens, 0..self.tokens.len(), false)
    }

    /// Every group of digits in it, even within a word.
    pub fn numbers(&self) -> Vec<usize> {
        let groups = self.text.split(|c: char| !c.is_ascii_digit());
        groups.flat_map(str::parse).collect()
    }

    /// Whether it has only words that cannot change a board, and no list of numbers.
    pub fn is_known(&self) -> bool {
        let doubts = [Cue::Unknown, Cue::Not, Cue::Side, Cue::Everyday];
        let mut pairs = self.tokens.windows(2);
        !self.cues.has_any(&doubts) && !pairs.any(|pair| count(pair, Kind::Cell) == 2)
    }

    /// As `Start:`, `Row 1:` and `board =` are.
    fn is_label(&self) -> bool {
        let names = self.is_beside || self.cues.names_board() || self.cues.has(Cue::Row);
        names && self.is_known() && !self.is_comment && count(self.tokens, Kind::Cell) == 0
    }
}

/// Notes what was left out, the words that may matter first. Known labels need no note.
pub fn report(found: &Found, drafts: &mut Drafts) {
    let (mut notes, mut harmless) = (Vec::new(), Vec::new());
    let is_noted = |remark: &&Remark| !remark.is_trusted && !remark.is_label();
    for remark in found.remarks.iter().filter(is_noted) {
        let text = quoted(remark.text);
        if found.board.is_sized_by(remark.tokens) {
            harmless.push(Note::Other(catalogue::note_size_line(text)));
        } else if remark.is_code || remark.clauses().all(is_setting) {
            harmless.push(Note::Other(catalogue::note_words_left_out(text)));
        } else if remark.is_known() && (found.board.has_gap || found.board.is_trusted()) {
            harmless.push(Note::WordsLeftOut(remark.text.into()));
        } else {
            notes.push(Note::WordsLeftOut(remark.text.into()));
            let span = found.given.is_pasted.then(|| span_of(remark.tokens));
            drafts.ignored.extend(span);
        }
    }
    notes.append(&mut harmless);
    if notes.len() > MOST_QUOTED {
        notes.truncate(MOST_QUOTED);
        notes.push(Note::Other(catalogue::note_text_left_out()));
    }
    for draft in &mut drafts.all {
        draft.notes.splice(..0, notes.clone());
    }
}

/// As `nodes expanded: 12` is. A number for the gap may be its home.
fn is_setting(clause: &[Token]) -> bool {
    let kinds = Vec::from_iter(clause.iter().map(|token| token.kind));
    kinds.len() < 5 && kinds.ends_with(&[Kind::Label, Kind::Cell]) && !cues_of(clause).has(Cue::Gap)
}
