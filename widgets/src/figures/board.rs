//! A board to look at, with its verdict shown, folded or left out. It may have a question.

use crate::components::hand::{self, Hand};
use crate::components::marks::{GREY, HIGHLIGHT, LOCKED, Marks};
use crate::components::question::{
    self, ANSWER, ASK, CHOICES, Question, REPLIES, Response, VALUES, WRONG,
};
use crate::components::sum::working_with_labels;
use crate::components::{ask, beside, columns, goal_picture, verdict};
use crate::formats::Parsed;
use crate::formats::options::{Flag, Word};
use crate::runtime::prelude::*;

const SMALL: Flag = Flag { name: "small" };
const VERDICT: Word<Verdict> = Word {
    name: "verdict",
    choices: &[
        ("shown", Verdict::Shown),
        ("folded", Verdict::Folded),
        ("hidden", Verdict::Hidden),
    ],
};

#[derive(Clone, Copy, PartialEq)]
enum Verdict {
    Shown,
    Folded,
    Hidden,
}

actions! {
    pub enum Action {
        ..Hand(hand::Action),
        ..Question(question::Action),
    }
}

state! {
    pub struct StillBoard {
        parsed: Parsed,
        marks: Marks,
        verdict: Verdict,
        /// What a folded verdict is under, if there is no question to answer.
        summary: Message,
        question: Option<Question>,
        is_small: bool,
        response: Response = FLAT,
        hand: Hand = FLAT,
    }
}

impl Figure for StillBoard {
    const NAME: &str = "board";
    const BOARD: BoardUse = BoardUse::Fixed;
    const OPTIONS: &[&str] = &[
        VERDICT.name,
        ASK,
        ANSWER,
        CHOICES,
        VALUES,
        WRONG,
        REPLIES,
        SMALL.name,
        HIGHLIGHT.name,
        GREY.name,
        LOCKED.name,
    ];
    type Action = Action;

    fn new(setup: &Setup) -> Result<Self, SetupError> {
        let parsed = setup.drawable_board()?.clone();
        let options = &setup.options;
        let summary = options.get(ASK).map(Message::of);
        let asks = [ANSWER, CHOICES, VALUES, WRONG, REPLIES].map(|name| options.has(name));
        let question = asks.contains(&true).then(|| Question::read(options));
        let usual = if summary.is_some() {
            Verdict::Folded
        } else {
            Verdict::Shown
        };
        Ok(Self {
            marks: Marks::read(parsed.puzzle.board(), &|name| {
                options.get(name).unwrap_or("")
            })?,
            verdict: VERDICT.read(options)?.unwrap_or(usual),
            summary: summary.unwrap_or(msg::can_it_be_solved()),
            question: question.transpose()?,
            response: Response::default(),
            hand: Hand::default(),
            is_small: SMALL.read(options)?,
            parsed,
        })
    }

    fn facts(&self) -> Facts {
        self.hand.facts(&self.parsed.puzzle)
    }

    fn update(&mut self, input: Input<Action>) -> Update {
        let puzzle = &self.parsed.puzzle;
        let input = match (input, &self.question) {
            (Input::Action(Action::Question(action)), Some(question)) => {
                // The question is about the board as it was given.
                self.hand.put_back();
                return question.update(&mut self.response, action);
            }
            (Input::Action(_), _) => Input::Action(hand::Action::PutBack),
            (Input::Event(event), _) => Input::Event(event),
        };
        self.hand.update(input, &[puzzle.board()], puzzle.goal())
    }

    fn view(&self, mode: RenderMode) -> Markup {
        let labels = &self.parsed.labels;
        let puzzle = self.hand.first(&self.parsed.puzzle);
        let is_hidden = self.verdict == Verdict::Hidden;
        let board = self
            .hand
            .board_view(mode, 0, puzzle.board())
            .faces(labels)
            .numbered(!is_hidden, puzzle.target())
            .counting_rows(self.verdict == Verdict::Shown && !self.is_small);
        let stage = self.hand.alone(mode, self.marks.on(board));
        let working = (!is_hidden).then(|| {
            html! {
                (verdict(puzzle, puzzle.is_solvable()))
                (working_with_labels(puzzle, labels))
            }
        });
        let goal = goal_picture(puzzle.goal(), puzzle.shape(), labels);
        let figure = if let Some(question) = &self.question {
            let question = question.view(mode, &self.response, working);
            columns(&stage, html! {}, html! { (goal) (question) })
        } else {
            let mut status = working.unwrap_or_default();
            if self.verdict == Verdict::Folded {
                status = ask(self.summary.clone(), status);
            }
            beside(&stage, html! {}, status, goal)
        };
        let is_alone = is_hidden && self.question.is_none();
        html! { div.sliding-compact[self.is_small].sliding-alone[is_alone] { (figure) } }
    }
}
