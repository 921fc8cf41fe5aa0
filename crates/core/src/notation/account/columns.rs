//! Words which say that the text does not run along the rows, from the top left.

use super::leftovers::Leftovers;
use super::sizes;
use crate::catalogue;
use crate::notation::error::{ReadError, quoted};
use crate::notation::tokens::{Kind, Token};
use crate::notation::vocabulary::Meaning;

/// How many words from another its "not" may stand.
const DENIAL_REACH: usize = 4;

pub fn check(leftovers: &Leftovers) -> Result<(), ReadError> {
    let source = leftovers.source;
    let has_size = sizes::spelled_out(source).is_some();
    let mut pointed_at = None;
    for (at, token) in leftovers.tokens() {
        let is_doubt = match token.means(Meaning::Column).then(|| mention(leftovers, at)) {
            None => token.means(Meaning::Transpose),
            Some(Mention::Harmless) => false,
            Some(Mention::Label) => !(has_size && token.means(Meaning::Width)),
            Some(Mention::Other) => true,
            // One line may point at columns, or head them. Several are listing them.
            Some(Mention::One) => *pointed_at.get_or_insert(token.line) != token.line,
        };
        if is_doubt && !is_denied(leftovers, at) {
            return Err(ReadError::new(catalogue::may_be_by_columns(quoted(
                token.text,
            ))));
        }
        if runs_backwards(leftovers, at) && !is_denied(leftovers, at) {
            let words = source.text_of(at..leftovers.after(at).end);
            return Err(ReadError::new(catalogue::may_be_backwards(quoted(words))));
        }
    }
    Ok(())
}

/// How a word for a column is used.
enum Mention {
    /// `cols = 4`, `row, col`, or a name in code that has nothing to do with the board.
    Harmless,
    /// It leads up to a run of the board.
    Label,
    /// "The gap is in column 2", "the last column is right", "4 columns".
    One,
    Other,
}

fn mention(leftovers: &Leftovers, at: usize) -> Mention {
    let source = leftovers.source;
    let token = &source.tokens[at];
    let before = leftovers.clause(at, -1).into_iter().next();
    let after = leftovers
        .clause(at, 1)
        .into_iter()
        .find(|token| !token.is(Kind::Label));
    let is_set = source.is_beside(at, 1, Kind::Label) && after.and_then(Token::number).is_some();
    let is_counted = token.means(Meaning::Width) && after.and_then(Token::number).is_some();
    let follows_row = source
        .beside(at, -1)
        .is_some_and(|word| word.means(Meaning::Row))
        && source.has_comma_after(at - 1);
    let is_position = |token: &Token| {
        token.meanings.has_position()
            || !token.digits().is_empty()
            || matches!(token.text.as_bytes(), [b'A'..=b'H'])
    };
    let end = leftovers.after(at).end;
    if is_set || is_counted || follows_row || is_other_code(leftovers, at) {
        Mention::Harmless
    } else if end < source.line_of(at).end && !leftovers.has(end) {
        Mention::Label
    } else if [Some(token), before, after]
        .into_iter()
        .flatten()
        .any(is_position)
    {
        Mention::One
    } else {
        Mention::Other
    }
}

/// Whether a token is in a line of code that neither holds the board nor uses its variable.
fn is_other_code(leftovers: &Leftovers, at: usize) -> bool {
    let source = leftovers.source;
    let mut near = leftovers.before(at).start..leftovers.after(at).end;
    let is_code =
        |at: usize| ["=", "col"].contains(&source.tokens[at].text) || source.is_called(at);
    let opens_board = source
        .line_of(at)
        .contains(&leftovers.board.block.statement(source).start);
    !source.tokens[at].in_comment
        && !leftovers.shares_line(at)
        && !opens_board
        && near.clone().any(is_code)
        && !near.any(|other| {
            leftovers.variable == Some(source.tokens[other].text) && source.is_called(at)
        })
}

/// As in "no need to transpose" and "transpose not needed", but not "columns not rows".
fn is_denied(leftovers: &Leftovers, at: usize) -> bool {
    let token = &leftovers.source.tokens[at];
    let is_not = |token: &Token| token.means(Meaning::Not);
    let in_sentence = |token: &&Token| token.text.ends_with(char::is_alphabetic);
    let mut before = leftovers
        .clause(at, -1)
        .into_iter()
        .take(DENIAL_REACH)
        .take_while(in_sentence);
    let mut after = leftovers.clause(at, 1).into_iter().take(2);
    !leftovers.source.is_called(at)
        && (is_not(token)
            || before.any(is_not)
            || (token.means(Meaning::Transpose) && after.any(is_not)))
}

/// As in "bottom to top", "last row first" and "right to left".
fn runs_backwards(leftovers: &Leftovers, at: usize) -> bool {
    let token = &leftovers.source.tokens[at];
    let next = || leftovers.clause(at, 1).into_iter().take(2);
    let is_filler = |word: &&Token| {
        word.means(Meaning::Towards) || word.means(Meaning::Row) || ["a", "en"].contains(&word.text)
    };
    let leads_to_first = || {
        next()
            .find(|word| !is_filler(word))
            .is_some_and(|word| word.means(Meaning::First))
    };
    token.means(Meaning::Backwards)
        || ["bottom-up", "bottom-to-top", "right-to-left"].contains(&token.text)
        || (token.means(Meaning::Last) && leads_to_first())
        || [("right", ["to", "left"]), ("derecha", ["a", "izquierda"])]
            .iter()
            .any(|&(first, rest)| token.text == first && next().map(|next| next.text).eq(rest))
}
