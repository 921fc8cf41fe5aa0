//! The reader runs their own function on a few boards, and its answers name its mistake.

use sliding_core::{Board, Goal, Puzzle, Shape};
use sliding_lessons::answers::answers;
use sliding_lessons::diagnosis::{self, Answer, Cause};
use sliding_lessons::mutants::Mutants;
use sliding_lessons::probes::probes;
use sliding_words::verdict::{explanation, goal_name};
use sliding_words::{join, listed};

use crate::components::{BoardView, Choice, Tone, ask_on_paper, banner, no_verdict};
use crate::formats::size;
use crate::runtime::prelude::*;

const SIZES_OFFERED: &str = "3x3 4x4 5x5 2x2 3x4 4x3";
const SIZES_AT_FIRST: &str = "3x3 4x4 5x5";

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
        mutants: Mutants,
        probes: Vec<Board>,
        answers: String = "answers",
    }
}

impl Figure for Diagnose {
    const NAME: &str = "diagnose";
    const BOARD: BoardUse = BoardUse::None;
    type Action = Action;

    fn new(_: &Setup) -> Result<Self, SetupError> {
        let mut figure = Self {
            goal: Goal::Standard,
            shapes: size::parse_all(SIZES_AT_FIRST),
            is_flat: false,
            mutants: Mutants::default(),
            probes: Vec::new(),
            answers: String::new(),
        };
        figure.choose_probes();
        Ok(figure)
    }

    fn restore(&mut self) -> bool {
        let offered = size::parse_all(SIZES_OFFERED);
        self.shapes.retain(|shape| offered.contains(shape));
        self.choose_probes();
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
        let answers = self.answers();
        let is_wrong = |at: usize| answers.as_ref().is_ok_and(|it| it[at].is_wrong());
        let text = Action::Answers(self.answers.clone()).control();
        html! {
            div.sliding-controls {
                (mode.help(msg::diagnose_choose()))
                (self.choices(mode))
                (mode.help(how_to_run))
            }
            div.sliding-code tabindex="0" role="group"
                aria-label=(msg::probe_boards()) translate="no"
            {
                "["
                ol {
                    @for (at, probe) in self.probes.iter().enumerate() {
                        @let code = self.code_of(probe);
                        li { @if is_wrong(at) { mark { (code) } } @else { (code) } }
                    }
                }
                "]"
            }
            div.sliding-controls {
                div.sliding-group.sliding-quiet {
                    (mode.button(Action::Copy, msg::copy_boards()))
                    (mode.button(Action::ToggleFlat, msg::flat_lists()).pressed(self.is_flat))
                }
                (mode.help(msg::diagnose_paste()))
                (mode.text_box(text, msg::answers_box(), msg::answers_example()))
                div.sliding-finding role="status" {
                    @match &answers {
                        _ if !mode.is_live() => {},
                        Ok(answers) => (self.finding(answers)),
                        Err(why) => (no_verdict(msg::no_diagnosis_yet(), why.clone())),
                    }
                }
            }
            (ask_on_paper(msg::what_should_it_answer(), html! { p { (self.right_answers()) } }))
        }
    }
}

impl Diagnose {
    fn choose_probes(&mut self) {
        let each = self
            .shapes
            .iter()
            .map(|&shape| probes(&self.mutants, shape));
        self.probes = each.flatten().collect();
    }

    /// Every common goal fits every shape on offer.
    fn puzzles(&self) -> impl Iterator<Item = Puzzle> {
        let puzzle = |probe: &Board| Puzzle::new(probe.clone(), self.goal.clone());
        self.probes.iter().flat_map(puzzle)
    }

    fn toggle(&mut self, toggled: Shape) -> Update {
        let mut shapes = size::parse_all(SIZES_OFFERED);
        shapes.retain(|shape| self.shapes.contains(shape) != (*shape == toggled));
        if !shapes.is_empty() {
            self.shapes = shapes;
        }
        self.choose_probes();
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
        let lines = self
            .probes
            .iter()
            .map(|it| format!("  {}\n", self.code_of(it)));
        format!("[\n{}]", String::from_iter(lines))
    }

    fn code_of(&self, probe: &Board) -> String {
        let rows: Vec<String> = probe.rows().map(|row| join(row, ",")).collect();
        if self.is_flat {
            format!("[{}, [{}]],", probe.shape().columns(), rows.join(","))
        } else {
            format!("[[{}]],", rows.join("],["))
        }
    }

    fn right_answers(&self) -> Message {
        let answers = Vec::from_iter(self.puzzles().map(|it| word(it.is_solvable())));
        msg::right_answers(goal_name(&self.goal), listed(&answers))
    }

    /// One answer for each probe, or what is wrong with the text.
    fn answers(&self) -> Result<Vec<Answer>, Message> {
        let answers = answers(&self.answers)?;
        if answers.len() != self.probes.len() {
            return Err(msg::answers_so_far(answers.len(), self.probes.len()));
        }
        let pairs = self.puzzles().zip(answers);
        Ok(pairs
            .map(|(puzzle, said)| Answer { puzzle, said })
            .collect())
    }

    fn finding(&self, answers: &[Answer]) -> Markup {
        let fitting = diagnosis::fitting(&self.mutants, answers);
        let Some(smallest) = diagnosis::smallest_wrong(answers) else {
            return all_right(&fitting);
        };
        let causes = diagnosis::needed(fitting);
        let (fewest, more) =
            causes.split_at(causes.partition_point(|it| it.len() == causes[0].len()));
        let headline = match (fewest, more) {
            ([], _) => msg::no_mistake_fits(),
            ([only], []) if only.len() == 1 => msg::found_it(),
            ([_], _) => msg::most_likely(),
            _ => msg::one_of_these(),
        };
        let wrong = answers.iter().filter(|it| it.is_wrong());
        let shared = diagnosis::shared(answers);
        let Answer { puzzle, said } = &answers[smallest];
        let mut analysis = puzzle.analyse();
        // It is the function that needs mending.
        analysis.repair = None;
        html! {
            (banner(Tone::No, headline, msg::wrong_on(wrong.count(), answers.len())))
            (list_of_causes(fewest))
            @if !more.is_empty() {
                details { summary { (msg::with_more_slips(more.len())) } (list_of_causes(more)) }
            }
            @if causes.is_empty() && !shared.is_empty() {
                p { b { (msg::errors_share()) } }
                ul { @for feature in shared { li { (feature) } } }
            }
            p { b { (msg::smallest_failure(smallest + 1, word(*said))) } }
            div.sliding-gallery { div { (BoardView::new(puzzle.board()).small()) } }
            p { @for line in explanation(puzzle, &analysis) { (line) " " } }
        }
    }
}

fn word(answer: bool) -> Message {
    if answer {
        msg::answer_true()
    } else {
        msg::answer_false()
    }
}

fn list_of_causes(causes: &[Cause]) -> Markup {
    html! {
        @for cause in causes {
            p {
                @if cause.len() > 1 { (msg::slips_together()) " " }
                @for (name, remedy) in cause { b { (msg::sentence(name.clone())) } " " (remedy) " " }
            }
        }
    }
}

/// Also names the slips that these shapes cannot bring out.
fn all_right(fitting: &[Cause]) -> Markup {
    let hidden = Vec::from_iter(fitting.iter().filter(|it| it.len() == 1).map(|it| &it[0].0));
    html! {
        (banner(Tone::Yes, msg::no_mistake_found(), msg::every_answer_right()))
        @if !hidden.is_empty() {
            p { (msg::would_pass_too()) }
            ul { @for name in hidden { li { (name) } } }
        }
    }
}
