//! A question whose answer stays folded until it is asked for. Prose uses the same markup.

use maud::{Markup, html};
use sliding_words::Message;

pub fn ask(question: Message, answer: Markup) -> Markup {
    html! { details.sliding-ask { summary { (question) } (answer) } }
}

/// For a figure that reveals its answer by itself when it is live.
pub fn ask_on_paper(question: Message, answer: Markup) -> Markup {
    html! { div.sliding-on-paper { (ask(question, answer)) } }
}
