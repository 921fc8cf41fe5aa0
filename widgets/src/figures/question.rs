//! A question by itself.

use crate::components::question::{self, Question, Response};
use crate::runtime::prelude::*;

/// Its answer may be about the board of the figure above it.
pub const NAME: &str = "question";

state! {
    pub struct LoneQuestion {
        question: Question,
        response: Response = FLAT,
    }
}

impl Figure for LoneQuestion {
    const NAME: &str = NAME;
    const BOARD: BoardUse = BoardUse::None;
    const OPTIONS: &[&str] = &[
        question::ASK,
        question::ANSWER,
        question::CHOICES,
        question::VALUES,
        question::WRONG,
        question::REPLIES,
    ];
    type Action = question::Action;

    fn new(setup: &Setup) -> Result<Self, SetupError> {
        Ok(Self {
            question: Question::read(&setup.options)?,
            response: Response::default(),
        })
    }

    fn update(&mut self, input: Input<question::Action>) -> Update {
        match input {
            Input::Action(action) => self.question.update(&mut self.response, action),
            Input::Event(_) => Update::DETAIL,
        }
    }

    fn view(&self, mode: RenderMode) -> Markup {
        self.question.view(mode, &self.response, None)
    }
}
