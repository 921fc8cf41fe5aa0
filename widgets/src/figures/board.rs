//! A board to look at, with its verdict shown, folded or left out.

use crate::components::marks::{GREY, HIGHLIGHT, LOCKED, Marks};
use crate::components::sum::working;
use crate::components::{BoardView, ask, beside, goal_picture, verdict};
use crate::formats::Parsed;
use crate::formats::options::{Flag, Word};
use crate::runtime::prelude::*;

const SMALL: Flag = Flag { name: "small" };
const ASK: &str = "ask";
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

pub struct StillBoard {
    parsed: Parsed,
    marks: Marks,
    verdict: Verdict,
    question: Message,
    is_small: bool,
}

impl State for StillBoard {}

impl Figure for StillBoard {
    const NAME: &str = "board";
    const BOARD: BoardUse = BoardUse::Fixed;
    const OPTIONS: &[&str] = &[
        VERDICT.name,
        ASK,
        SMALL.name,
        HIGHLIGHT.name,
        GREY.name,
        LOCKED.name,
    ];
    type Action = NoAction;

    fn new(setup: &Setup) -> Result<Self, SetupError> {
        let parsed = setup.drawable_board()?.clone();
        let options = &setup.options;
        let question = options.get(ASK).map(Message::of);
        let usual = if question.is_some() {
            Verdict::Folded
        } else {
            Verdict::Shown
        };
        Ok(Self {
            marks: Marks::read(parsed.puzzle.board(), &|name| {
                options.get(name).unwrap_or("")
            })?,
            verdict: VERDICT.read(options)?.unwrap_or(usual),
            question: question.unwrap_or(msg::can_it_be_solved()),
            is_small: SMALL.read(options)?,
            parsed,
        })
    }

    fn facts(&self) -> Facts {
        Facts::showing(&self.parsed.puzzle)
    }

    fn view(&self, _: RenderMode) -> Markup {
        let Parsed { puzzle, labels, .. } = &self.parsed;
        let analysis = puzzle.analyse();
        let board = BoardView::new(puzzle.board())
            .faces(labels)
            .numbered(self.verdict != Verdict::Hidden)
            .counting_rows(self.verdict == Verdict::Shown && !self.is_small);
        let board = self.marks.on(board);
        let answer = html! { (verdict(puzzle, analysis.solvable)) (working(puzzle, &analysis)) };
        let status = match self.verdict {
            Verdict::Shown => answer,
            Verdict::Folded => ask(self.question.clone(), answer),
            Verdict::Hidden => html! {},
        };
        let goal = goal_picture(puzzle.goal(), puzzle.shape(), labels);
        html! {
            div.sliding-compact[self.is_small].sliding-alone[self.verdict == Verdict::Hidden] {
                (beside(&board, html! {}, status, goal))
            }
        }
    }
}
