//! What a figure says until it is live: that it is loading, or why it cannot run. The build writes
//! each sentence, `loader.js` picks one, and the live view takes its place.

use super::checker::Checker;
use super::kinds::Kind;
use super::play::Play;
use crate::runtime::prelude::*;

/// A lesson that cannot run still makes its point, and speaks up only if a reload would help. A
/// checker or a game could be taken to be showing the reader's own board.
pub fn view(kind: &Kind) -> Markup {
    html! {
        @if [Checker::NAME, Play::NAME].contains(&kind.name) {
            div.sliding-notice data-loading=(msg::loading()) data-example=(msg::only_an_example())
                data-unsupported=(msg::needs_webassembly()) data-not-loaded=(msg::not_loaded())
            {
                // Search indexes this text, so the reason is in an attribute.
                noscript data-why=(msg::needs_javascript()) { (msg::only_an_example()) }
            }
        } @else if kind.board != BoardUse::Fixed {
            div.sliding-notice data-loading=(msg::loading()) data-not-loaded=(msg::not_loaded()) {}
        }
    }
}
