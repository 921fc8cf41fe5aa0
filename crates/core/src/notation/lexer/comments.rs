//! Tells a text's comments from the gaps, frames and ends of rows that use the same marks.

use crate::notation::cell::is_gap;
use crate::notation::prelude::*;

const MARKERS: [&str; 5] = ["#", "//", "%", "--", ";;"];

/// The tokens outside comments, and those inside, without their markers.
pub fn split<'a>(text: &str, mut tokens: Vec<Token<'a>>) -> [Vec<Token<'a>>; 2] {
    let mut comments = take_blocks(text, &mut tokens);
    let is_marked_gap = |it: &Token| it.text == "_" || (it.is(Kind::Cell) && is_gap(it.text));
    let has_gap = tokens.iter().any(is_marked_gap);
    let is_code = count(&tokens, Kind::Close) > 0 || lines(&tokens).count() > 1;
    let mut body = Vec::with_capacity(tokens.len());
    for line in lines(&tokens) {
        // A gap or a frame may come first.
        let markers = (0..line.len()).filter(|&at| is_marker(text, line, at));
        let is_start = |&at: &usize| is_comment(text, line, at, has_gap, is_code);
        let (code, comment) = line.split_at(markers.take(3).find(is_start).unwrap_or(line.len()));
        let is_marking = |token: &&Token| token.is_in_row() && "#/%-;".contains(token.sign());
        let comment = &comment[comment.iter().take_while(is_marking).count()..];
        body.extend(code);
        match comment {
            // `# goal: …` tells the goal, where `# goal = …` is code that was switched off.
            [name, colon, ..] if name.has(Cue::Goal) && colon.sign() == ':' => body.extend(comment),
            _ => comments.extend(comment),
        }
    }
    comments.sort_by_key(|token| token.start);
    [body, comments]
}

/// Takes out each `/* */`, and returns what they hold.
fn take_blocks<'a>(text: &str, tokens: &mut Vec<Token<'a>>) -> Vec<Token<'a>> {
    let (mut inside, mut end) = (Vec::new(), 0);
    let closable = &text[..text.rfind("*/").map_or(0, |at| at + 2)];
    tokens.retain(|token| {
        let rest = closable.get(token.start..).filter(|_| token.start >= end);
        if let Some(rest) = rest.and_then(|rest| rest.strip_prefix("/*")) {
            end = rest.find("*/").map_or(0, |at| token.start + at + 4);
        }
        let is_marker = token.is_in_row() && "/*".contains(token.sign());
        inside.extend((token.start < end && !is_marker).then_some(*token));
        token.start >= end
    });
    inside
}

fn is_marker(text: &str, line: &[Token], at: usize) -> bool {
    let (before, rest) = (line[..at].last(), &text[line[at].start..]);
    before.is_none_or(|it| it.spaces > 0 || ",;\t)]}".contains(it.sign()))
        && !line[at].is(Kind::Cell)
        && MARKERS.iter().any(|&marker| rest.starts_with(marker))
}

/// Without words after it, a marker needs a sign that it is not the gap, or the end of a row.
fn is_comment(text: &str, line: &[Token], at: usize, has_gap: bool, is_code: bool) -> bool {
    let (tokens, rest) = (&line[at..], &text[span_of(&line[at..])][1..]);
    match line[at].sign() {
        '-' if line[at].is(Kind::Word) => !rest.contains(char::is_numeric),
        '#' if rest.starts_with([',', ';', '\t', '(', ']']) || rest.ends_with('#') => false,
        _ if count(tokens, Kind::Word) > 0 => true,
        '#' => has_gap && !rest.is_empty(),
        '/' => is_code && rest.len() > 1,
        // Before a list that runs on, it is a prompt.
        _ => has_gap && at == 0 && count(tokens, Kind::Open) == count(tokens, Kind::Close),
    }
}
