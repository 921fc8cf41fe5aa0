//! The pad for touch screens, which keeps the system keyboard down.

use maud::{Markup, html};
use sliding_core::GAP;
use sliding_explain::{Message, msg};

use super::action::{Action, PadKey};
use super::squares::Squares;
use crate::runtime::RenderMode;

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
        div.sliding-pad style={ "--keys:" (keys_in_a_row(count)) }
            role=[mode.is_live().then_some("group")]
            aria-label=[mode.is_live().then(msg::number_pad)]
        {
            @if count <= MOST_SQUARES_WITH_KEYS {
                @for tile in 1..count as u32 { (tile_key(tile, Message::of(tile))) }
            } @else {
                @for digit in [1, 2, 3, 4, 5, 6, 7, 8, 9, 0] {
                    (mode.button(Action::Key(PadKey::Digit(digit)), Message::of(digit)))
                }
                (mode.button(Action::Key(PadKey::Next), msg::next()))
            }
            // The stylesheet widens the last two keys.
            (tile_key(GAP, msg::gap()))
            (mode.button(Action::Key(PadKey::Delete), msg::delete()).class("sliding-delete"))
        }
    }
}

/// Shares the keys, Delete among them, evenly between as few rows as will hold them.
fn keys_in_a_row(squares: usize) -> usize {
    const MOST: usize = 7;
    let keys = squares.min(MOST_SQUARES_WITH_KEYS) + 1;
    keys.div_ceil(keys.div_ceil(MOST))
}
