//! The usual arrangement of a figure, and markup inside a sentence.

use maud::{Markup, Render, html};
use sliding_words::Message;

/// A board and its controls, beside the explanation on a desktop and above it on a phone.
/// `status` goes in the figure's one polite status line, with the `rest` below it.
pub fn beside(board: &dyn Render, controls: Markup, status: Markup, rest: Markup) -> Markup {
    columns(
        board,
        controls,
        html! { div role="status" { (status) } (rest) },
    )
}

/// The same, for `working` that has a status line of its own.
pub fn columns(board: &dyn Render, controls: Markup, working: Markup) -> Markup {
    html! {
        div.sliding-columns.sliding-lesson {
            div.sliding-stage {
                (board.render())
                div.sliding-group.sliding-controls.sliding-under { (controls) }
            }
            div.sliding-working { (working) }
        }
    }
}

/// A tile in a line of text.
pub fn chip(tile: u32) -> Markup {
    html! { span.sliding-chip { (tile) } }
}

/// A message with markup as one of its arguments, wherever the language puts it.
pub fn with_markup(message: &dyn Fn(Message) -> Message, markup: Markup) -> Markup {
    let (before, after) = Message::around(message);
    html! { (before) (markup) (after) }
}

/// A message with one of its arguments in bold.
pub fn with_bold(message: &dyn Fn(Message) -> Message, bold: Message) -> Markup {
    with_markup(message, html! { b { (bold) } })
}
