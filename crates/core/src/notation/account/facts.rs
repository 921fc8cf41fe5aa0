//! Texts that give each tile's place, and so draw no board.

use crate::notation::tokens::{Kind, Source, Token};

/// No coordinate of a board that is written this way is likely to be larger.
const LARGEST_COORDINATE: usize = 5;

/// Whether a text lists facts or coordinates: `(at t5 p1)`, `at(5, 1, 2)`, `(1, 2)` or `1/2`.
pub fn lists_places(source: &Source) -> bool {
    let is_name = |token: &Token| {
        (token.is(Kind::Word) || !token.meanings.is_empty()) && !token.text.ends_with('!')
    };
    let is_place = |token: &Token| {
        token
            .number()
            .is_none_or(|value| value <= LARGEST_COORDINATE)
    };
    let (mut facts, mut pairs, mut others) = (0, 0, 0);
    for tokens in source.tokens.split(|token| token.is(Kind::Close)) {
        let Some(open) = tokens.iter().rposition(|token| token.is(Kind::Open)) else {
            continue;
        };
        let (before, items) = (&tokens[..open], &tokens[open + 1..]);
        let is_named =
            tokens[open].text == "(" && before.last().into_iter().chain(items.first()).any(is_name);
        let ends_in_place = items.iter().rev().take(2).all(is_place);
        match items.len() {
            2..=4 if ends_in_place && is_named => facts += 1,
            2..=3 if ends_in_place => pairs += 1,
            _ => others += 1,
        }
    }
    let is_fraction = |item: &&str| item.matches('/').count() == 1 && item.trim().len() == 3;
    let fractions = source
        .text
        .split([',', '[', ']'])
        .filter(is_fraction)
        .count();
    (facts >= 4 && facts > others) || (pairs >= 8 && pairs > others) || fractions >= 8
}
