//! Strings in code.

use crate::notation::word::{COMMENT, is_delimiter};

/// Quotes go. An empty string is the gap, and strings side by side are parted by a comma.
pub(super) fn without_quotes(text: &str) -> String {
    let text = text.replace("\"\"\"", "").replace("'''", "");
    let outside = |c: Option<char>| {
        c.is_none_or(|c| is_delimiter(c) || c == COMMENT || " \n[](){}".contains(c))
    };
    let mut kept = String::new();
    let mut rest = text.as_str();
    while let Some(at) = rest.find(['"', '\'']) {
        kept += &rest[..at];
        let quote = &rest[at..=at];
        rest = &rest[at + 1..];
        let Some(after) = rest.trim_start_matches(' ').strip_prefix(quote) else {
            continue;
        };
        kept.push(
            if outside(kept.chars().next_back()) && outside(after.chars().next()) {
                '_'
            } else {
                ','
            },
        );
        rest = after;
    }
    kept + rest
}

/// In `['123', '4 5', '678']` and `"12345678 "` the space is the gap, which only the quotes show.
pub(super) fn with_quoted_gap(text: String) -> String {
    let pieces = || text.split(['"', '\'']);
    let strings = || pieces().skip(1).step_by(2);
    let mut spaced = strings().filter(|string| string.contains(' '));
    let (Some(row), None) = (spaced.next(), spaced.next()) else {
        return text;
    };
    let is_run = row.len() > 2
        && row.matches(' ').count() == 1
        && row.chars().all(|c| c == ' ' || c.is_alphanumeric());
    let in_step = strings().all(|string| string.len() == row.len())
        && (strings().count() > 1 || row.trim() != row);
    if !is_run || !in_step || strings().any(|string| string.contains(['0', '_'])) {
        return text;
    }
    let marked = |(at, piece): (usize, &str)| {
        if at % 2 == 1 {
            piece.replace(' ', "_")
        } else {
            piece.into()
        }
    };
    pieces()
        .enumerate()
        .map(|piece| marked(piece) + "'")
        .collect()
}

/// MATLAB's `[…]'` turns a matrix over, which must not be lost with the quotes.
pub(super) fn with_transpose_spelled(text: String) -> String {
    if text.contains("'[") || text.matches('\'').count() > 2 {
        return text;
    }
    text.replace("]'", "].T")
}
