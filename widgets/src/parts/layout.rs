use maud::{Markup, Render, html};

/// A board and its controls, beside the working on a desktop and above it on a phone.
/// `status` is the figure's one polite status line.
pub fn beside(board: &dyn Render, controls: Markup, status: Markup, rest: Markup) -> Markup {
    html! {
        div.sliding-columns.sliding-lesson {
            div.sliding-stage { (board.render()) div.sliding-group.sliding-controls.sliding-under { (controls) } }
            div.sliding-working { div role="status" { (status) } (rest) }
        }
    }
}

/// A tile in a line of text.
pub fn chip(tile: u32) -> Markup {
    html! { span.sliding-chip { (tile) } }
}
