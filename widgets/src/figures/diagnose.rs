//! The reader runs their own function on a few boards, and its answers name its mistake.

use sliding_core::{Board, Goal, Shape};
use sliding_lessons::answers::answers;
use sliding_lessons::mutants::Mutant;
use sliding_lessons::probes::{GoalUse, Suspects};
use sliding_words::verdict::goal_name;
use sliding_words::{join, listed};

use crate::components::{Choice, Tone, ask_on_paper, banner};
use crate::formats::size;
use crate::runtime::prelude::*;

const SIZES_OFFERED: &str = "3x3 4x4 5x5 2x2 3x4 4x3";
const SIZES_AT_FIRST: &str = "3x3 4x4";

actions! {
    pub enum Action {
        ToggleShape(shape: Shape) = "shape",
        Goal(goal: Goal) = "goal",
        ToggleFlat = "flat",
        Copy = "copy",
        Answers(text: String) = "answers",
    }
}

state! {
    pub struct Diagnose {
        goal: Goal = "goal",
        /// In the order that they are offered, and never empty.
        shapes: Vec<Shape> = "sizes",
        is_flat: bool = "flat",
        suspects: Suspects,
        probes: Vec<Board>,
        answers: String = "answers",
    }
}

impl Figure for Diagnose {
    const NAME: &str = "diagnose";
    const BOARD: BoardUse = BoardUse::None;
    type Action = Action;

    fn new(_: &Setup) -> Result<Self, SetupError> {
        let shapes = size::parse_all(SIZES_AT_FIRST);
        let suspects = Suspects::default();
        Ok(Self {
            goal: Goal::Standard,
            probes: suspects.probes(&shapes),
            suspects,
            shapes,
            is_flat: false,
            answers: String::new(),
        })
    }

    fn restore(&mut self) -> bool {
        let offered = size::parse_all(SIZES_OFFERED);
        self.shapes.retain(|shape| offered.contains(shape));
        self.probes = self.suspects.probes(&self.shapes);
        !self.shapes.is_empty() && Goal::COMMON.contains(&self.goal)
    }

    fn update(&mut self, input: Input<Action>) -> Update {
        match input {
            Input::Action(Action::ToggleShape(shape)) => return self.toggle(shape),
            Input::Action(Action::Goal(goal)) if Goal::COMMON.contains(&goal) => self.goal = goal,
            Input::Action(Action::ToggleFlat) => self.is_flat = !self.is_flat,
            Input::Action(Action::Copy) => return Effect::Copy(self.code()).into(),
            Input::Action(Action::Answers(text)) => self.answers = text,
            Input::Event(Event::Paste(text)) => {
                self.answers = text.clone();
                return Update::STEP;
            }
            _ => {}
        }
        Update::DETAIL
    }

    fn view(&self, mode: RenderMode) -> Markup {
        let how_to_run = if self.is_flat {
            msg::diagnose_run_flat()
        } else {
            msg::diagnose_run()
        };
        let answers = Action::Answers(self.answers.clone()).control();
        html! {
            div.sliding-controls {
                (mode.help(msg::diagnose_choose()))
                (self.choices(mode))
                (mode.help(how_to_run))
            }
            div.sliding-code tabindex="0" role="group"
                aria-label=(msg::probe_boards()) translate="no"
            {
                (self.code())
            }
            div.sliding-controls {
                div.sliding-group.sliding-quiet {
                    (mode.button(Action::Copy, msg::copy_boards()))
                    (mode.button(Action::ToggleFlat, msg::flat_lists()).pressed(self.is_flat))
                }
                (mode.help(msg::diagnose_paste()))
                (mode.text_box(answers, msg::answers_box(), msg::answers_example()))
                div.sliding-finding role="status" {
                    @if mode.is_live() { (self.finding()) }
                }
            }
            (ask_on_paper(msg::what_should_it_answer(), html! { p { (self.right_answers()) } }))
        }
    }
}

impl Diagnose {
    fn toggle(&mut self, toggled: Shape) -> Update {
        let mut shapes = size::parse_all(SIZES_OFFERED);
        shapes.retain(|shape| self.shapes.contains(shape) != (*shape == toggled));
        if !shapes.is_empty() {
            self.shapes = shapes;
        }
        self.probes = self.suspects.probes(&self.shapes);
        // Answers to the old probes say nothing about the new.
        self.answers.clear();
        Update::STEP
    }

    fn choices(&self, mode: RenderMode) -> Markup {
        let goals = Choice::of_goals(Action::Goal);
        html! {
            div.sliding-bar {
                div.sliding-segments {
                    @for shape in size::parse_all(SIZES_OFFERED) {
                        (mode.button(Action::ToggleShape(shape), Message::of(size::label(shape)))
                            .pressed(self.shapes.contains(&shape)))
                    }
                }
                div.sliding-group {
                    (mode.select(Action::Goal(self.goal.clone()).control(), msg::goal(), &goals))
                }
            }
        }
    }

    /// The probes, as a literal that Python and JavaScript both accept.
    fn code(&self) -> String {
        let mut code = String::from("[\n");
        for probe in &self.probes {
            let rows: Vec<String> = probe.rows().map(|row| join(row, ",")).collect();
            code += &if self.is_flat {
                format!("  [{}, [{}]],\n", probe.shape().columns(), rows.join(","))
            } else {
                format!("  [[{}]],\n", rows.join("],["))
            };
        }
        code + "]"
    }

    fn right_answers(&self) -> Message {
        let answer = |probe: &Board| {
            if self.is_solvable(probe) {
                msg::answer_true()
            } else {
                msg::answer_false()
            }
        };
        let answers: Vec<Message> = self.probes.iter().map(answer).collect();
        msg::right_answers(goal_name(&self.goal), listed(&answers))
    }

    /// One answer for each probe, or what is wrong with the text.
    fn answers(&self) -> Result<Vec<bool>, Message> {
        let answers = answers(&self.answers)?;
        if answers.len() != self.probes.len() {
            return Err(msg::answers_so_far(answers.len(), self.probes.len()));
        }
        Ok(answers)
    }

    fn is_solvable(&self, probe: &Board) -> bool {
        self.suspects.say(probe, &self.goal) & 1 == 1
    }

    /// The suspects that give these answers, with each mutant at most once.
    fn fitting(&self, answers: &[bool]) -> Vec<(&Mutant, GoalUse)> {
        let mut fits = u128::MAX;
        for (probe, &answer) in self.probes.iter().zip(answers) {
            let saying_yes = self.suspects.say(probe, &self.goal);
            fits &= if answer { saying_yes } else { !saying_yes };
        }
        let mut fitting: Vec<(&Mutant, GoalUse)> = Vec::new();
        for (at, (mutant, goal_use)) in self.suspects.all().enumerate() {
            if fits >> at & 1 == 1 && fitting.iter().all(|(other, _)| other.name != mutant.name) {
                fitting.push((mutant, goal_use));
            }
        }
        fitting
    }

    fn finding(&self) -> Markup {
        let answers = match self.answers() {
            Ok(answers) => answers,
            Err(why) => return banner(Tone::Undecided, msg::no_diagnosis_yet(), why),
        };
        let fitting = self.fitting(&answers);
        let is_wrong =
            |&number: &usize| self.is_solvable(&self.probes[number - 1]) != answers[number - 1];
        let wrong: Vec<usize> = (1..=answers.len()).filter(is_wrong).collect();
        let which = msg::wrong_on(wrong.len(), listed(&wrong));
        html! {
            @if wrong.is_empty() {
                (banner(Tone::Yes, msg::no_mistake_found(), msg::every_answer_right()))
                (hidden_mistakes(&fitting))
            } @else if fitting.is_empty() {
                (banner(Tone::No, msg::no_mistake_fits(), which))
            } @else {
                @let words = if fitting.len() == 1 { msg::found_it() } else { msg::one_of_these() };
                (banner(Tone::No, words, which))
                @for &(mutant, goal_use) in &fitting { (self.remedy(mutant, goal_use)) }
            }
        }
    }

    fn remedy(&self, mutant: &Mutant, goal_use: GoalUse) -> Markup {
        let is_correct = |(correct, _): (&Mutant, _)| correct.name == mutant.name;
        let is_only_slip = self.suspects.all().next().is_some_and(is_correct);
        html! {
            p {
                b { (msg::sentence(mutant.name.clone())) } " " (mutant.remedy)
                @if goal_use == GoalUse::Ignores && !is_only_slip { " " (msg::ignores_goal()) }
            }
        }
    }
}

/// The slips that these shapes cannot bring out. The first that fits is the correct check.
fn hidden_mistakes(fitting: &[(&Mutant, GoalUse)]) -> Markup {
    let others = fitting
        .iter()
        .skip(1)
        .filter(|(_, goal_use)| *goal_use == GoalUse::Heeds);
    let names: Vec<&Message> = others.map(|(mutant, _)| &mutant.name).collect();
    html! {
        @if !names.is_empty() {
            p { (msg::would_pass_too()) }
            ul { @for name in names { li { (name) } } }
        }
    }
}
