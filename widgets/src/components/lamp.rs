//! A count, and a lamp that shows whether it is even or odd.

use maud::{Markup, html};
use sliding_words::{Message, msg};

pub fn inversions(count: u64) -> Markup {
    lamp("sliding-inversions", msg::inversions(), count)
}

pub fn gap_row(row: usize) -> Markup {
    lamp("sliding-row-number", msg::gap_row(), row as u64)
}

pub fn total(total: u64) -> Markup {
    lamp("sliding-total", msg::total(), total)
}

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
