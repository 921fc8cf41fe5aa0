//! Tells a text's comments from the gaps, frames and ends of rows that use the same marks.

use crate::notation::word::{CLOSING, COMMENT, OPENING, is_delimiter, is_prose, number, words};

/// Moves each comment to the end of its line, after [`COMMENT`].
pub(super) fn marked(text: &str) -> String {
    let text = with_blocks_moved(text);
    let markers = markers(&text);
    let mut kept = String::new();
    for line in text.lines().filter(|line| !line.is_empty()) {
        let (code, moved) = line.split_once(COMMENT).unwrap_or((line, ""));
        let start = markers
            .iter()
            .filter_map(|marker| marker.comment_start(code))
            .min();
        let (code, comment) = match start {
            Some(start) => (code[..start].trim_end_matches(' '), &code[start..]),
            None => (code, ""),
        };
        kept += code;
        if !comment.is_empty() || !moved.is_empty() {
            kept.push(COMMENT);
            let comment = comment.trim_start_matches(['#', '/', '%', '-', ';']);
            kept.extend(
                [comment, " ", moved]
                    .iter()
                    .flat_map(|text| text.split(['"', '\''])),
            );
        }
        kept.push('\n');
    }
    kept
}

/// A `/* */` without words stays if no list stands outside it, as it may hold the board itself.
fn with_blocks_moved(text: &str) -> String {
    let outside = || blocks(text).map(|(before, _)| before);
    let is_code = outside().any(|part| part.contains(CLOSING))
        && outside().any(|part| part.contains(char::is_numeric));
    let mut kept = String::new();
    let mut waiting = String::new();
    for (before, comment) in blocks(text) {
        match before.split_once('\n') {
            Some((line, rest)) => kept.extend([line, &std::mem::take(&mut waiting), "\n", rest]),
            None => kept += before,
        }
        match comment {
            Some(comment) if is_code || words(comment).any(is_prose) => {
                // Digits on its two sides must not join.
                kept.push(' ');
                waiting.push(COMMENT);
                waiting += &comment.replace('\n', " ");
            }
            Some(comment) => kept.extend(["/*", comment, "*/"]),
            None => {}
        }
    }
    kept + &waiting
}

fn markers(text: &str) -> [Marker; 5] {
    // `#` also marks gaps and `//` parts rows, so without words after them they need other
    // evidence.
    let has_zero = text.lines().any(|line| {
        line.split(['#', COMMENT])
            .next()
            .unwrap_or(line)
            .split(|c: char| !c.is_alphanumeric())
            .any(|w| number(w) == Some(0))
    });
    let is_code = text.trim().contains('\n') || text.contains(CLOSING);
    let is_row =
        |line: &&str| line.contains(CLOSING) && line.matches(char::is_numeric).nth(1).is_some();
    [
        ("#", has_zero),
        ("//", is_code),
        ("%", false),
        ("--", false),
        (";;", false),
    ]
    .map(|(mark, is_sure)| Marker {
        mark,
        is_sure,
        singles_rows_out: text.lines().filter(is_row).any(|row| !row.contains(mark)),
    })
}

/// Each stretch of text, and the inside of the `/* */` that ends it. The last has none.
fn blocks(text: &str) -> impl Iterator<Item = (&str, Option<&str>)> {
    let mut rest = Some(text);
    std::iter::from_fn(move || {
        let text = rest.take()?;
        let block = text
            .split_once("/*")
            .and_then(|(before, tail)| Some((before, tail.split_once("*/")?)));
        let Some((before, (comment, after))) = block else {
            return Some((text, None));
        };
        rest = Some(after);
        Some((before, Some(comment)))
    })
}

/// What starts a comment that runs to the end of its line.
struct Marker {
    mark: &'static str,
    /// Whether it needs no words after it.
    is_sure: bool,
    /// Whether some row in brackets is without it, so that it is not how this language writes a
    /// row.
    singles_rows_out: bool,
}

impl Marker {
    fn comment_start(&self, line: &str) -> Option<usize> {
        let (start, _) = line.match_indices(self.mark).find(|&(at, _)| {
            line[..at]
                .chars()
                .next_back()
                .is_none_or(|c| " \t;,)]}".contains(c))
        })?;
        let rest = line[start + self.mark.len()..].trim_end();
        let is_hash = self.mark == "#";
        let is_frame =
            is_hash && start == line.len() - line.trim_start().len() && rest.ends_with('#');
        let is_cell = is_hash && rest.starts_with(is_delimiter) && !rest.contains(' ');
        let is_scheme_false = is_hash && rest.split([' ', ')', ',']).next() == Some("f");
        let value = rest.trim_start_matches(|c: char| c.is_ascii_lowercase() || c == '-');
        let is_option = self.mark == "--"
            && value.len() + 1 < rest.len()
            && value
                .trim_start_matches([' ', '=', '"', '\'', '['])
                .starts_with(char::is_numeric);
        if is_scheme_false || is_option {
            return None;
        }
        let is_comment = words(rest).any(is_prose)
            || (self.is_sure && !is_frame && !is_cell && !rest.is_empty())
            || (self.singles_rows_out && self.hides_row(rest));
        is_comment.then_some(start)
    }

    /// Before `[8] [7]` the mark is the gap, and before a list that runs on it is a prompt.
    fn hides_row(&self, rest: &str) -> bool {
        let row = rest.trim_start_matches(|c| " ,".contains(c) || self.mark.contains(c));
        let has_cells = row.split_once(CLOSING).is_some_and(|(cells, _)| {
            cells
                .split(|c: char| !c.is_alphanumeric())
                .filter(|cell| !cell.is_empty())
                .nth(1)
                .is_some()
        });
        let runs_on = row.matches(OPENING).count() > row.matches(CLOSING).count();
        let is_lisp_vector = self.mark == "#" && rest.starts_with('(') && !rest.contains(',');
        row.starts_with(OPENING) && has_cells && !runs_on && !is_lisp_vector
    }
}
