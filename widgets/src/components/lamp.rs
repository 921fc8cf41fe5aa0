//! A count, and a lamp that shows whether it is even or odd.

use maud::{Markup, html};
use sliding_words::{Message, msg};

/// `class` is that of the same term in a sum.
pub fn lamp(class: &str, label: Message, count: u64) -> Markup {
    let is_even = count.is_multiple_of(2);
    let side = |word: Message, is_lit: bool| {
        html! { span.sliding-lit[is_lit] aria-hidden=[(!is_lit).then_some(true)] { (word) } }
    };
    html! {
        div class={ "sliding-lamp " (class) } {
            span { (label) } " "
            span.sliding-term { b { (count) } } " "
            span.sliding-bulbs { (side(msg::even(), is_even)) " " (side(msg::odd(), !is_even)) }
        }
    }
}
