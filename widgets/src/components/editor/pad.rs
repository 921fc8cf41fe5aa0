//! The pad for touch screens, which keeps the system keyboard down.

use sliding_core::GAP;

use super::action::Action;
use super::squares::Squares;
use crate::runtime::prelude::*;

/// Up to 6×6 there is a key for every tile; above that, the digits.
const MOST_SQUARES_WITH_KEYS: usize = 36;

pub fn pad(mode: RenderMode, squares: &Squares) -> Markup {
    let tiles = squares.tiles();
    // On a full board every key is used, and the pad would look disabled.
    let dims_used = tiles.contains(&None);
    let count = squares.shape().squares();
    let tile_key = |tile: u32, label: Message| {
        let button = mode.button(Action::Tile(tile as usize), label.clone());
        if dims_used && tiles.contains(&Some(tile)) {
            button.class("sliding-used").name(msg::key_used(label))
        } else {
            button
        }
    };
    html! {
        div.sliding-pad style={ "--keys:" (keys(count).div_ceil(rows(count))) }
            role=[mode.is_live().then_some("group")]
            aria-label=[mode.is_live().then(msg::number_pad)]
        {
            @if count <= MOST_SQUARES_WITH_KEYS {
                @for tile in 1..count as u32 { (tile_key(tile, Message::of(tile))) }
            } @else {
                @for digit in [1_u32, 2, 3, 4, 5, 6, 7, 8, 9, 0] {
                    (mode.button(Action::Key(digit.to_string()), Message::of(digit)))
                }
                (mode.button(Action::Key("Enter".into()), msg::next()))
            }
            // The stylesheet widens the last two keys.
            (tile_key(GAP, msg::gap()))
            (mode.button(Action::Key("Backspace".into()), msg::delete()).class("sliding-delete"))
        }
    }
}

/// The keys, Delete among them.
fn keys(squares: usize) -> usize {
    if squares <= MOST_SQUARES_WITH_KEYS {
        squares + 1
    } else {
        13
    }
}

/// The rows that the keys take on a phone.
pub fn rows(squares: usize) -> usize {
    const MOST_IN_A_ROW: usize = 7;
    keys(squares).div_ceil(MOST_IN_A_ROW)
}
