//! Endless boards to work by hand. A wrong answer is told its likely cause.

use sliding_core::estimates::misplaced;
use sliding_core::{Analysis, Goal, Puzzle, Rule, Shape, Shuffler, Tally};
use sliding_lessons::counts::{descents, out_of_sequence};
use sliding_words::verdict::headline;
use sliding_words::{listed, sentences};

use crate::components::{
    BoardView, Tone, ask_on_paper, banner, beside, goal_picture, typed_number, verdict,
};
use crate::components::{sizes, sum};
use crate::formats::size;
use crate::runtime::prelude::*;

/// A larger board has too many pairs to list.
const MOST_SQUARES_WITH_PAIRS: usize = 36;

/// The smallest boards have none on which every slip gives its own count.
const MOST_DEALS: usize = 200;

actions! {
    pub enum Action {
        Inversions(text: String) = "inversions",
        GapRow(text: String) = "gap-row",
        /// Hands the answer in.
        Answer(verdict: Verdict) = "answer",
        Next = "next",
        ..Sizes(sizes::Action),
    }
}

variants! {
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub enum Verdict {
        Solvable = "solvable",
        Unsolvable = "unsolvable",
    }
}

state! {
    pub struct Quiz {
        puzzle: Puzzle = FLAT,
        inversions: String = "inversions",
        gap_row: String = "gap-row",
        /// It is given last, and hands the answer in.
        verdict: Option<Verdict> = "answer",
        streak: u64 = "streak",
        /// Whether a verdict was pressed with a box still empty.
        is_early: bool = "early",
        shuffler: Shuffler,
    }
}

#[derive(Clone, Copy)]
struct Answer {
    inversions: u64,
    /// None on an odd width, where it is not asked for.
    gap_row: Option<usize>,
    solvable: bool,
}

impl Figure for Quiz {
    const NAME: &str = "quiz";
    const BOARD: BoardUse = BoardUse::Any;
    type Action = Action;

    fn new(setup: &Setup) -> Result<Self, SetupError> {
        let puzzle = setup.rectangle(usize::MAX, msg::needs_two_by_two())?;
        Ok(Self {
            puzzle,
            inversions: String::new(),
            gap_row: String::new(),
            verdict: None,
            streak: 0,
            is_early: false,
            shuffler: setup.shuffler(),
        })
    }

    fn facts(&self) -> Facts {
        Facts::showing(&self.puzzle)
    }

    fn restore(&mut self) -> bool {
        size::is_drawn(self.puzzle.shape())
    }

    fn update(&mut self, input: Input<Action>) -> Update {
        let Input::Action(action) = input else {
            return Update::DETAIL;
        };
        match action {
            Action::Sizes(action) => {
                if let Some(shape) = action.shape(self.puzzle.shape()) {
                    self.deal(shape);
                    return Update::STEP;
                }
            }
            Action::Next => {
                self.deal(self.puzzle.shape());
                // Not the first field, which would bring a phone's keyboard up over the board.
                return Update::STEP.with([Effect::Focus(".sliding-lead")]);
            }
            _ if self.verdict.is_some() => {}
            Action::Inversions(text) => self.inversions = text,
            Action::GapRow(text) => self.gap_row = text,
            Action::Answer(verdict) => {
                let Some(answer) = self.answer(verdict) else {
                    self.is_early = true;
                    let lacking = match typed_number(&self.inversions) {
                        None => "[data-action=inversions]",
                        Some(_) => "[data-action=gap-row]",
                    };
                    return Effect::Focus(lacking).into();
                };
                let is_right = corrections(&self.puzzle, answer).is_empty();
                self.streak = if is_right { self.streak + 1 } else { 0 };
                self.verdict = Some(verdict);
                return Effect::Focus("[data-action=next]").into();
            }
        }
        Update::DETAIL
    }

    fn toolbar(&self, mode: RenderMode) -> Option<Toolbar> {
        // A goal that was typed has only the one size.
        let has_sizes = !matches!(self.puzzle.goal(), Goal::Custom(_));
        has_sizes.then(|| Toolbar {
            main: sizes::buttons(mode, self.puzzle.shape()),
            rare: sizes::menus(mode, self.puzzle.shape()),
        })
    }

    fn view(&self, mode: RenderMode) -> Markup {
        let analysis = self.puzzle.analyse();
        let handed_in = self.verdict.and_then(|verdict| self.answer(verdict));
        let board = BoardView::new(self.puzzle.board()).counting_rows(handed_in.is_some());
        let status = match handed_in {
            Some(answer) => self.marking(answer),
            None => self.question(mode),
        };
        let rest = html! {
            div.sliding-controls {
                @match handed_in {
                    Some(answer) => (self.review(mode, answer, &analysis)),
                    None => (self.form(mode)),
                }
            }
            (goal_picture(self.puzzle.goal(), self.puzzle.shape(), &[]))
            // Not printed, where it would lie open under its question.
            div.sliding-screen-only data-key=(self.puzzle.board()) {
                @if handed_in.is_none() {
                    (ask_on_paper(msg::the_answer(), html! {
                        (verdict(&self.puzzle, analysis.solvable))
                        (sum::working(&self.puzzle, &analysis))
                    }))
                    div.sliding-presenter { (mode.button(Action::Next, msg::next_board()).primary()) }
                }
            }
        };
        beside(&board, html! {}, status, rest)
    }
}

impl Quiz {
    fn deal(&mut self, shape: Shape) {
        if let Ok(solved) = Puzzle::solved(shape, self.puzzle.goal().clone()) {
            for _ in 0..MOST_DEALS {
                self.puzzle = self.shuffler.any(&solved);
                if tells_slips_apart(&self.puzzle) {
                    break;
                }
            }
            self.inversions.clear();
            self.gap_row.clear();
            self.verdict = None;
            self.is_early = false;
        }
    }

    fn asks_for_row(&self) -> bool {
        Rule::of(self.puzzle.shape()) == Rule::EvenWidth
    }

    /// None until each field holds a number.
    fn answer(&self, verdict: Verdict) -> Option<Answer> {
        Some(Answer {
            inversions: typed_number(&self.inversions)?.into(),
            gap_row: if self.asks_for_row() {
                Some(typed_number(&self.gap_row)? as usize)
            } else {
                None
            },
            solvable: verdict == Verdict::Solvable,
        })
    }

    fn question(&self, mode: RenderMode) -> Markup {
        let is_no_number = |text: &str| !text.trim().is_empty() && typed_number(text).is_none();
        html! {
            p.sliding-lead tabindex=[mode.is_live().then_some(-1)] {
                (if self.asks_for_row() { msg::quiz_question() } else { msg::quiz_question_odd() })
            }
            @if is_no_number(&self.inversions) || is_no_number(&self.gap_row) {
                p.sliding-note { (msg::answers_are_numbers()) }
            } @else if self.is_early {
                p.sliding-note { (msg::working_comes_first()) }
            }
        }
    }

    fn form(&self, mode: RenderMode) -> Markup {
        let inversions = Action::Inversions(self.inversions.clone()).control();
        let gap_row = Action::GapRow(self.gap_row.clone()).control();
        html! {
            div.sliding-fields {
                (mode.number_box(inversions, msg::inversions()))
                @if self.asks_for_row() { (mode.number_box(gap_row, msg::gap_row())) }
            }
            div.sliding-group.sliding-under {
                @for verdict in [Verdict::Solvable, Verdict::Unsolvable] {
                    (mode.button(Action::Answer(verdict), headline(verdict == Verdict::Solvable)))
                }
            }
        }
    }

    fn marking(&self, answer: Answer) -> Markup {
        let corrections = corrections(&self.puzzle, answer);
        html! {
            @if corrections.is_empty() {
                (banner(Tone::Yes, msg::answer_is_right(), msg::streak(self.streak)))
            } @else {
                (banner(Tone::No, msg::not_quite(), Message::of("")))
            }
            @for correction in corrections { p { (correction) } }
        }
    }

    fn review(&self, mode: RenderMode, answer: Answer, analysis: &Analysis) -> Markup {
        let tally = &analysis.board;
        let is_small = self.puzzle.shape().squares() <= MOST_SQUARES_WITH_PAIRS;
        html! {
            div.sliding-group.sliding-under {
                (mode.button(Action::Next, msg::next_board()).primary())
            }
            @if answer.inversions != tally.inversions && is_small { (pairs(tally, answer)) }
            (sum::working(&self.puzzle, analysis))
            (sum::tile_by_tile(mode, tally, None))
        }
    }
}

/// A paragraph for each part of the answer that is wrong.
fn corrections(puzzle: &Puzzle, answer: Answer) -> Vec<Message> {
    let Analysis {
        solvable,
        board: tally,
        ..
    } = puzzle.analyse();
    let mut corrections = Vec::new();
    if answer.inversions != tally.inversions {
        corrections.push(sentences(vec![
            msg::inversions_corrected(tally.inversions, answer.inversions),
            cause_of_miscount(puzzle, answer.inversions),
        ]));
    }
    if let Some(given) = answer.gap_row.filter(|&given| given != tally.gap_row) {
        let mut parts = vec![msg::gap_row_corrected(tally.gap_row, given)];
        if given == puzzle.shape().rows() + 1 - tally.gap_row {
            parts.push(msg::counted_from_top());
        }
        parts.push(msg::bottom_row_is_one());
        corrections.push(sentences(parts));
    }
    if answer.solvable != solvable {
        let mut parts = vec![if solvable {
            msg::board_is_solvable()
        } else {
            msg::board_is_unsolvable()
        }];
        if corrections.is_empty() {
            parts.push(msg::check_the_rule());
        }
        corrections.push(sentences(parts));
    }
    corrections
}

/// The count that each common slip would give, with its name.
fn slips(puzzle: &Puzzle) -> Vec<(u64, Message)> {
    let tally = Tally::of(puzzle.board());
    let right = tally.inversions;
    let tiles = tally.order.len() as u64;
    let tiles_before_gap = puzzle.board().gap() as u64;
    let off_home = misplaced(puzzle) as u64;
    let mut slips = vec![
        (right + tiles_before_gap, msg::counted_gap_as_zero()),
        (
            right + tiles - tiles_before_gap,
            msg::counted_gap_as_largest(),
        ),
        (descents(&tally), msg::counted_neighbours()),
        (
            tiles * (tiles - 1) / 2 - right,
            msg::counted_pairs_in_order(),
        ),
        (off_home, msg::counted_misplaced()),
    ];
    // These two are one slip, made on the board or on its list, and often give one count.
    if out_of_sequence(&tally) != off_home {
        slips.push((out_of_sequence(&tally), msg::counted_out_of_sequence()));
    }
    slips
}

/// Whether the right count and each slip's all differ, and so do the rows from top and bottom.
fn tells_slips_apart(puzzle: &Puzzle) -> bool {
    let board = puzzle.board();
    let mut counts = vec![Tally::of(board).inversions];
    counts.extend(slips(puzzle).iter().map(|(count, _)| count));
    let is_in_middle_row = 2 * board.gap_row() == board.shape().rows() + 1;
    let hides_row_slip = is_in_middle_row && Rule::of(board.shape()) == Rule::EvenWidth;
    !hides_row_slip && (1..counts.len()).all(|at| !counts[..at].contains(&counts[at]))
}

/// A slip is named only if no other gives the same count, as one may on a board not dealt here.
fn cause_of_miscount(puzzle: &Puzzle, given: u64) -> Message {
    let right = Tally::of(puzzle.board()).inversions;
    let mut fitting = slips(puzzle)
        .into_iter()
        .filter(|(count, _)| *count == given);
    match (fitting.next(), fitting.next()) {
        (Some((_, cause)), None) => cause,
        _ if given < right => msg::missed_pairs(right - given),
        _ => msg::extra_pairs(given - right),
    }
}

/// Each tile with the smaller ones after it. If the reader counted just neighbours, the others.
fn pairs(tally: &Tally, answer: Answer) -> Markup {
    let counted_neighbours = answer.inversions == descents(tally);
    let nearest = if counted_neighbours { 2 } else { 1 };
    html! {
        p.sliding-moves {
            b { (if counted_neighbours { msg::pairs_missed() } else { msg::pairs_to_find() }) " " }
            @for (at, &tile) in tally.order.iter().enumerate() {
                @let later = tally.order.iter().skip(at + nearest);
                @let smaller: Vec<u32> = later.copied().filter(|&other| other < tile).collect();
                @if !smaller.is_empty() {
                    span.sliding-pairs { (msg::tile_before(tile, listed(&smaller))) } " "
                }
            }
        }
    }
}
