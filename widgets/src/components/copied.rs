//! What was just copied. It shows in a box too, because the clipboard can be refused.

use crate::runtime::prelude::*;

#[derive(Default)]
pub struct Copied {
    text: Option<String>,
    succeeded: bool,
}

impl Copied {
    /// Shows the answer to a copy, and gives the effect that reveals it. Any other input puts the
    /// box away.
    pub fn update<A>(&mut self, input: &Input<A>) -> Option<Effect> {
        self.text = None;
        let Input::Event(Event::Copied(text, succeeded)) = input else {
            return None;
        };
        self.text = Some(text.clone());
        self.succeeded = *succeeded;
        Some(Effect::Reveal(".sliding-copied"))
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
