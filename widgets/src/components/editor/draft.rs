//! A board and its goal, as far as the reader has entered them.

use std::borrow::Cow;

use sliding_core::{Board, BoardError, Goal, Puzzle, Shape};

use super::action::{GoalChoice, Side};
use super::goal::GoalInput;
use super::squares::Squares;
use crate::engine;
use crate::formats::job::Text;
use crate::formats::size::{MAX_DRAWN_SIDE, is_drawn};
use crate::formats::{Parsed, Refusal, note_of};
use crate::runtime::prelude::*;

variants! {
    /// How far the chapter's example has become the reader's board.
    #[derive(Clone, Copy, PartialEq, PartialOrd)]
    enum Ownership {
        /// Typing starts a new board.
        Example = "example",
        /// A square of it has been chosen, which typing changes.
        Pointed = "pointed",
        /// Its first square has been changed. To type straight on is to start a new board.
        Retyping = "retyping",
        Reader = "reader",
    }
}

fields! {
    pub struct Draft {
        board: Squares = "squares",
        ownership: Ownership = "ownership",
        goal: GoalInput = "goal",
        /// A text's goal lasts until the next text, and then gives way to this one.
        goal_before_text: Option<GoalInput> = "goal-from",
        /// The side that the pad and pastes go to.
        side: Side = "side",
        /// What was assumed in reading the last text: of its board, and of its goal.
        assumed: Vec<Message> = "assumed",
        assumed_of_goal: Vec<Message> = "assumed-of-goal",
        /// While a text stands refused, the tiles stay, and have no verdict.
        refusal: Option<Refusal> = FLAT,
    }
}

impl Draft {
    pub fn example(parsed: &Parsed) -> Self {
        Self {
            board: Squares::filled(parsed.puzzle.board()),
            ownership: Ownership::Example,
            goal: GoalInput::of(parsed.puzzle.goal()),
            goal_before_text: None,
            side: Side::Board,
            assumed: parsed.assumed.clone(),
            assumed_of_goal: parsed.assumed_of_goal.clone(),
            refusal: None,
        }
    }

    pub fn shape(&self) -> Shape {
        self.board.shape()
    }

    pub fn side(&self) -> Side {
        self.side
    }

    pub fn is_example(&self) -> bool {
        self.ownership <= Ownership::Pointed
    }

    /// Whether the reader has entered any tile of the board, or is entering a goal.
    pub fn has_work(&self) -> bool {
        let has_tiles = self.board.tiles().iter().any(Option::is_some);
        self.side == Side::Goal || (has_tiles && !self.is_example())
    }

    /// Whether typing would clear it.
    pub fn is_untouched(&self) -> bool {
        self.ownership == Ownership::Example
    }

    /// From now on, typing corrects the board instead of clearing it.
    pub fn keep(&mut self) {
        self.ownership = Ownership::Reader;
    }

    pub fn refusal(&self) -> Option<&Refusal> {
        self.refusal.as_ref()
    }

    pub fn dismiss_refusal(&mut self) {
        self.refusal = None;
    }

    /// The goal, unless it is one that the reader types.
    pub fn common_goal(&self) -> Option<&Goal> {
        match &self.goal {
            GoalInput::Common(goal) => Some(goal),
            GoalInput::Typed(_) => None,
        }
    }

    /// How the menu shows the goal.
    pub fn goal_choice(&self) -> GoalChoice {
        let home = || self.goal.goal().ok()?.gap_home();
        match self.common_goal() {
            Some(goal) => GoalChoice::Common(goal.clone()),
            None => home().map_or(GoalChoice::Typed, GoalChoice::Home),
        }
    }

    pub fn squares(&self, side: Side) -> Cow<'_, Squares> {
        match side {
            Side::Board => Cow::Borrowed(&self.board),
            Side::Goal => self.goal.squares(self.shape()),
        }
    }

    /// The board and goal, or what keeps them from being that yet.
    pub fn puzzle(&self) -> Result<Puzzle, Message> {
        if let Some(refusal) = &self.refusal {
            return Err(refusal.why.clone());
        }
        if let GoalInput::Typed(goal) = &self.goal
            && goal.shape() != self.shape()
        {
            return Err(Message::of(&BoardError::GoalShape(
                self.shape(),
                goal.shape(),
            )));
        }
        if self.side == Side::Goal {
            self.goal.goal()?;
        }
        Puzzle::new(self.board.board()?, self.goal.goal()?).map_err(|error| Message::of(&error))
    }

    /// What the reader should know about how their input was taken.
    pub fn notes(&self) -> Vec<Message> {
        if self.refusal.is_some() {
            return Vec::new();
        }
        let mut notes = Vec::from_iter(note_of(&self.assumed, &self.assumed_of_goal));
        notes.extend(self.squares(self.side).notes());
        notes
    }

    pub fn point_at(&mut self, side: Side, cell: usize) {
        self.side = side;
        self.refusal = None;
        self.active().move_to(cell);
        self.ownership = match self.ownership {
            Ownership::Example if side == Side::Board => Ownership::Pointed,
            Ownership::Retyping => Ownership::Reader,
            other => other,
        };
    }

    pub fn press(&mut self, side: Side, key: Key) {
        self.side = side;
        match key {
            Key::Digit(_) | Key::Space | Key::Gap | Key::DotOrDash => {
                self.type_with(&|squares| squares.press(key));
            }
            Key::Backspace | Key::Delete => self.edit().press(key),
            Key::Enter | Key::Comma => self.active().press(key),
            Key::Arrow(_) | Key::Home | Key::End => {
                self.active().press(key);
                self.point_at(side, self.squares(side).cursor());
            }
        }
    }

    pub fn place(&mut self, tile: usize) {
        self.type_with(&|squares| squares.place(tile));
    }

    fn type_with(&mut self, keys: &dyn Fn(&mut Squares)) {
        let starts_anew = match self.ownership {
            _ if self.side == Side::Goal => false,
            Ownership::Example => {
                self.board.clear_the_rest();
                false
            }
            Ownership::Pointed => self.board.cursor() == 0,
            Ownership::Retyping => true,
            Ownership::Reader => false,
        };
        keys(self.edit());
        if starts_anew && self.board.typed().len() < 2 {
            self.ownership = Ownership::Retyping;
        } else if starts_anew {
            self.board.clear_the_rest();
        }
    }

    /// A board too large to draw becomes the largest that can be typed.
    pub fn clear(&mut self, side: Side) {
        self.side = side;
        let shape = self.shape();
        if is_drawn(shape) {
            *self.edit() = Squares::empty(shape);
        } else {
            let rows = shape.rows().min(MAX_DRAWN_SIDE);
            let columns = shape.columns().min(MAX_DRAWN_SIDE);
            self.resize(Shape::new(rows, columns).unwrap_or(shape));
        }
    }

    /// Choosing the present size again clears only the example.
    pub fn resize(&mut self, shape: Shape) {
        self.side = Side::Board;
        if shape != self.shape() || self.is_example() {
            *self.edit() = Squares::empty(shape);
        }
        self.goal.follow(shape);
        if self.squares(Side::Goal).shape() != shape {
            self.goal = GoalInput::Typed(Squares::empty(shape));
        }
    }

    pub fn choose_goal(&mut self, choice: &GoalChoice) {
        if self.refusal.as_ref().is_some_and(|it| it.asks_goal) {
            self.choose(0);
        }
        self.goal_before_text = None;
        self.assumed_of_goal.clear();
        // A refusal of the board stands, or the old tiles would get a verdict.
        self.refusal.take_if(|_| self.side == Side::Goal);
        (self.side, self.goal) = match choice {
            GoalChoice::Common(goal) => (Side::Board, GoalInput::Common(goal.clone())),
            &GoalChoice::Home(square) => {
                let goal = Goal::with_gap_at(self.shape(), square).unwrap_or_default();
                (Side::Board, GoalInput::of(&goal))
            }
            GoalChoice::Typed => (Side::Goal, GoalInput::Typed(Squares::empty(self.shape()))),
        };
    }

    /// The same tiles in other places. An example is still an example.
    pub fn rearrange(&mut self, board: &Board) {
        let cursor = self.board.cursor();
        self.board = Squares::filled(board);
        if !self.is_untouched() {
            self.board.move_to(cursor);
        }
    }

    /// Takes the board and goal of the page's address.
    pub fn open_link(&mut self, link: &Result<Parsed, Message>) {
        self.side = Side::Board;
        match link {
            Ok(parsed) => {
                *self = Self::example(parsed);
                self.keep();
            }
            Err(why) => self.refusal = Some(why.clone().into()),
        }
    }

    /// Reads a text into the side in use, or into both if it has a start and a goal.
    pub fn read(&mut self, text: &str) {
        let read = match self.side {
            Side::Board => engine::read(Text::new(text)),
            Side::Goal => engine::read_goal(text, self.shape()),
        };
        match read {
            Ok(parsed) => self.take(parsed),
            Err(refusal) => self.refusal = Some(*refusal),
        }
    }

    /// Answers the question about a text.
    pub fn choose(&mut self, offer: usize) {
        if let Some(parsed) = self.refusal().and_then(|it| it.chosen(offer)) {
            self.take(parsed);
        }
    }

    /// The offers are not readings of a text that has changed since.
    pub fn withdraw_offers(&mut self) {
        if self.has_offers() {
            self.refusal = Some(msg::text_has_changed().into());
        }
    }

    pub fn has_offers(&self) -> bool {
        self.refusal().is_some_and(|it| !it.offers.is_empty())
    }

    fn take(&mut self, parsed: Parsed) {
        if let Some(earlier) = self.goal_before_text.take_if(|_| self.side == Side::Board) {
            self.goal = earlier;
        }
        if parsed.has_goal {
            let goal = GoalInput::of(parsed.puzzle.goal());
            self.goal_before_text = Some(std::mem::replace(&mut self.goal, goal));
            self.side = Side::Board;
        }
        *self.edit() = Squares::filled(parsed.puzzle.board());
        if self.side == Side::Board {
            self.goal.follow(self.shape());
        }
        self.assumed = parsed.assumed;
        self.assumed_of_goal = parsed.assumed_of_goal;
    }

    /// The squares of the side in use, for moving the cursor. A common goal is written out first.
    fn active(&mut self) -> &mut Squares {
        if self.side == Side::Goal && self.common_goal().is_some() {
            self.goal = GoalInput::Typed(self.squares(Side::Goal).into_owned());
        }
        match (self.side, &mut self.goal) {
            (Side::Goal, GoalInput::Typed(goal)) => goal,
            _ => &mut self.board,
        }
    }

    /// The squares of the side in use, for changing the tiles.
    fn edit(&mut self) -> &mut Squares {
        self.assumed.clear();
        self.assumed_of_goal.clear();
        self.refusal = None;
        match self.side {
            Side::Board => self.keep(),
            Side::Goal => self.goal_before_text = None,
        }
        self.active()
    }
}
