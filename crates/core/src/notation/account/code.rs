//! What the code round a list may do to it.

use std::ops::Range;

use super::leftovers::Leftovers;
use crate::catalogue;
use crate::notation::error::{ReadError, quoted};
use crate::notation::tokens::{Kind, Token};
use crate::notation::vocabulary::Meaning;

/// Code that fills a matrix by columns, unless the text beside it is there too.
const FILLS_BY_COLUMNS: [(&str, &str); 3] = [
    ("matrix(c(", "byrow"),
    ("array(c(", "byrow"),
    ("reshape([", ".reshape("),
];

/// Code that turns a matrix over.
const TRANSPOSES: [&str; 6] = ["order=F", "zip(*", "np.c_[", "^T", "^{T}", "ᵀ"];

/// Methods that change the list that they are called on.
const CHANGES: [&str; 8] = [
    "push", "append", "insert", "extend", "unshift", "splice", "pop", "add",
];

pub fn check(leftovers: &Leftovers) -> Result<(), ReadError> {
    let (source, block) = (leftovers.source, &leftovers.board.block);
    for (code, unless) in FILLS_BY_COLUMNS {
        if source.text.contains(code) && !source.text.contains(unless) {
            return Err(ReadError::new(catalogue::code_may_transpose()));
        }
    }
    let has_named_rows = block.is_list() && block.has_parts();
    let statement = block.statement(source);
    for line in &leftovers.stretches {
        if source.tokens[line.start].in_comment {
            continue;
        }
        let whole = source.line_of(line.start);
        let is_own = whole.start < statement.end && statement.start < whole.end;
        // Rows with names of their own may be put together in any order.
        let gathers_rows = has_named_rows && line.start >= statement.end;
        let is_concerned = is_own
            || line
                .clone()
                .any(|at| member(leftovers, &source.tokens[at]).is_some());
        let code = source.text_of(line.clone());
        let calls = |is_wanted: fn(&Token) -> bool| {
            line.clone()
                .any(|at| is_wanted(&source.tokens[at]) && source.is_called(at))
        };
        let transposes = TRANSPOSES.iter().any(|sign| code.contains(sign))
            || source.tokens[line.clone()]
                .iter()
                .any(|token| token.text.ends_with(".T"))
            || calls(|name| name.text == "t");
        if is_concerned && transposes {
            return Err(ReadError::new(catalogue::code_may_transpose()));
        }
        if (is_concerned && calls(|name| name.means(Meaning::Rearrange)))
            || (is_own && code.contains("::-1"))
            || (!is_own && changes_list(leftovers, line.clone()))
            || (!is_own && gathers_rows && code.contains('['))
        {
            return Err(ReadError::new(catalogue::may_be_changed(quoted(
                source.text_of_line(line.start),
            ))));
        }
    }
    Ok(())
}

/// What follows the list's variable in a token: `push` in `board.push`, and nothing in `board`.
fn member<'a>(leftovers: &Leftovers, token: &Token<'a>) -> Option<&'a str> {
    let rest = token.text.strip_prefix(leftovers.variable?)?;
    rest.strip_prefix('.').or(rest.is_empty().then_some(rest))
}

/// As `board.push(row)` and `board[2] = row` do.
fn changes_list(leftovers: &Leftovers, line: Range<usize>) -> bool {
    let source = leftovers.source;
    let tokens = &source.tokens[line.clone()];
    let is_changed = |name: &str| CHANGES.iter().any(|change| name.starts_with(change));
    let assigns = |pair: &[Token]| pair[0].is(Kind::Close) && pair[1].text == "=";
    tokens
        .iter()
        .filter_map(|token| member(leftovers, token))
        .any(is_changed)
        || (member(leftovers, &tokens[0]) == Some("")
            && source.is_called(line.start)
            && tokens.windows(2).any(assigns))
}
