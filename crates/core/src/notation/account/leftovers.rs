//! The tokens that neither the board nor its goal has used.

use std::ops::Range;

use crate::notation::find::{Candidate, Run};
use crate::notation::note::Note;
use crate::notation::tokens::{Kind, Source, Token};
use crate::notation::vocabulary::Meaning;

/// Beyond this, the lines that were left out are not quoted one by one.
const MOST_QUOTED: usize = 16;

/// The most tokens that are taken to bear on a row, or on a word.
const REACH: usize = 12;

pub struct Leftovers<'a> {
    pub source: &'a Source<'a>,
    pub board: &'a Candidate<'a>,
    /// The variable that the board is given to, in code.
    pub variable: Option<&'a str>,
    /// The stretches of leftovers, broken at a line's end, at the board, and before a comment.
    pub stretches: Vec<Range<usize>>,
    /// Each of the board's runs, after what leads up to it on its line.
    pub rows: Vec<(Range<usize>, &'a Run<'a>)>,
    has_goal: bool,
    is_used: Vec<bool>,
    is_line_used: Vec<bool>,
}

impl<'a> Leftovers<'a> {
    pub fn new(source: &'a Source, board: &'a Candidate, goal: Option<&Candidate>) -> Self {
        let mut is_used = vec![false; source.tokens.len()];
        let mut is_line_used = vec![false; source.lines().count()];
        let goal_runs = goal.map_or(&[][..], |goal| &goal.block.runs);
        for run in board.block.runs.iter().chain(goal_runs) {
            for at in run.tokens.clone() {
                is_used[at] = !source.tokens[at].in_comment;
                is_line_used[source.tokens[at].line as usize] = true;
            }
        }
        let start = board.block.statement(source).start;
        let before = &source.tokens[source.line_of(start).start..start];
        let label = before.iter().position(|token| token.is(Kind::Label));
        let name = before[..label.unwrap_or(0)]
            .iter()
            .rfind(|token| token.is(Kind::Word));
        let mut leftovers = Self {
            source,
            board,
            variable: name.map(|name| name.text),
            stretches: stretches(source, &is_used),
            rows: Vec::new(),
            has_goal: goal.is_some(),
            is_used,
            is_line_used,
        };
        for run in &board.block.runs {
            let label = leftovers.before(run.tokens.start);
            leftovers.rows.push((label, run));
        }
        leftovers
    }

    pub fn has(&self, at: usize) -> bool {
        self.is_used.get(at) == Some(&false)
    }

    /// Each with its index among the source's tokens.
    pub fn tokens(&self) -> impl Iterator<Item = (usize, &'a Token<'a>)> {
        let all = self.source.tokens.iter().enumerate();
        all.filter(|&(at, _)| self.has(at))
    }

    /// Whether the board or the goal has part of this token's line.
    pub fn shares_line(&self, at: usize) -> bool {
        self.is_line_used[self.source.tokens[at].line as usize]
    }

    /// The leftovers just before a token, on its line.
    pub fn before(&self, at: usize) -> Range<usize> {
        let earlier = (self.source.line_of(at).start..at).rev().take(REACH);
        at - earlier.take_while(|&at| self.has(at)).count()..at
    }

    /// The leftovers just after a token, on its line.
    pub fn after(&self, at: usize) -> Range<usize> {
        let later = (at + 1..self.source.line_of(at).end).take(REACH);
        at + 1..at + 1 + later.take_while(|&at| self.has(at)).count()
    }

    /// The leftovers on one side of a token as far as a comma, nearest first. `way` is 1 or -1.
    pub fn clause(&self, mut at: usize, way: isize) -> Vec<&'a Token<'a>> {
        let mut clause = Vec::new();
        while let Some(token) = self.source.beside(at, way).filter(|_| clause.len() < REACH) {
            let next = at.wrapping_add_signed(way);
            if !self.has(next) || self.source.has_comma_after(at.min(next)) {
                break;
            }
            clause.push(token);
            at = next;
        }
        clause
    }

    /// Says what was left out. Labels and comments plainly are, and get no note.
    pub fn notes(&self) -> Vec<Note> {
        let source = self.source;
        let mut stretches = self.stretches.iter().filter(|&stretch| {
            !source.tokens[stretch.start].in_comment && source.says_something(stretch.clone())
        });
        if self.board.block.is_list() {
            return Vec::from_iter(stretches.next().map(|_| Note::CodeLeftOut));
        }
        let mut notes = Vec::new();
        for stretch in stretches {
            let line = source.text_of_line(stretch.start);
            let is_label = source.tokens[stretch.end - 1].is(Kind::Label);
            let is_setting =
                || line.contains('=') || source.tokens[stretch.start].means(Meaning::Size);
            let words = &source.tokens[stretch.clone()];
            let names_a_board =
                self.has_goal && words.len() < 4 && words.iter().any(Token::has_role);
            match self.shares_line(stretch.start) {
                _ if names_a_board => {}
                false if is_setting() => notes.push(Note::SettingLeftOut(line.into())),
                false => notes.push(Note::TitleLeftOut(line.into())),
                true if is_label => {}
                true => notes.push(Note::RemarkLeftOut(source.text_of(stretch.clone()).into())),
            }
            if notes.len() > MOST_QUOTED {
                return vec![Note::TextLeftOut];
            }
        }
        notes
    }
}

fn stretches(source: &Source, is_used: &[bool]) -> Vec<Range<usize>> {
    let place = |at: usize| (source.tokens[at].line, source.tokens[at].in_comment);
    let mut stretches: Vec<Range<usize>> = Vec::new();
    for at in (0..is_used.len()).filter(|&at| !is_used[at]) {
        match stretches.last_mut() {
            Some(last) if last.end == at && place(last.start) == place(at) => last.end += 1,
            _ => stretches.push(at..at + 1),
        }
    }
    stretches
}
