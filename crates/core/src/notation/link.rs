//! This guide's own links: `?board=1,2,3/4,5,6/8,7,0&goal=gap-first`.

use super::account::Origin;
use super::error::ReadError;
use super::note::Note;
use super::read::read_text;
use super::reading::Reading;
use crate::catalogue;
use crate::shape::Shape;

/// What a sentence may put straight after a link.
const PUNCTUATION: &str = ".,)]>!?;:\"'。，）」！？";

/// With more digits than this, the text round a link may hold a board of its own.
const MOST_DIGITS_BESIDE: usize = 5;

/// The query of the link in a text, if there is one.
pub(super) fn find(text: &str) -> Result<Option<String>, ReadError> {
    let Some(field) = text.find("?board=").or_else(|| text.find("&board=")) else {
        return Ok(None);
    };
    let is_outside = |c: char| c.is_whitespace() || "\"<>。，）".contains(c);
    let (before, after) = text.split_at(field + 1);
    let address = before.rsplit(is_outside).next().unwrap_or(before);
    let fields = after.split(is_outside).next().unwrap_or(after);
    let rest = [
        &before[..before.len() - address.len()],
        &after[fields.len()..],
    ]
    .concat();
    if rest.matches(char::is_numeric).count() > MOST_DIGITS_BESIDE {
        return Err(ReadError::new(catalogue::link_beside_numbers()));
    }
    let fields = fields.split('#').next().unwrap_or(fields);
    let query = address
        .split_once('?')
        .map(|(_, earlier)| [earlier, fields].concat());
    Ok(query.map(|query| query.replace("&amp;", "&")))
}

/// Reads the query of an address, even with the end of a sentence stuck to it.
///
/// # Errors
///
/// As [`read`](crate::read), and if the link shows signs of having been cut short.
pub fn read_link(query: &str) -> Result<Reading, ReadError> {
    let fields = form_urlencoded::parse(query.trim_start_matches('?').as_bytes());
    let whole: Vec<(String, String)> = fields.into_owned().collect();
    let mut trimmed = whole.clone();
    if let Some((_, last)) = trimmed.last_mut() {
        *last = last.trim_end_matches(|c| PUNCTUATION.contains(c)).into();
    }
    // A last `.` or `?` may be the gap.
    read_fields(&trimmed).or_else(|error| read_fields(&whole).map_err(|_| error))
}

/// Links get cut short. `1,2,3/4,5,6` must not pass for a small board whose gap is 6, nor
/// `1,2,3/4,5,` for one whose gap is an empty cell.
fn read_fields(fields: &[(String, String)]) -> Result<Reading, ReadError> {
    let field = |name| Some(fields.iter().find(|(key, _)| key == name)?.1.as_str());
    let width = match field("width").map(str::parse) {
        None => None,
        Some(Ok(width @ 1..=Shape::MAX_SIDE)) => Some(width),
        Some(_) => {
            return Err(ReadError::new(catalogue::link_has_no_width(
                Shape::MAX_SIDE,
            )));
        }
    };
    let board = field("board").unwrap_or_default();
    let reading = read_text(board, field("goal"), width, Origin::Written)?;
    let largest = reading.puzzle.shape().squares();
    let has_largest = board
        .split(|c: char| !c.is_ascii_digit())
        .any(|tile| tile.parse() == Ok(largest));
    let ends_in_empty_gap =
        board.trim_end().ends_with(',') && reading.assumptions.contains(&Note::EmptyAsGap);
    if has_largest || ends_in_empty_gap {
        return Err(ReadError::new(catalogue::link_has_no_gap()));
    }
    if fields.iter().any(|(key, _)| is_damaged_goal_key(key)) {
        return Err(ReadError::new(catalogue::link_lost_its_goal()));
    }
    Ok(reading)
}

/// Such as `go`, or the `amp;goal` of a link that was escaped twice.
fn is_damaged_goal_key(key: &str) -> bool {
    key != "goal" && ("goal".starts_with(key) || key.to_ascii_lowercase().ends_with("goal"))
}
