//! Searches every board of a shape in the reader's browser, and draws the histogram as it goes.

use maud::{Markup, html};
use sliding_core::Shape;
use sliding_lessons::census::{Census, MOST_SQUARES};
use sliding_words::{Message, msg};
use sliding_words::{listed, sentences};

use crate::components::ask::ask_on_paper;
use crate::components::board::BoardView;
use crate::components::controls::Choice;
use crate::components::verdict::{Tone, banner};
use crate::formats::options::{Flag, Size};
use crate::formats::{Job, Query, Report, Setup, SetupError, read_census, size, write_census};
use crate::runtime::{Action as _, BoardUse, Effect, Event, Figure, RenderMode, Value, actions};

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
    pub enum Action {
        /// Searches this shape, or the present one again.
        Run(shape: Option<MenuShape>) = "run",
        Stop = "stop",
        Guess(text: String) = "guess",
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MenuShape(Shape);

impl Value for MenuShape {
    const EXAMPLES: &[&str] = &["", "2x2", "2x3"];

    fn parse(text: &str) -> Option<Self> {
        size::parse(text).map(Self)
    }

    fn print(&self) -> Option<String> {
        Some(size::id(self.0))
    }
}

pub struct CensusChart {
    shape: Shape,
    census: Census,
    /// The bars drawn so far. They come one at a time, as the search is too quick to watch.
    bars: usize,
    progress: Progress,
    /// The moves that the reader expects the hardest board to need.
    guess: String,
}

#[derive(PartialEq)]
enum Progress {
    /// The build's result is there, and is not on show.
    Asking,
    AtBuild,
    Searching,
    Stopped,
    Finished,
}

/// Adds the build's result to a fence's options, so that waking the figure costs no search.
pub fn add_result(options: &mut Query, take: &dyn Fn(Shape) -> Option<Census>) {
    if let Some(census) = SIZE.read(options).ok().and_then(take) {
        options.set(RESULT, &write_census(&census));
    }
}

impl Figure for CensusChart {
    const NAME: &str = NAME;
    const BOARD: BoardUse = BoardUse::None;
    const OPTIONS: &[&str] = &[Size::NAME, GUESS.name];
    type Action = Action;

    fn new(setup: &Setup) -> Result<Self, SetupError> {
        let census = read_census(setup.options.get(RESULT).unwrap_or(""));
        Ok(Self {
            shape: SIZE.read(&setup.options)?,
            bars: census.by_distance.len(),
            census,
            progress: if GUESS.read(&setup.options)? {
                Progress::Asking
            } else {
                Progress::AtBuild
            },
            guess: String::new(),
        })
    }

    fn timer(&self) -> Option<u32> {
        (self.bars < self.census.by_distance.len()).then_some(MILLISECONDS_A_BAR)
    }

    /// A reload stops a search.
    fn save(&self) -> Query {
        let has_run = !matches!(self.progress, Progress::Asking | Progress::AtBuild);
        let result = if self.census.checked > 0 {
            write_census(&self.census)
        } else {
            String::new()
        };
        Query::default()
            .with(Size::NAME, &size::id(self.shape))
            .with(GUESS.name, &self.guess)
            .with_some(RESULT, has_run.then_some(result))
    }

    fn load(&mut self, saved: &Query) -> Option<()> {
        self.shape = SIZE.read(saved).ok()?;
        self.guess = saved.get(GUESS.name)?.into();
        if let Some(result) = saved.get(RESULT) {
            self.census = read_census(result);
            self.bars = self.census.by_distance.len();
            self.progress = if self.bars > 0 {
                Progress::Finished
            } else {
                Progress::Stopped
            };
        }
        Some(())
    }

    fn on_action(&mut self, action: Action) -> Vec<Effect> {
        match action {
            Action::Guess(text) => self.guess = text,
            Action::Stop if self.is_busy() => {
                self.clear(Progress::Stopped);
                return vec![Effect::StopJob];
            }
            Action::Stop => {}
            Action::Run(chosen) => {
                if let Some(MenuShape(shape)) = chosen {
                    self.shape = shape;
                    self.guess.clear();
                }
                self.clear(Progress::Searching);
                return vec![Effect::StartJob(Job::Census(self.shape))];
            }
        }
        Vec::new()
    }

    fn on_event(&mut self, event: Event) -> Vec<Effect> {
        match event {
            Event::Report(_) if self.progress != Progress::Searching => {}
            Event::Report(Report::Census(census)) => self.census = census.clone(),
            Event::Report(Report::Ended) => {
                self.progress = Progress::Finished;
                // Half a histogram would pass for the whole.
                if self.census.checked == 0 {
                    self.census = Census::default();
                }
            }
            Event::Tick => self.bars += 1,
            _ => {}
        }
        self.bars = self.bars.min(self.census.by_distance.len());
        Vec::new()
    }

    fn view(&self, mode: RenderMode) -> Markup {
        let run = |shape| Action::Run(Some(MenuShape(shape)));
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
            @if self.progress == Progress::Asking {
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
    fn is_busy(&self) -> bool {
        self.progress == Progress::Searching || self.timer().is_some()
    }

    fn clear(&mut self, progress: Progress) {
        self.census = Census::default();
        self.bars = 0;
        self.progress = progress;
    }

    fn histogram(&self) -> Markup {
        let counts = &self.census.by_distance[..self.bars];
        let tallest = self.census.by_distance.iter().copied().max().unwrap_or(1);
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
        let census = &self.census;
        if self.progress == Progress::Stopped {
            return banner(Tone::Undecided, msg::stopped(), msg::search_again());
        }
        if self.is_busy() {
            return banner(
                Tone::Undecided,
                msg::searching(),
                msg::every_board_of(self.shape),
            );
        }
        let Some(&hardest) = census.by_distance.last() else {
            return banner(Tone::Undecided, msg::not_run(), msg::search_failed());
        };
        let summary = sentences(vec![
            msg::census_reached(census.reached()),
            msg::census_hardest(census.by_distance.len() - 1, hardest),
            match self.progress {
                Progress::Asking | Progress::AtBuild => msg::searched_at_build(),
                _ => msg::searched_just_now(),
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
