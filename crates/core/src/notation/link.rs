//! This guide's own links: `?board=1,2,3/4,5,6/8,7,0&goal=gap-first`.

use super::MAX_TEXT_BYTES;
use super::doubts::{Given, read_text};
use super::prelude::*;

/// What a sentence may put straight after a link.
const PUNCTUATION: &str = ".,)]>!?;:\"'。，）」！？";

/// With more digits than this, the text round a link may hold a board of its own.
const MOST_DIGITS_BESIDE: usize = 5;

/// The bytes of the link in a text, if there is one.
pub(super) fn find(text: &str) -> Option<Range<usize>> {
    let field = text.find("?board=").or_else(|| text.find("&board="))?;
    let is_inside = |c: char| !c.is_whitespace() && !"\"<>。，）".contains(c);
    let start = text[..field].trim_end_matches(is_inside).len();
    let end = text.len() - text[field..].trim_start_matches(is_inside).len();
    (text.len() <= MAX_TEXT_BYTES && text[start..end].contains('?')).then_some(start..end)
}

/// Reads the link at these bytes of a text. A goal that is given wins over its own.
pub(super) fn read_pasted(text: &str, link: Range<usize>, goal: Option<&str>) -> Result<Reading> {
    let mut beside = vec![0..link.start, link.end..text.len()];
    beside.retain(|words| text[words.clone()].contains(char::is_alphanumeric));
    let words = beside.iter().map(|words| &text[words.clone()]);
    let digits = words.clone().flat_map(|it| it.matches(char::is_numeric));
    if digits.count() > MOST_DIGITS_BESIDE {
        return Err(catalogue::link_beside_numbers().into());
    }
    let address = text[link.clone()].replace("&amp;", "&");
    let query = address.split_once('?').map_or("", |(_, query)| query);
    let mut reading = read_query(query.split('#').next().unwrap_or(query), goal)?;
    let mut notes = vec![Note::Other(catalogue::note_from_link())];
    notes.extend(words.map(|words| Note::WordsLeftOut(words.into())));
    notes.extend(reading.has_goal.then_some(Note::GoalFromText));
    reading.rows = Vec::from_iter(beside.first().map(|_| link));
    reading.ignored = beside;
    Ok(reading.after(notes))
}

/// Reads the query of an address, even with the end of a sentence stuck to it.
///
/// # Errors
///
/// As [`read`](crate::read), and if the link shows signs of having been cut short.
pub fn read_link(query: &str) -> Result<Reading, ReadError> {
    read_query(query.trim_start_matches('?'), None)
}

fn read_query(query: &str, goal: Option<&str>) -> Result<Reading> {
    let whole = Vec::from_iter(form_urlencoded::parse(query.as_bytes()).into_owned());
    let mut trimmed = whole.clone();
    if let Some((_, last)) = trimmed.last_mut() {
        *last = last.trim_end_matches(|c| PUNCTUATION.contains(c)).into();
    }
    // A last `.` or `?` may be the gap.
    read_fields(&trimmed, goal).or_else(|error| read_fields(&whole, goal).map_err(|_| error))
}

/// Links get cut short. `1,2,3/4,5,6` must not pass for a small board whose gap is 6, nor
/// `1,2,3/4,5,` for one whose gap is an empty cell.
fn read_fields(fields: &[(String, String)], given: Option<&str>) -> Result<Reading> {
    let field = |name| Some(fields.iter().find(|(key, _)| key == name)?.1.as_str());
    let width = match field("width").map(str::parse) {
        None => None,
        Some(Ok(width @ 1..=Shape::MAX_SIDE)) => Some(width),
        Some(_) => return Err(catalogue::link_has_no_width(Shape::MAX_SIDE).into()),
    };
    let board = field("board").unwrap_or_default();
    let mut reading = read_text(board, Given::new(given.or(field("goal")), width, false))?;
    let has_gap = |mark: String| reading.assumptions.contains(&Note::GapMark(mark));
    let has_empty_gap = board.trim_end().ends_with(',') && has_gap(String::new());
    if has_empty_gap || has_gap(reading.puzzle.shape().squares().to_string()) {
        return Err(catalogue::link_has_no_gap().into());
    }
    if fields.iter().any(|(key, _)| is_damaged_goal_key(key)) {
        return Err(catalogue::link_lost_its_goal().into());
    }
    reading.has_goal |= field("goal").is_some() && given.is_none();
    let is_overruled = field("goal").zip(given).is_some_and(|it| it.0 != it.1);
    Ok(reading.after(Vec::from_iter(is_overruled.then_some(Note::GoalNotRead))))
}

/// Such as `go`, or the `amp;goal` of a link that was escaped twice.
fn is_damaged_goal_key(key: &str) -> bool {
    key != "goal" && ("goal".starts_with(key) || key.to_ascii_lowercase().ends_with("goal"))
}
