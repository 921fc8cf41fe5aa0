//! What was just copied. It shows in a box too, because the clipboard can be refused.

use maud::{Markup, html};
use sliding_words::{Message, msg};

use crate::runtime::{Effect, Event};

#[derive(Default)]
pub struct Copied {
    text: Option<String>,
    succeeded: bool,
}

impl Copied {
    /// Shows the answer to a copy. Any other event puts the box away.
    pub fn on_event(&mut self, event: Event) -> Option<Effect> {
        self.dismiss();
        let Event::Copied { text, succeeded } = event else {
            return None;
        };
        self.text = Some(text.into());
        self.succeeded = succeeded;
        Some(Effect::Reveal(".sliding-copied"))
    }

    pub fn dismiss(&mut self) {
        self.text = None;
    }

    /// For the figure's status line.
    pub fn announcement(&self) -> Markup {
        html! {
            @if self.text.is_some() { p.sliding-unseen { (self.outcome()) } }
        }
    }

    pub fn view(&self) -> Markup {
        html! {
            div.sliding-copied {
                @if let Some(text) = &self.text {
                    input.sliding-copy readonly aria-label=(msg::text_to_copy()) data-value=(text);
                    p.sliding-help aria-hidden="true" { (self.outcome()) }
                }
            }
        }
    }

    fn outcome(&self) -> Message {
        if self.succeeded {
            msg::copied()
        } else {
            msg::select_and_copy()
        }
    }
}
