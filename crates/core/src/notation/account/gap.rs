//! Some programs number the tiles from 0, and call the last one the blank.

use super::leftovers::Leftovers;
use crate::catalogue;
use crate::notation::error::ReadError;
use crate::notation::tokens::{Kind, Token};
use crate::notation::vocabulary::Meaning;

/// How many tokens from a number its name may stand.
const NAME_REACH: usize = 6;

const VERBS: [&str; 6] = ["is", "means", "marks", "represents", "as", "for"];

pub fn check(leftovers: &Leftovers) -> Result<(), ReadError> {
    let Some(board) = leftovers.board.board() else {
        return Ok(());
    };
    let last = board.shape().squares() - 1;
    let own = &leftovers.source.tokens[leftovers.board.block.tokens()];
    let has_zero = || own.iter().flat_map(Token::values).any(|value| value == 0);
    let calls_last_gap = |(at, token): (usize, &Token)| {
        token.text.trim_end_matches('.').parse() == Ok(last)
            && (is_named_gap(leftovers, at, -1) || is_named_gap(leftovers, at, 1))
    };
    // The same words may give the gap's place, from 0 or from 1.
    if board.gap() + 1 < last && leftovers.tokens().any(calls_last_gap) && has_zero() {
        return Err(ReadError::new(catalogue::may_count_from_zero(last)));
    }
    Ok(())
}

/// Whether the words on one side tie a number to the gap, as `const EMPTY_TILE: u8 = 15` and `15 is
/// the blank` do.
fn is_named_gap(leftovers: &Leftovers, at: usize, way: isize) -> bool {
    let source = leftovers.source;
    let goes_on =
        |token: &&Token| token.number().is_none() && token.text != "and" && !token.is(Kind::Open);
    let mut words = leftovers
        .clause(at, way)
        .into_iter()
        .take(NAME_REACH)
        .take_while(goes_on);
    // Neither `#define BLANK 8` nor `8 = blank` has a token for its verb.
    let needs_no_verb = match way {
        1 => source.text[source.tokens[at].end()..]
            .trim_start()
            .starts_with(['=', ':']),
        _ => source
            .beside(at, -2)
            .is_some_and(|word| word.text.ends_with("define")),
    };
    let is_verb = |token: &Token| token.is(Kind::Label) || VERBS.contains(&token.text);
    (needs_no_verb || words.next().is_some_and(is_verb))
        && words.any(|word| word.means(Meaning::Gap))
}
