//! An author's question, to which the reader commits a number or a choice. The answer can always be
//! unfolded without one.

use sliding_core::half_width;
use sliding_words::verdict::headline;

use super::ask::ask;
use crate::formats::Query;
use crate::runtime::prelude::*;

pub const ASK: &str = "ask";
/// The build has put computed values in these two.
pub const ANSWER: &str = "answer";
pub const WRONG: &str = "wrong";
/// What to say to each of the wrong answers.
pub const REPLIES: &str = "replies";
/// The words on the buttons, and the answer that each gives: by default its place, from 1.
pub const CHOICES: &str = "choices";
pub const VALUES: &str = "values";

actions! {
    pub enum Action {
        Choose(value: String) = "answer",
        Type(text: String) = "number",
        /// Enter in the number's box sends this too.
        Submit = "submit",
    }
}

fields! {
    /// The reader's part.
    #[derive(Default)]
    pub struct Response {
        typed: Option<String> = "typed",
        /// It stands until the next is typed or chosen.
        given: Option<String> = "given",
    }
}

pub struct Question {
    text: Message,
    answer: String,
    /// Each choice's value and label. None if a number is asked for.
    choices: Vec<(String, Message)>,
    /// Each likely wrong answer, and its reply.
    replies: Vec<(String, Message)>,
}

impl Question {
    pub fn read(options: &Query) -> Result<Self, SetupError> {
        let required = |name| {
            let text = options.get(name).filter(|text| !text.is_empty());
            text.ok_or_else(|| SetupError::option(name, msg::question_needs(name)))
        };
        let answer = required(ANSWER)?;
        let question = Self {
            text: Message::of(required(ASK)?),
            answer: answer.into(),
            choices: choices(options, answer)?,
            replies: paired(parts(options, WRONG), options, REPLIES)?,
        };
        if !question.takes(answer) {
            return Err(SetupError::option(ANSWER, msg::cannot_be_given(answer)));
        }
        for (wrong, _) in &question.replies {
            if wrong == answer {
                return Err(SetupError::option(WRONG, msg::is_not_wrong(wrong)));
            }
            if !question.takes(wrong) {
                return Err(SetupError::option(WRONG, msg::cannot_be_given(wrong)));
            }
        }
        Ok(question)
    }

    /// Whether the reader could give this answer.
    fn takes(&self, answer: &str) -> bool {
        if self.choices.is_empty() {
            return number(answer).is_some_and(|number| number == answer);
        }
        self.choices.iter().any(|(value, _)| value == answer)
    }

    pub fn update(&self, response: &mut Response, action: Action) -> Update {
        response.given = match action {
            Action::Choose(value) => Some(value),
            Action::Type(text) => {
                response.typed = Some(text);
                None
            }
            Action::Submit => {
                let typed = response.typed.as_deref().unwrap_or("");
                Some(number(typed).unwrap_or_default())
            }
        };
        let is_right = response.given.as_ref() == Some(&self.answer);
        Update::DETAIL.with(is_right.then_some(Effect::Unfold))
    }

    /// `working` goes in the fold, if the figure has any. It has the figure's status line.
    pub fn view(&self, mode: RenderMode, response: &Response, working: Option<Markup>) -> Markup {
        let typed = Action::Type(response.typed.clone().unwrap_or_default());
        let chosen = self.choices.iter().find(|(value, _)| *value == self.answer);
        let answer = match (chosen, self.answer.parse()) {
            (Some((_, label)), _) => label.clone(),
            (None, number) => Message::grouped(number.unwrap_or_default()),
        };
        html! {
            div.sliding-question {
                p.sliding-lead { (self.text) }
                div.sliding-group.sliding-controls {
                    @if self.choices.is_empty() {
                        (mode.number_box(typed.control(), msg::your_answer()))
                        (mode.button(Action::Submit, msg::check()).primary())
                    }
                    @for (value, label) in &self.choices {
                        (mode.button(Action::Choose(value.clone()), label.clone())
                            .pressed(response.given.as_ref() == Some(value)))
                    }
                }
                div role="status" { @if let Some(given) = &response.given { (self.mark(given)) } }
                // An author's fold, straight after the figure, replaces a bare answer.
                div.sliding-bare-answer[working.is_none()] {
                    (ask(msg::the_answer(), working.unwrap_or(html! { p { (answer) } })))
                }
            }
        }
    }

    fn mark(&self, given: &str) -> Markup {
        let reply = self.replies.iter().find(|(wrong, _)| wrong == given);
        let reply = reply.map_or(msg::try_again(), |(_, reply)| reply.clone());
        html! {
            @if given == self.answer {
                p { b.sliding-right { (msg::sentence(msg::answer_is_right())) } }
            } @else if self.takes(given) {
                p { b.sliding-wrong { (msg::sentence(msg::not_quite())) } " " (reply) }
            } @else {
                p { (msg::answers_are_numbers()) }
            }
        }
    }
}

/// The digits of a whole number, which may have its thousands marked as the page marks them.
fn number(text: &str) -> Option<String> {
    let text: String = text.trim().chars().map(half_width).collect();
    let digits: String = text.chars().filter(char::is_ascii_digit).collect();
    let number: u64 = digits.parse().ok()?;
    (text == digits || text == Message::grouped(number).to_string()).then(|| number.print())
}

fn parts(options: &Query, name: &str) -> Vec<String> {
    let text = options.get(name).into_iter();
    let parts = text.flat_map(|text| text.split('|'));
    parts.map(|part| part.trim().into()).collect()
}

/// Each value, with its part of the option of this `name`.
fn paired(
    values: Vec<String>,
    options: &Query,
    name: &'static str,
) -> Result<Vec<(String, Message)>, SetupError> {
    let words = parts(options, name);
    if words.len() != values.len() {
        let why = msg::parts_and_answers(name, words.len(), values.len());
        return Err(SetupError::option(name, why));
    }
    Ok(values
        .into_iter()
        .zip(words.into_iter().map(Message::of))
        .collect())
}

/// A verdict or a parity has choices without the author listing them.
fn choices(options: &Query, answer: &str) -> Result<Vec<(String, Message)>, SetupError> {
    let count = parts(options, CHOICES).len();
    let usual = match answer {
        _ if options.has(VALUES) => return paired(parts(options, VALUES), options, CHOICES),
        _ if count > 0 => {
            return paired(
                (1..=count).map(|place| place.print()).collect(),
                options,
                CHOICES,
            );
        }
        "solvable" | "unsolvable" => [
            ("solvable", headline(true)),
            ("unsolvable", headline(false)),
        ],
        "even" | "odd" => [("even", msg::even()), ("odd", msg::odd())],
        _ => return Ok(Vec::new()),
    };
    Ok(usual.map(|(value, label)| (value.into(), label)).into())
}
