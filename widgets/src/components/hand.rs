//! A still picture of a board can be picked up, slid and put back. One is in hand at a time.

use sliding_core::{Board, Goal, Puzzle};

use super::board::BoardView;
use super::game::Game;
use crate::runtime::prelude::*;

actions! {
    pub enum Action {
        PutBack = "put-back",
    }
}

fields! {
    #[derive(Default)]
    pub struct Hand {
        held: Option<Held> = FLAT,
    }
}

fields! {
    struct Held {
        /// The picture's place in its figure, from 0.
        picture: usize = "picture",
        game: Game = FLAT,
    }
}

impl Hand {
    /// A tap or an arrow on one of the `pictures` picks it up, and slides a tile if it can.
    pub fn update(&mut self, input: Input<Action>, pictures: &[&Board], goal: &Goal) -> Update {
        let Input::Event(event) = input else {
            self.put_back();
            return Update::DETAIL;
        };
        if let Event::Square(Grid::Picture(picture), _)
        | Event::Key(Grid::Picture(picture), Key::Arrow(_) | Key::Enter | Key::Space) = *event
            && let Some(&board) = pictures.get(picture)
        {
            // A strip's later boards need not have the shape of its goal.
            let puzzle = Puzzle::new(board.clone(), goal.clone())
                .or_else(|_| Puzzle::new(board.clone(), Goal::Standard));
            let game = puzzle.ok().map(Game::new);
            self.held = game.map(|game| Held { picture, game });
        }
        if let Some(held) = &mut self.held {
            held.game.play(event);
        }
        Update::DETAIL
    }

    pub fn put_back(&mut self) {
        self.held = None;
    }

    /// The game on this picture, if it is the one in hand.
    pub fn holding(&self, picture: usize) -> Option<&Game> {
        let held = self.held.as_ref().filter(|held| held.picture == picture);
        held.map(|held| &held.game)
    }

    /// The puzzle of a figure's first picture: as it is slid, or else as it is `lying`.
    pub fn first<'a>(&'a self, lying: &'a Puzzle) -> &'a Puzzle {
        self.holding(0).map_or(lying, Game::now)
    }

    pub fn facts(&self, lying: &Puzzle) -> Facts {
        Facts {
            details: self.print(),
            ..Facts::showing(self.first(lying))
        }
    }

    /// A picture as it lies, or as the reader has slid it.
    pub fn board_view(&self, mode: RenderMode, picture: usize, lying: &Board) -> BoardView {
        match self.holding(picture) {
            Some(game) => game.board_view(mode),
            None => BoardView::new(lying).input(mode, Grid::Picture(picture), 0),
        }
    }

    /// A figure's only picture, with the button under it while it is in hand.
    pub fn alone(&self, mode: RenderMode, board: BoardView) -> Markup {
        html! { div.sliding-held[self.held.is_some()] { (board) (self.button(mode, 0)) } }
    }

    /// Nothing, unless this picture is in hand.
    pub fn button(&self, mode: RenderMode, picture: usize) -> Markup {
        html! {
            @if self.holding(picture).is_some() {
                (mode.button(Action::PutBack, msg::put_back()).class("sliding-put-back"))
            }
        }
    }

    pub fn announcement(&self, mode: RenderMode) -> Markup {
        html! { @if let Some(held) = &self.held { (held.game.announcement(mode)) } }
    }
}
