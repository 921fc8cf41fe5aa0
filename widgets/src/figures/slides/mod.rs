//! Why no slide changes the parity: a board, the list that its tile hops along, the lamps and a
//! ledger. As `leap`, it first asks what some slides will do, and plays each a hop at a time.

mod slide;
mod view;

use std::cmp::Ordering;

use sliding_core::{Board, Puzzle};

use self::slide::Slide;
use crate::components::Game;
use crate::formats::options::List;
use crate::formats::{Origin, Query};
use crate::runtime::prelude::*;

/// The name under which it asks first.
pub const LEAP: &str = "leap";

/// For `leap`, groups parted by bars, each from the fence's board, whose last slide is asked about.
/// Otherwise, the tiles to slide before it opens.
const SLIDES: List = List { name: "slides" };

const MOST_SQUARES: usize = 36;
const MILLISECONDS_A_BEAT: u32 = 900;

actions! {
    pub enum Action {
        Guess(change: Ordering) = "guess",
        /// Whatever comes next: the answer, a hop, another question, or else any slide.
        Next = "next",
        Back = "back",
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

fields! {
    /// How far the reader is through the questions.
    #[derive(Default)]
    struct Turn {
        question: usize = "question",
        /// It stands until the slide after the one that it was about.
        guess: Option<Ordering> = "guess",
        /// Whether the answer was asked for, in place of a guess.
        is_given: bool = "given",
        /// The beats since the guess: one for each hop, and one to land.
        beats: usize = "beats",
    }
}

pub struct Slides {
    opening: Puzzle,
    questions: Vec<Slide>,
    turn: Turn,
    game: Game,
}

/// A snapshot may have a turn or a game alone. The other then follows from it.
impl State for Slides {
    fn save(&self) -> Query {
        Query::default()
            .with(FLAT, &self.turn)
            .with(FLAT, &self.game)
    }

    fn load(&mut self, fields: &Query) -> Option<()> {
        self.turn = fields.value(FLAT).unwrap_or_default();
        self.game = fields.value(FLAT).or_else(|| self.game_to_ask())?;
        Some(())
    }
}

impl Figure for Slides {
    const NAME: &str = "slides";
    const BOARD: BoardUse = BoardUse::Any;
    const OPTIONS: &[&str] = &[SLIDES.name];
    type Action = Action;

    fn new(setup: &Setup) -> Result<Self, SetupError> {
        let opening = setup.puzzle_up_to(MOST_SQUARES)?;
        // The option's tiles are beside the gap only on the fence's own board.
        let option = setup.options.get(SLIDES.name);
        let option = option.filter(|_| setup.origin == Origin::Fence);
        let mut figure = Self {
            questions: Vec::new(),
            turn: Turn::default(),
            game: Game::new(opening.clone()),
            opening,
        };
        let board = figure.opening.board();
        if setup.kind != LEAP {
            for slide in replay(board, option.unwrap_or(""))? {
                figure.game.slide(slide.tile);
            }
        } else if !board.shape().is_line() {
            figure.questions = questions(board, option)?;
            figure.ask(0);
        }
        Ok(figure)
    }

    fn facts(&self) -> Facts {
        Facts {
            start: Some(self.opening.clone()),
            timer: self.is_hopping().then_some(MILLISECONDS_A_BEAT),
            ..self.game.facts()
        }
    }

    fn restore(&mut self) -> bool {
        self.land_if_due();
        self.turn.question < self.questions.len().max(1)
    }

    fn update(&mut self, input: Input<Action>) -> Update {
        match input {
            Input::Action(Action::Guess(guess)) if self.is_asking() => {
                self.turn.guess = Some(guess);
                self.turn.is_given = false;
                self.turn.beats = 1;
            }
            Input::Action(Action::Next) => self.go_on(),
            Input::Action(Action::Back) => self.go_back(),
            Input::Event(Event::Tick) if self.is_hopping() => self.turn.beats += 1,
            Input::Event(event) if !self.game.play(event).is_empty() => {
                self.turn.guess = None;
                self.turn.beats = 0;
            }
            _ => {}
        }
        self.land_if_due();
        Update::DETAIL
    }

    fn view(&self, mode: RenderMode) -> Markup {
        view::view(self, mode)
    }
}

impl Slides {
    /// The slide that is asked about, until it or any other is made.
    fn pending(&self) -> Option<&Slide> {
        let question = self.questions.get(self.turn.question);
        question.filter(|it| !self.game.can_undo() && it.before == *self.game.now().board())
    }

    fn is_asking(&self) -> bool {
        self.pending().is_some() && self.turn.guess.is_none()
    }

    fn is_hopping(&self) -> bool {
        self.pending().is_some() && self.turn.guess.is_some()
    }

    fn has_next(&self) -> bool {
        self.pending().is_none() && self.turn.question + 1 < self.questions.len()
    }

    fn go_on(&mut self) {
        if let Some(change) = self.pending().map(Slide::change) {
            if self.turn.guess.is_none() {
                (self.turn.guess, self.turn.is_given) = (Some(change), true);
                self.turn.beats = 0;
            }
            self.turn.beats += 1;
        } else if self.has_next() {
            self.ask(self.turn.question + 1);
        } else if let Some(tile) = self.onward_tile() {
            self.game.slide(tile);
            self.turn.guess = None;
        }
    }

    /// A tile that takes the gap on, and not back. Each of those has its turn.
    fn onward_tile(&self) -> Option<u32> {
        let board = self.game.now().board();
        let beside = board.shape().neighbours(board.gap());
        let mut tiles = Vec::from_iter(beside.map(|cell| board.cells()[cell]));
        let last = self.game.tiles_slid().pop();
        tiles.retain(|&tile| Some(tile) != last);
        let turn = self.game.moves().checked_rem(tiles.len());
        turn.map(|turn| tiles[turn]).or(last)
    }

    fn go_back(&mut self) {
        if self.turn.guess.is_some() {
            self.ask(self.turn.question);
        } else if self.game.undo().is_empty() {
            self.ask(self.turn.question.saturating_sub(1));
        }
    }

    fn game_to_ask(&self) -> Option<Game> {
        let board = self.questions.get(self.turn.question)?.before.clone();
        let puzzle = Puzzle::new(board, self.opening.goal().clone()).ok()?;
        Some(Game::new(puzzle))
    }

    fn ask(&mut self, question: usize) {
        self.turn = Turn {
            question,
            ..Turn::default()
        };
        if let Some(game) = self.game_to_ask() {
            self.game = game;
        }
    }

    fn land_if_due(&mut self) {
        if let Some(slide) = self.pending()
            && self.turn.beats > slide.passed.len()
        {
            self.game.slide(slide.tile);
        }
    }
}

/// With no option, every slide that the board has.
fn questions(board: &Board, groups: Option<&str>) -> Result<Vec<Slide>, SetupError> {
    let Some(groups) = groups else {
        return Ok(board
            .tiles()
            .filter_map(|tile| Slide::new(board, tile))
            .collect());
    };
    let is_empty = || SetupError::option(SLIDES.name, msg::option_is_no_tiles(SLIDES.name));
    let last_slide = |group| replay(board, group)?.pop().ok_or_else(is_empty);
    groups.split('|').map(last_slide).collect()
}

fn replay(start: &Board, tiles: &str) -> Result<Vec<Slide>, SetupError> {
    let mut slides: Vec<Slide> = Vec::new();
    for tile in SLIDES.parse(tiles)? {
        let board = slides.last().map_or(start, |slide| &slide.after);
        let why = || SetupError::option(SLIDES.name, msg::cannot_slide(tile, board.to_string()));
        slides.push(Slide::new(board, tile).ok_or_else(why)?);
    }
    Ok(slides)
}
