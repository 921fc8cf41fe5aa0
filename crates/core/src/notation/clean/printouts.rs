//! What terminals, consoles and spreadsheets add to a board that they print.

use crate::catalogue;
use crate::notation::error::{ReadError, quoted};
use crate::notation::word::{COMMENT, is_delimiter, number};

/// A terminal's colour codes come along through a pipe.
pub(super) fn without_colours(text: &str) -> String {
    let mut pieces = text.split("\u{1b}[");
    let first = pieces.next().unwrap_or_default().to_string();
    pieces.fold(first, |kept, piece| {
        kept + piece
            .trim_start_matches(|c: char| c.is_ascii_digit() || c == ';')
            .strip_prefix('m')
            .unwrap_or(piece)
    })
}

/// The headings that R puts on a matrix, and the corner of JavaScript's `console.table`.
pub(super) fn without_indices(text: String) -> String {
    let is_heading = |line: &&str| line.trim_start().starts_with("[,");
    // A wide matrix is printed in several blocks, which are not its rows.
    if text.lines().filter(is_heading).count() != 1 || !text.contains("[,1]") {
        return text.replace("(index)", "");
    }
    let rows = text.lines().filter(|line| !is_heading(line));
    rows.flat_map(|line| [line.split_once(",]").map_or(line, |(_, row)| row), "\n"])
        .collect()
}

/// `N/A` is the gap, except on a line of letters with no other A, where N ends a row and A starts
/// the next.
pub(super) fn with_na_whole(text: String) -> String {
    let is_tiles = !text.trim().contains(['\n', '1', '#']) && text.matches(['A', 'a']).count() == 1;
    if is_tiles {
        text
    } else {
        text.replace("#N/A", "NA")
            .replace("N/A", "NA")
            .replace("n/a", "NA")
    }
}

/// A spreadsheet's `#REF!` looks like a comment, and the cells before it can be a smaller board.
pub(super) fn check_formulas(text: &str) -> Result<(), ReadError> {
    let has_failed = |cell: &&str| {
        let name = cell
            .strip_prefix('#')
            .and_then(|rest| rest.strip_suffix(['!', '?']));
        name.is_some_and(|name| {
            name.len() > 2 && !name.contains(|c: char| c == ' ' || c.is_ascii_lowercase())
        })
    };
    let rows = text.lines().filter(|line| line.contains(is_delimiter));
    rows.flat_map(|row| row.split(is_delimiter))
        .find(has_failed)
        .map_or(Ok(()), |cell| {
            Err(ReadError::new(catalogue::spreadsheet_error(quoted(cell))))
        })
}

/// Dots in place of a last row stand for more rows, and the rows before them can be a smaller
/// board.
pub(super) fn check_ending(text: &str) -> Result<(), ReadError> {
    let code = text.lines().filter_map(|line| line.split(COMMENT).next());
    let text: String = code.flat_map(|line| [line, "\n"]).collect();
    let text = text.trim_end_matches([' ', '\n', ']', ')', '}', ';']);
    let before = text
        .strip_suffix("...")
        .or(text.strip_suffix('…'))
        .unwrap_or("")
        .trim_end_matches(' ');
    if before.ends_with('\n') || before.ends_with("],") {
        return Err(ReadError::new(catalogue::rows_end_in_dots()));
    }
    Ok(())
}

/// In a list, `Some(7)`, `np.uint16(7)` and `Just 7` are 7.
pub(super) fn without_wrappers(text: &str) -> String {
    let text = text
        .replace("[Just ", "[")
        .replace(", Just ", ", ")
        .replace(",Just ", ",");
    // Lisp and Prolog write the gap as an empty list.
    let text = [
        ", [],", ",[],", "[[],", "([],", "{[],", ", []]", ", [])", ", []}", "\"[]\"", "'[]'",
    ]
    .iter()
    .fold(text, |text, item| {
        text.replace(item, &item.replacen("[]", "_", 1))
    });
    let mut pieces = text.split('(');
    let mut plain = String::from(pieces.next().unwrap_or_default());
    let mut name_starts = 0;
    for piece in pieces {
        let is_name = |c: char| c.is_ascii_alphanumeric() || "._:".contains(c);
        let before = plain[name_starts..].trim_end_matches(is_name);
        let start = name_starts + before.len();
        let is_item = plain[start..].starts_with(char::is_alphabetic)
            && plain[..start]
                .trim_end()
                .ends_with([',', ';', '[', '(', '{']);
        let wrapped = piece.split_once(')').filter(|(inside, rest)| {
            is_item
                && number(inside).is_some()
                && rest.trim_start().starts_with([',', ';', ']', ')', '}'])
        });
        if let Some((inside, rest)) = wrapped {
            plain.truncate(start);
            plain += inside;
            name_starts = plain.len();
            plain += rest;
        } else {
            plain.push('(');
            name_starts = plain.len();
            plain += piece;
        }
    }
    plain
}
