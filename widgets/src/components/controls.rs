//! Buttons, menus and text boxes. In a static view each is an invisible stand-in of the same size,
//! with its words in an attribute: nothing jumps on hydration, no dead control shows, and mdBook's
//! search skips them.

use maud::Render;
use sliding_core::Goal;
use sliding_words::verdict;

use crate::runtime::prelude::*;
use crate::runtime::{Action, Control};

/// One line of a menu.
pub struct Choice {
    control: Control,
    label: Message,
}

impl Choice {
    pub fn new(action: impl Action, label: Message) -> Self {
        Self {
            control: action.control(),
            label,
        }
    }

    /// The common goals, each as "Goal: spiral".
    pub fn of_goals<A: Action>(action: fn(Goal) -> A) -> Vec<Self> {
        let choice = |goal: &Goal| Self::of_goal(action(goal.clone()), goal);
        Goal::COMMON.iter().map(choice).collect()
    }

    pub fn of_goal(action: impl Action, goal: &Goal) -> Self {
        Self::new(action, msg::of_goal(verdict::goal_label(goal)))
    }
}

impl RenderMode {
    pub(crate) fn button(self, action: impl Action, label: Message) -> Button {
        Button {
            mode: self,
            control: action.control(),
            label,
            name: None,
            unit: None,
            address: None,
            picture: html! {},
            class: "",
            is_pressed: None,
            is_enabled: true,
        }
    }

    /// `chosen` is the action of the choice that is showing.
    pub(crate) fn select(self, chosen: Control, name: Message, choices: &[Choice]) -> Markup {
        html! {
            @if self.is_live() {
                select.sliding-button.sliding-select
                    data-action=(chosen.name) aria-label=(name) data-value=[&chosen.value]
                {
                    @for choice in choices {
                        option value=[&choice.control.value] selected[choice.control == chosen] {
                            (choice.label)
                        }
                    }
                }
            } @else {
                span.sliding-button.sliding-select.sliding-stand-in data-label=(name) {}
            }
        }
    }

    /// A button that drops a panel of further controls. `dom/menus.rs` closes it.
    pub(crate) fn dropdown(self, label: Message, controls: Markup) -> Markup {
        html! {
            @if self.is_live() {
                details.sliding-menu {
                    summary.sliding-button { (label) }
                    div { (controls) }
                }
            } @else {
                div.sliding-menu { span.sliding-button.sliding-stand-in data-label=(label) {} }
            }
        }
    }

    /// `control` carries the text in the box.
    pub(crate) fn text_box(self, control: Control, name: Message, example: Message) -> Markup {
        html! {
            @if self.is_live() {
                textarea.sliding-text-box
                    data-action=(control.name) data-value=[control.value]
                    spellcheck="false" autocapitalize="off"
                    aria-label=(name) placeholder=(example) {}
            } @else {
                span.sliding-text-box.sliding-stand-in {}
            }
        }
    }

    /// `control` carries the text in the box.
    pub(crate) fn number_box(self, control: Control, name: Message) -> Markup {
        html! {
            @if self.is_live() {
                label {
                    span { (name) }
                    input inputmode="numeric" autocomplete="off"
                        data-action=(control.name) data-value=[control.value];
                }
            } @else {
                span.sliding-stand-in data-label=(name) {}
            }
        }
    }

    /// A step back for a clicker, on show only while the figure is enlarged.
    pub(crate) fn presenters_back(self, action: impl Action) -> Markup {
        html! { div.sliding-presenter { (self.button(action, msg::back())) } }
    }

    /// A line on how to use the figure, which means nothing while it is static.
    pub(crate) fn help(self, text: Message) -> Markup {
        html! {
            @if self.is_live() {
                p.sliding-help { (text) }
            } @else {
                p.sliding-help.sliding-stand-in data-label=(text) {}
            }
        }
    }
}

pub(crate) struct Button {
    mode: RenderMode,
    control: Control,
    label: Message,
    name: Option<Message>,
    unit: Option<Message>,
    address: Option<String>,
    picture: Markup,
    class: &'static str,
    is_pressed: Option<bool>,
    is_enabled: bool,
}

impl Button {
    /// What a screen reader calls it, when the label is too terse.
    pub fn name(mut self, name: Message) -> Self {
        self.name = Some(name);
        self
    }

    /// A small word over the label, for a button with the class `sliding-level`.
    pub fn unit(mut self, unit: Message) -> Self {
        self.unit = Some(unit);
        self
    }

    /// Makes it a link that looks like a button. The browser follows it, and no action is sent.
    pub fn link(mut self, address: String) -> Self {
        self.address = Some(address);
        self
    }

    /// Goes above the label.
    pub fn picture(mut self, picture: Markup) -> Self {
        self.picture = picture;
        self
    }

    pub fn class(mut self, class: &'static str) -> Self {
        self.class = class;
        self
    }

    pub fn primary(self) -> Self {
        self.class("sliding-primary")
    }

    pub fn pressed(mut self, is_pressed: bool) -> Self {
        self.is_pressed = Some(is_pressed);
        self
    }

    /// One that is not enabled is invisible, and keeps its room.
    pub fn enabled(mut self, is_enabled: bool) -> Self {
        self.is_enabled = is_enabled;
        self
    }
}

impl Render for Button {
    fn render(&self) -> Markup {
        html! {
            @if !self.mode.is_live() {
                span class={ "sliding-button sliding-stand-in " (self.class) }
                    data-label=(self.label) {}
            } @else if let Some(address) = &self.address {
                a class={ "sliding-button " (self.class) }
                    href=(address) data-action=(self.control.name) { (self.label) }
            } @else {
                button class={ "sliding-button " (self.class) } type="button"
                    data-action=(self.control.name) data-value=[&self.control.value]
                    data-unit=[&self.unit] aria-label=[&self.name] aria-pressed=[self.is_pressed]
                    aria-disabled=[(!self.is_enabled).then_some(true)] { (self.picture) (self.label) }
            }
        }
    }
}

/// What a number box holds, on any keyboard.
pub fn typed_number(text: &str) -> Option<u32> {
    let text: String = text.chars().map(sliding_core::half_width).collect();
    text.trim().parse().ok()
}
