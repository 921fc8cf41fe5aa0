//! Why a slide keeps the parity. The reader guesses what it will do, then watches the tile hop
//! along the list, one tile a beat.

mod slide;
mod view;

use std::cmp::Ordering;

use sliding_core::{Puzzle, Rule};

use self::slide::Slide;
use crate::formats::options::List;
use crate::runtime::prelude::*;

/// Groups parted by bars, each from the fence's board. A group's last slide is the one shown.
const SLIDES: List = List { name: "slides" };

const MOST_SQUARES: usize = 16;
const MILLISECONDS_A_BEAT: u32 = 900;

actions! {
    pub enum Action {
        Guess(change: Ordering) = "guess",
        ShowRow = "row",
        Next = "next",
    }
}

/// More inversions, fewer, or the same.
impl Value for Ordering {
    fn parse(text: &str) -> Option<Self> {
        Some(text.parse::<isize>().ok()?.cmp(&0))
    }

    fn print(&self) -> String {
        (*self as isize).to_string()
    }
}

state! {
    pub struct Leap {
        puzzle: Puzzle,
        slides: Vec<Slide>,
        at: usize = "at",
        guess: Option<Ordering> = "guess",
        /// The beats since the guess: one for each hop, and one to land.
        beats: usize = "beats",
        shows_row: bool = "row",
    }
}

impl Figure for Leap {
    const NAME: &str = "leap";
    const BOARD: BoardUse = BoardUse::First;
    const OPTIONS: &[&str] = &[SLIDES.name];
    type Action = Action;

    fn new(setup: &Setup) -> Result<Self, SetupError> {
        let puzzle = setup.rectangle(MOST_SQUARES, msg::swap_needs())?;
        let board = puzzle.board();
        let slides = match setup.options.get(SLIDES.name) {
            Some(groups) => groups
                .split('|')
                .map(|group| last_slide(&puzzle, group))
                .collect::<Result<_, _>>()?,
            None => board
                .tiles()
                .filter_map(|tile| Slide::new(board.clone(), tile))
                .collect(),
        };
        Ok(Self {
            puzzle,
            slides,
            at: 0,
            guess: None,
            beats: 0,
            shows_row: false,
        })
    }

    fn facts(&self) -> Facts {
        let slide = self.slide();
        let board = if self.has_landed() {
            &slide.after
        } else {
            &slide.before
        };
        Facts {
            puzzle: Puzzle::new(board.clone(), self.puzzle.goal().clone()).ok(),
            timer: self.is_hopping().then_some(MILLISECONDS_A_BEAT),
            ..Facts::default()
        }
    }

    fn restore(&mut self) -> bool {
        self.at < self.slides.len()
    }

    fn update(&mut self, input: Input<Action>) -> Update {
        match input {
            Input::Action(Action::Guess(guess)) if self.guess.is_none() => {
                self.guess = Some(guess);
                self.beats = 1;
            }
            Input::Action(Action::ShowRow) => self.shows_row = true,
            Input::Action(Action::Next) => {
                self.at = (self.at + 1) % self.slides.len();
                self.guess = None;
                self.beats = 0;
                self.shows_row &= self.at > 0;
            }
            Input::Event(Event::Tick) if self.is_hopping() => self.beats += 1,
            _ => {}
        }
        Update::DETAIL
    }

    fn view(&self, mode: RenderMode) -> Markup {
        view::view(self, mode)
    }
}

impl Leap {
    fn slide(&self) -> &Slide {
        &self.slides[self.at]
    }

    fn hops(&self) -> usize {
        self.beats.min(self.slide().passed.len())
    }

    fn is_hopping(&self) -> bool {
        self.guess.is_some() && !self.has_landed()
    }

    fn has_landed(&self) -> bool {
        self.beats > self.slide().passed.len()
    }

    fn has_even_width(&self) -> bool {
        Rule::of(self.puzzle.shape()) == Rule::EvenWidth
    }
}

fn last_slide(puzzle: &Puzzle, group: &str) -> Result<Slide, SetupError> {
    let mut board = puzzle.board().clone();
    let mut last = Err(msg::option_is_no_tiles(SLIDES.name));
    for tile in SLIDES.parse(group)? {
        last = Slide::new(board.clone(), tile).ok_or(msg::cannot_slide(tile, board.to_string()));
        if !board.slide(tile) {
            break;
        }
    }
    last.map_err(|why| SetupError::option(SLIDES.name, why))
}
