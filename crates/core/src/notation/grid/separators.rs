//! Frames, bullets and separators that are not the usual ones.

use crate::notation::word::{is_delimiter, number, words};

/// Turns a frame, bullet or separator into a bar. The same symbols can mark the gap, so one
/// counts only where it repeats in step with the cells.
pub(super) fn unify(rows: &mut [String]) {
    let is_symbol =
        |c: char| !c.is_alphanumeric() && !c.is_whitespace() && !c.is_control() && !is_delimiter(c);
    let Some(mark) = rows
        .first()
        .and_then(|row| row.chars().find(|&c| is_symbol(c)))
    else {
        return;
    };
    let frames = rows.len() > 1
        && rows
            .iter()
            .map(|row| row.trim())
            .all(|row| row.starts_with(mark) && (row.ends_with(mark) || ">-*•".contains(mark)))
        && !"_.?".contains(mark);
    if frames || separates(rows, mark) {
        rows.iter_mut()
            .for_each(|row| *row = row.replace(mark, "|"));
    }
}

fn separates(rows: &[String], mark: char) -> bool {
    let marks = rows[0].matches(mark).count();
    let group = rows[0]
        .split(mark)
        .next()
        .map_or(0, |piece| words(piece).count());
    let tight = !rows[0].contains(' ');
    let in_step = |row: &String| {
        row.matches(mark).count() == marks
            && row.split(mark).all(|piece| words(piece).count() == group)
    };
    let hyphenates = |row: &String| {
        words(row)
            .all(|word| word.contains('-') && word.split('-').all(|tile| number(tile).is_some()))
    };
    let repeats_in_step = group > 0 && (tight || !"_?".contains(mark)) && rows.iter().all(in_step);
    marks * rows.len() > 1 && (repeats_in_step || rows.iter().all(hyphenates))
}
