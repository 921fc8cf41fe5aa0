//! A board being played, with its history.

use sliding_core::Puzzle;

use super::board::BoardView;
use crate::formats::size;
use crate::runtime::prelude::*;

fields! {
    /// A push slides one tile, or several in a line, and is one step of undo.
    #[derive(Clone)]
    pub struct Game {
        start: Puzzle = FLAT,
        now: Puzzle => Puzzle::clone(&start),
        /// The gap's cell at the start and after each push, undone ones included.
        path: Vec<usize> = "path",
        /// How many of the pushes have not been undone.
        pushes: usize = "at",
        /// For each tile, the cell that it last glided from. It is kept after the glide, so that
        /// the next move does not restyle a tile that is still gliding.
        origins: Vec<usize> => Vec::new(),
    }
    then Game::replayed
}

impl Game {
    pub fn new(start: Puzzle) -> Self {
        Self {
            path: vec![start.board().gap()],
            pushes: 0,
            origins: start.board().places(),
            now: start.clone(),
            start,
        }
    }

    /// A game that was stored, unless its path is not one that the gap could take.
    fn replayed(self) -> Option<Self> {
        if self.pushes >= self.path.len() || !size::is_drawn(self.start.shape()) {
            return None;
        }
        let mut game = Self::new(self.start);
        for &cell in &self.path[1..] {
            if game.push(cell).is_empty() {
                return None;
            }
        }
        while game.pushes > self.pushes {
            game.undo();
        }
        game.forget_glides();
        Some(game)
    }

    /// Otherwise a board drawn afresh would play the last glide again.
    pub fn forget_glides(&mut self) {
        self.origins = self.now.board().places();
    }

    /// A new game, whose tiles glide from where they are in this one.
    pub fn rearranged(&self, start: Puzzle) -> Self {
        Self {
            origins: self.now.board().places(),
            ..Self::new(start)
        }
    }

    pub fn start(&self) -> &Puzzle {
        &self.start
    }

    pub fn now(&self) -> &Puzzle {
        &self.now
    }

    /// The tiles that have slid so far, in order.
    pub fn tiles_slid(&self) -> Vec<u32> {
        let mut replay = Self::new(self.start.clone());
        let cells = self.path[..=self.pushes].iter();
        cells.flat_map(|&cell| replay.move_gap(cell)).collect()
    }

    pub fn pushes(&self) -> usize {
        self.pushes
    }

    /// Each tile slid is a move, however many one push slides.
    pub fn moves(&self) -> usize {
        let pushes = self.path[..=self.pushes].windows(2);
        pushes
            .map(|push| self.now.shape().distance(push[0], push[1]))
            .sum()
    }

    pub fn can_undo(&self) -> bool {
        self.pushes > 0
    }

    fn can_redo(&self) -> bool {
        self.pushes + 1 < self.path.len()
    }

    /// Pushes the tile on this cell, and any between it and the gap. Gives the tiles that slid.
    pub fn push(&mut self, cell: usize) -> Vec<u32> {
        let slid = self.move_gap(cell);
        if !slid.is_empty() {
            self.pushes += 1;
            self.path.truncate(self.pushes);
            self.path.push(cell);
        }
        slid
    }

    pub fn slide(&mut self, tile: u32) -> Vec<u32> {
        let cell = self.now.board().places().get(tile as usize).copied();
        cell.map(|cell| self.push(cell)).unwrap_or_default()
    }

    /// Slides a tile back. If it was the last to slide, that move leaves the history, even from
    /// the end of a longer push.
    pub fn take_back(&mut self, tile: u32) {
        let mut undone = self.clone();
        let slid = undone.undo();
        if slid.first() != Some(&tile) {
            self.slide(tile);
            return;
        }
        if let Some(&before) = slid.get(1) {
            undone.slide(before);
        }
        *self = undone;
    }

    /// Starts again with the swap that makes the board solvable. False if there is none to make.
    pub fn mend(&mut self) -> bool {
        let repair = self.now.analyse().repair;
        let mended = repair.and_then(|(first, second)| self.now.swapped(first, second));
        mended.map(|it| *self = self.rearranged(it)).is_some()
    }

    /// Takes an Undo or Redo, or pushes what a tap or an arrow is aimed at. Gives the tiles that
    /// slid.
    pub fn play(&mut self, event: &Event) -> Vec<u32> {
        match (event, self.aimed_at(event)) {
            (Event::Undo, _) => self.undo(),
            (Event::Redo, _) => self.redo(),
            (_, cell) => cell.map(|cell| self.push(cell)).unwrap_or_default(),
        }
    }

    /// For a figure that passes its events to [`Game::play`], so that Undo takes back a move.
    pub fn facts(&self) -> Facts {
        Facts {
            start: Some(self.start.clone()),
            can_undo: self.can_undo(),
            can_redo: self.can_redo(),
            ..Facts::showing(&self.now)
        }
    }

    pub fn undo(&mut self) -> Vec<u32> {
        if self.can_undo() {
            self.pushes -= 1;
        }
        self.move_gap(self.path[self.pushes])
    }

    fn redo(&mut self) -> Vec<u32> {
        if self.can_redo() {
            self.pushes += 1;
        }
        self.move_gap(self.path[self.pushes])
    }

    /// Does nothing unless the cell is in the gap's row or column.
    fn move_gap(&mut self, to: usize) -> Vec<u32> {
        let shape = self.now.shape();
        let (gap_row, gap_column) = shape.place(self.now.board().gap());
        let (row, column) = shape.place(to);
        let mut slid = Vec::new();
        if to >= shape.squares() || (row != gap_row && column != gap_column) {
            return slid;
        }
        let next_after = |gap| {
            shape
                .neighbours(gap)
                .find(|&cell| shape.distance(cell, to) < shape.distance(gap, to))
        };
        while let Some(cell) = next_after(self.now.board().gap()) {
            let tile = self.now.board().cells()[cell];
            self.origins[tile as usize] = cell;
            self.now.slide(tile);
            slid.push(tile);
        }
        slid
    }

    /// The cell that a tap or an arrow means to push. An arrow gives the way that the tile goes.
    pub fn aimed_at(&self, event: &Event) -> Option<usize> {
        match *event {
            Event::Square(_, cell) => Some(cell),
            Event::Key(_, Key::Arrow(direction)) => {
                let gap = self.now.board().gap();
                self.now.shape().step(gap, direction.opposite())
            }
            _ => None,
        }
    }

    /// Tells a screen reader where the gap is, because arrows here move tiles and not the focus.
    pub fn announcement(&self, mode: RenderMode) -> Markup {
        let (row, column) = self.now.shape().place(self.now.board().gap());
        html! {
            @if mode.is_live() { p.sliding-unseen { (msg::gap_is_at(row + 1, column + 1)) } }
        }
    }

    pub fn board_view(&self, mode: RenderMode) -> BoardView {
        BoardView::new(self.now.board())
            .input(mode, Grid::Game, 0)
            .gliding(&self.origins)
    }
}
