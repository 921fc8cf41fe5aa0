//! A list that is cut off after a whole row, or goes on after its rows, could pass for a smaller
//! board.

use super::leftovers::Leftovers;
use crate::catalogue;
use crate::notation::error::{ReadError, quoted};
use crate::notation::tokens::Kind;

pub fn check(leftovers: &Leftovers) -> Result<(), ReadError> {
    if is_cut_short(leftovers) {
        return Err(ReadError::new(catalogue::bracket_never_closed()));
    }
    match item_beside_rows(leftovers) {
        Some(item) => Err(ReadError::new(catalogue::number_outside_brackets(quoted(
            item,
        )))),
        None => Ok(()),
    }
}

/// A text that ends on a closing bracket has only lost more of those.
fn is_cut_short(leftovers: &Leftovers) -> bool {
    let (source, block) = (leftovers.source, &leftovers.board.block);
    let mut unclosed = Vec::new();
    let mut ends_closed = false;
    for (at, token) in source
        .tokens
        .iter()
        .enumerate()
        .filter(|(_, token)| !token.in_comment)
    {
        let is_smiley = source.text[..token.start()].ends_with(':') && token.text == "(";
        if token.is(Kind::Open) && !is_smiley {
            unclosed.push(at);
        } else if token.is(Kind::Close) {
            unclosed.pop();
        }
        ends_closed = token.is(Kind::Close) && !source.text[token.end()..].starts_with(',');
    }
    !ends_closed
        && unclosed
            .first()
            .is_some_and(|&at| at < block.tokens().end || block.is_list())
}

/// The 6 in `[[1, 2, 3], [4, 5, 0], 6]`. A smaller number may be a size.
fn item_beside_rows<'a>(leftovers: &Leftovers<'a>) -> Option<&'a str> {
    let (source, block) = (leftovers.source, &leftovers.board.block);
    block.runs.get(1).filter(|run| run.is_list)?;
    let rows = block.tokens();
    let before = rows.start.checked_sub(2).map(|item| (item, item));
    let mut items = before.into_iter().chain([(rows.end + 1, rows.end)]);
    items.find_map(|(item, comma_after)| {
        let item = source.tokens.get(item).filter(|item| !item.in_comment)?;
        let is_tile = !(1..leftovers.board.squares()).contains(&item.number()?);
        (is_tile && source.has_comma_after(comma_after)).then_some(item.text)
    })
}
