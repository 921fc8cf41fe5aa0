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
    pub struct Hand {
        /// The picture's place in its figure, from 0.
        picture: usize = "picture",
        game: Game = FLAT,
    }
}

impl Hand {
    /// A tap or an arrow on one of the `pictures` picks it up, and slides a tile if it can.
    pub fn react(hand: &mut Option<Self>, event: &Event, pictures: &[&Board], goal: &Goal) {
        if let Event::Square(Grid::Picture(picture), _)
        | Event::Key(Grid::Picture(picture), Key::Arrow(_) | Key::Enter | Key::Space) = *event
            && let Some(&board) = pictures.get(picture)
        {
            // A strip's later boards need not have the shape of its goal.
            let puzzle = Puzzle::new(board.clone(), goal.clone())
                .or_else(|_| Puzzle::new(board.clone(), Goal::Standard));
            let game = puzzle.ok().map(Game::new);
            *hand = game.map(|game| Self { picture, game });
        }
        if let Some(hand) = hand {
            hand.game.play(event);
        }
    }

    /// The game on this picture, if it is the one in hand.
    pub fn holding(hand: Option<&Self>, picture: usize) -> Option<&Game> {
        let hand = hand.filter(|hand| hand.picture == picture);
        hand.map(|hand| &hand.game)
    }

    /// A picture as it lies, or as the reader has slid it.
    pub fn board_view(
        game: Option<&Game>,
        mode: RenderMode,
        picture: usize,
        board: &Board,
    ) -> BoardView {
        match game {
            Some(game) => game.board_view(mode),
            None => BoardView::new(board).input(mode, Grid::Picture(picture), 0),
        }
    }

    /// For a figure that shows this puzzle while its first picture lies still.
    pub fn facts(hand: Option<&Self>, puzzle: &Puzzle) -> Facts {
        Facts {
            details: hand.map(Self::print).unwrap_or_default(),
            ..Facts::showing(Self::holding(hand, 0).map_or(puzzle, Game::now))
        }
    }

    pub fn announcement(&self, mode: RenderMode) -> Markup {
        self.game.announcement(mode)
    }

    pub fn button(mode: RenderMode) -> Markup {
        html! { (mode.button(Action::PutBack, msg::put_back()).class("sliding-put-back")) }
    }
}
