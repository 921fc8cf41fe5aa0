//! Searches every board of a shape in the reader's browser, and draws the histogram as it goes.

use sliding_core::Shape;
use sliding_lessons::census::{Census, MOST_SQUARES};
use sliding_words::{listed, sentences};

use crate::components::{BoardView, Choice, Tone, ask_on_paper, banner, no_verdict};
use crate::formats::options::{Flag, Size};
use crate::formats::{Job, Query, Report, size};
use crate::runtime::prelude::*;

/// The figure's kind.
pub const NAME: &str = "census";

const SIZE: Size = Size {
    most_squares: MOST_SQUARES,
};

/// The field of the setup that holds the build's own result.
const RESULT: &str = "census";

/// Keeps the result back until the reader has guessed it, or searched.
const GUESS: Flag = Flag { name: "guess" };

const SIZES_OFFERED: &str = "2x2 2x3 3x2 2x4 3x3 5x2";
const MILLISECONDS_A_BAR: u32 = 45;

actions! {
    pub(super) enum Action {
        /// Searches this shape, or the present one again.
        Run(shape: Option<Shape>) = "run",
        Stop = "stop",
        Guess(text: String) = "guess",
    }
}

state! {
    pub(super) struct CensusChart {
        shape: Shape = "size",
        /// The moves that the reader expects the hardest board to need.
        guess: String = "guess",
        /// The reader's own search, as far as it has got. It is empty if it was stopped.
        searched: Option<Census> = "census",
        /// The build's result, which stands until then.
        built: Census,
        asks_first: bool,
        /// The bars drawn so far. They come one at a time, as the search is too quick to watch.
        bars: usize,
        worker: Worker,
    }
}

#[derive(PartialEq)]
enum Worker {
    Idle,
    Searching,
    Failed,
}

/// Adds the build's result to a fence's options, so that hydrating the figure costs no search.
pub fn with_result(options: Query, take: &dyn Fn(Shape) -> Option<Census>) -> Query {
    let census = SIZE.read(&options).ok().and_then(take);
    options.with(RESULT, &census)
}

impl Figure for CensusChart {
    const NAME: &str = NAME;
    const BOARD: BoardUse = BoardUse::None;
    const OPTIONS: &[&str] = &[Size::NAME, GUESS.name];
    type Action = Action;

    fn new(setup: &Setup) -> Result<Self, SetupError> {
        let built: Census = setup.options.value(RESULT).unwrap_or_default();
        Ok(Self {
            shape: SIZE.read(&setup.options)?,
            guess: String::new(),
            searched: None,
            bars: built.by_distance.len(),
            built,
            asks_first: GUESS.read(&setup.options)?,
            worker: Worker::Idle,
        })
    }

    fn facts(&self) -> Facts {
        Facts {
            timer: self.is_drawing().then_some(MILLISECONDS_A_BAR),
            ..Facts::about(self.shape.print())
        }
    }

    /// A reload stops a search.
    fn restore(&mut self) -> bool {
        // Half a histogram would pass for the whole.
        if self.searched.as_ref().is_some_and(|it| it.checked == 0) {
            self.clear(Worker::Idle);
        }
        self.bars = self.census().by_distance.len();
        true
    }

    fn update(&mut self, input: Input<Action>) -> Update {
        match input {
            Input::Action(Action::Guess(text)) => self.guess = text,
            Input::Action(Action::Stop) if self.is_busy() => {
                self.clear(Worker::Idle);
                return Effect::StopJob.into();
            }
            Input::Action(Action::Run(chosen)) => {
                if let Some(shape) = chosen {
                    self.shape = shape;
                    self.guess.clear();
                }
                self.clear(Worker::Searching);
                return Effect::StartJob(Job::Census(self.shape)).into();
            }
            Input::Event(Event::Report(_)) if self.worker != Worker::Searching => {}
            Input::Event(Event::Report(Report::Census(census))) => {
                self.searched = Some(census.clone());
            }
            Input::Event(Event::Report(Report::Ended)) if self.census().checked == 0 => {
                self.clear(Worker::Failed);
            }
            Input::Event(Event::Report(Report::Ended)) => self.worker = Worker::Idle,
            Input::Event(Event::Tick) if self.is_drawing() => self.bars += 1,
            _ => {}
        }
        Update::DETAIL
    }

    fn view(&self, mode: RenderMode) -> Markup {
        let run = |shape| Action::Run(Some(shape));
        let choices: Vec<Choice> = size::parse_all(SIZES_OFFERED)
            .into_iter()
            .map(|shape| Choice::new(run(shape), Message::of(shape)))
            .collect();
        html! {
            div.sliding-bar.sliding-controls {
                div.sliding-group.sliding-roomy {
                    (mode.select(run(self.shape).control(), msg::shape_menu(), &choices))
                    (mode.button(Action::Run(None), msg::search()).primary())
                    (mode.button(Action::Stop, msg::stop()).enabled(self.is_busy()))
                }
            }
            @if self.asks_first && self.searched.is_none() {
                div.sliding-controls role="status" {
                    div.sliding-histogram.sliding-guess {
                        @let control = Action::Guess(self.guess.clone()).control();
                        p.sliding-lead { (msg::census_question(self.shape)) }
                        div.sliding-fields { (mode.number_box(control, msg::my_guess())) }
                    }
                }
                (ask_on_paper(msg::census_question(self.shape), html! {
                    (self.histogram())
                    (self.outcome())
                }))
            } @else {
                (self.histogram())
                div.sliding-outcome role="status" { (self.outcome()) }
            }
        }
    }
}

impl CensusChart {
    fn census(&self) -> &Census {
        self.searched.as_ref().unwrap_or(&self.built)
    }

    fn is_drawing(&self) -> bool {
        self.bars < self.census().by_distance.len()
    }

    fn is_busy(&self) -> bool {
        self.worker == Worker::Searching || self.is_drawing()
    }

    fn clear(&mut self, worker: Worker) {
        self.searched = Some(Census::default());
        self.bars = 0;
        self.worker = worker;
    }

    fn histogram(&self) -> Markup {
        let counts = &self.census().by_distance[..self.bars];
        let tallest = self.census().by_distance.iter().copied().max().unwrap_or(1);
        html! {
            div.sliding-histogram role="img" aria-label=(msg::histogram_label(listed(counts))) {
                @for (distance, &boards) in counts.iter().enumerate() {
                    div style={ "height:" (u64::from(boards) * 100 / u64::from(tallest)) "%" }
                        title=(msg::histogram_bar(boards, distance))
                        data-label=[distance.is_multiple_of(5).then_some(distance)]
                        data-peak=[(boards == tallest).then(|| Message::grouped(tallest.into()))] {}
                }
            }
            p.sliding-label { (msg::histogram_caption()) }
        }
    }

    fn outcome(&self) -> Markup {
        let census = self.census();
        if self.worker == Worker::Failed {
            return no_verdict(msg::not_run(), msg::search_failed());
        }
        if self.is_busy() {
            return no_verdict(msg::searching(), msg::every_board_of(self.shape));
        }
        let Some(&hardest) = census.by_distance.last() else {
            return no_verdict(msg::stopped(), msg::search_again());
        };
        let summary = sentences(vec![
            msg::census_reached(census.reached()),
            msg::census_hardest(census.by_distance.len() - 1, hardest),
            match self.searched {
                None => msg::searched_at_build(),
                Some(_) => msg::searched_just_now(),
            },
        ]);
        html! {
            (banner(
                Tone::of(census.disagreements() == 0),
                msg::disagreements(census.disagreements()),
                msg::census_scope(census.checked, self.shape),
            ))
            p { (summary) }
            @if let Ok(guess) = self.guess.trim().parse() { p { (msg::you_guessed(guess)) } }
            div.sliding-gallery {
                @for board in &census.hardest {
                    (BoardView::new(board).name(msg::farthest_board()).small())
                }
            }
        }
    }
}
