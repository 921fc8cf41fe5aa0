//! The reader runs their own function on a few boards, and its answers name its mistake.

use maud::{Markup, html};
use sliding_core::{Goal, Puzzle, Shape};
use sliding_explain::math::probes::{self, Suspect};
use sliding_explain::math::wrong_rules::WrongRule;
use sliding_explain::text::{join, listed};
use sliding_explain::verdict::goal_name;
use sliding_explain::{Message, msg};

use crate::components::controls::Choice;
use crate::components::copied::Copied;
use crate::components::verdict::{Tone, banner};
use crate::runtime::{Action as _, BoardUse, Effect, Event, Figure, RenderMode, actions};
use crate::wire::{Query, Setup, SetupError, size};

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

pub struct Diagnose {
    goal: Goal,
    /// In the order that they are offered, and never empty.
    shapes: Vec<Shape>,
    is_flat: bool,
    probes: Vec<Puzzle>,
    answers: String,
    copied: Copied,
}

impl Figure for Diagnose {
    const NAME: &str = "diagnose";
    const BOARD: BoardUse = BoardUse::None;
    type Action = Action;

    fn new(_: &Setup) -> Result<Self, SetupError> {
        let shapes = size::parse_all(SIZES_AT_FIRST);
        Ok(Self {
            goal: Goal::Standard,
            probes: probes::probes(&Goal::Standard, &shapes),
            shapes,
            is_flat: false,
            answers: String::new(),
            copied: Copied::default(),
        })
    }

    fn save(&self) -> Query {
        let sizes: Vec<String> = self.shapes.iter().copied().map(size::id).collect();
        Query::default()
            .with("sizes", &join(&sizes, " "))
            .with("goal", &self.goal.name())
            .with_flag("flat", self.is_flat)
            .with("answers", &self.answers)
    }

    fn load(&mut self, saved: &Query) -> Option<()> {
        self.shapes = size::parse_all(saved.get("sizes")?);
        self.goal = Goal::named(saved.get("goal")?)?;
        self.choose_probes();
        self.is_flat = saved.has("flat");
        self.answers = saved.get("answers")?.into();
        Some(())
    }

    fn on_action(&mut self, action: Action) -> Vec<Effect> {
        self.copied.dismiss();
        match action {
            Action::ToggleShape(toggled) => {
                let mut shapes = size::parse_all(SIZES_OFFERED);
                shapes.retain(|shape| self.shapes.contains(shape) != (*shape == toggled));
                if !shapes.is_empty() {
                    self.shapes = shapes;
                }
                self.choose_probes();
                return vec![Effect::Checkpoint];
            }
            Action::Goal(goal) => {
                self.goal = goal;
                self.choose_probes();
                return vec![Effect::Checkpoint];
            }
            Action::ToggleFlat => self.is_flat = !self.is_flat,
            Action::Copy => return vec![Effect::Copy(self.code())],
            Action::Answers(text) => self.answers = text,
        }
        Vec::new()
    }

    fn on_event(&mut self, event: Event) -> Vec<Effect> {
        let shown = self.copied.on_event(event);
        if let Event::Paste(text) = event {
            self.answers = text.into();
            return vec![Effect::Checkpoint];
        }
        Vec::from_iter(shown)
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
                (self.copied.view(msg::the_boards()))
                (mode.help(msg::diagnose_paste()))
                (mode.text_box(answers, msg::answers_box(), msg::answers_example()))
                div.sliding-finding role="status" {
                    @if mode.is_live() {
                        (self.finding())
                        (self.copied.announcement(msg::boards_copied(), msg::boards_not_copied()))
                    }
                }
            }
            p.sliding-on-paper { (self.right_answers()) }
        }
    }
}

impl Diagnose {
    /// Answers to the old probes say nothing about the new.
    fn choose_probes(&mut self) {
        self.probes = probes::probes(&self.goal, &self.shapes);
        self.answers.clear();
    }

    fn choices(&self, mode: RenderMode) -> Markup {
        let choice = |goal: &Goal| Choice::of_goal(Action::Goal(goal.clone()), goal);
        let goals: Vec<Choice> = Goal::COMMON.iter().map(choice).collect();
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
            let rows: Vec<String> = probe.board().rows().map(|row| join(row, ",")).collect();
            code += &if self.is_flat {
                format!("  [{}, [{}]],\n", probe.shape().columns(), rows.join(","))
            } else {
                format!("  [[{}]],\n", rows.join("],["))
            };
        }
        code + "]"
    }

    fn right_answers(&self) -> Message {
        let answer = |probe: &Puzzle| {
            if probe.is_solvable() {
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
        let answers = probes::answers(&self.answers)?;
        if answers.len() != self.probes.len() {
            return Err(msg::answers_so_far(answers.len(), self.probes.len()));
        }
        Ok(answers)
    }

    /// The numbers, from 1, of the probes on which a rule differs from the answers.
    fn differences(&self, answers: &[bool], says: &dyn Fn(&Puzzle) -> bool) -> Vec<usize> {
        (1..=answers.len())
            .filter(|at| says(&self.probes[at - 1]) != answers[at - 1])
            .collect()
    }

    /// The suspects that give these answers, with each rule at most once.
    fn fitting(&self, answers: &[bool]) -> Vec<Suspect> {
        let mut fitting: Vec<Suspect> = Vec::new();
        for suspect in Suspect::all() {
            let fits = self
                .differences(answers, &|probe| suspect.says(probe))
                .is_empty();
            if fits && fitting.iter().all(|other| other.rule != suspect.rule) {
                fitting.push(suspect);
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
        let wrong = self.differences(&answers, &Puzzle::is_solvable);
        let which = msg::wrong_on(wrong.len(), listed(&wrong));
        html! {
            @if wrong.is_empty() {
                (banner(Tone::Yes, msg::no_mistake_found(), msg::every_answer_right()))
                // The first that fits is the true rule.
                @if fitting.len() > 1 {
                    p { (msg::would_pass_too()) }
                    ul { @for suspect in &fitting[1..] { li { (suspect.rule.name()) } } }
                }
            } @else if fitting.is_empty() && wrong.len() == self.probes.len() {
                (banner(Tone::No, msg::every_answer_wrong(), msg::answers_reversed()))
            } @else if fitting.is_empty() {
                (banner(Tone::No, msg::no_mistake_fits(), which))
            } @else {
                @let words = if fitting.len() == 1 { msg::found_it() } else { msg::one_of_these() };
                (banner(Tone::No, words, which))
                @for &suspect in &fitting { (self.remedy(suspect)) }
            }
        }
    }

    fn remedy(&self, suspect: Suspect) -> Markup {
        let also_ignores_goal = !suspect.heeds_goal
            && self.goal != Goal::Standard
            && suspect.rule != WrongRule::StandardGoal;
        html! {
            p {
                b { (msg::sentence(suspect.rule.name())) } " " (suspect.rule.remedy())
                @if also_ignores_goal { " " (msg::ignores_goal()) }
            }
        }
    }
}
