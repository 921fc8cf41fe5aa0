//! The one board component. A figure lays its idea over it, a layer at a time.

use maud::{Markup, Render, html};
use sliding_core::{Board, GAP, Rule, Shape};

use crate::Ui;
use crate::directions::face;

/// What a square is picked out as. Each keeps its colour and shape in every figure.
#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    Fault,
    Repair,
    /// The tile to slide next, or the one in hand.
    Hint,
    /// The smaller tile of a pair, or a tile passed.
    Inversion,
    Home,
    /// A number that may yet take another digit.
    Waiting,
}

impl Mark {
    fn class(self) -> &'static str {
        match self {
            Self::Fault => " sliding-fault",
            Self::Repair => " sliding-repair",
            Self::Hint => " sliding-hint",
            Self::Inversion => " sliding-inversion",
            Self::Home => " sliding-home",
            Self::Waiting => " sliding-waiting",
        }
    }

    fn spoken(self) -> &'static str {
        match self {
            Self::Fault => ", needs correcting",
            Self::Repair => ", to swap",
            Self::Hint => ", picked out",
            Self::Inversion => ", paired with it",
            Self::Home => ", home",
            Self::Waiting => "",
        }
    }
}

#[derive(Clone, Default)]
struct Square {
    tile: Option<u32>,
    mark: Option<Mark>,
    /// The cell that the tile has just come from.
    from: Option<usize>,
}

pub struct Tray {
    shape: Shape,
    squares: Vec<Square>,
    label: String,
    /// What is printed on each tile, if not its number.
    labels: Vec<String>,
    /// For a picture: the cell that each tile is cut from.
    homes: Vec<usize>,
    /// The name that its events carry, and the cell with the tab stop.
    input: Option<(&'static str, usize)>,
    shows_cursor: bool,
    counts_rows: bool,
    is_small: bool,
}

impl Tray {
    pub fn new(board: &Board) -> Self {
        Self::half_typed(board.shape(), board.cells().iter().copied().map(Some))
    }

    pub fn half_typed(shape: Shape, tiles: impl Iterator<Item = Option<u32>>) -> Self {
        let squares = tiles.map(|tile| Square { tile, ..Square::default() }).collect();
        let label = format!("Board, {shape}");
        Self {
            shape,
            squares,
            label,
            labels: Vec::new(),
            homes: Vec::new(),
            input: None,
            shows_cursor: false,
            counts_rows: false,
            is_small: false,
        }
    }

    pub fn label(self, label: &str) -> Self {
        Self { label: format!("{label}, {}", self.shape), ..self }
    }

    pub fn faces(self, labels: &[String]) -> Self {
        Self { labels: labels.to_vec(), ..self }
    }

    /// Each tile shows the part of a picture that is at its place in this goal. Twins show the first one's.
    pub fn cut_from(self, goal: &Board, twins: &[u32]) -> Self {
        let mut homes = goal.places();
        twins.iter().for_each(|&twin| homes[twin as usize] = homes[twins[0] as usize]);
        Self { homes, ..self }
    }

    /// A small picture beside the main board, whose squares carry no `data-cell`.
    pub fn small(self) -> Self {
        Self { is_small: true, ..self }
    }

    /// Takes taps and keys once live.
    pub fn input(self, ui: Ui, name: &'static str, cursor: usize) -> Self {
        Self { input: ui.is_live().then_some((name, cursor)), ..self }
    }

    /// Shows the cursor even without the keyboard's focus, as the pad needs.
    pub fn showing_cursor(self, shows_cursor: bool) -> Self {
        Self { shows_cursor, ..self }
    }

    pub fn mark(mut self, mark: Mark, cells: impl IntoIterator<Item = usize>) -> Self {
        for cell in cells {
            self.squares[cell].mark = Some(mark);
        }
        self
    }

    pub fn mark_tiles(mut self, mark: Mark, tiles: &[u32]) -> Self {
        for square in &mut self.squares {
            if square.tile.is_some_and(|tile| tiles.contains(&tile)) {
                square.mark = Some(mark);
            }
        }
        self
    }

    /// Where the rule needs them, numbers the rows from the bottom on the rim, and lights the gap's.
    pub fn counting_rows(self, is_wanted: bool) -> Self {
        Self { counts_rows: is_wanted && Rule::of(self.shape) == Rule::EvenWidth, ..self }
    }

    /// Tiles glide in from where they stood on this earlier board.
    pub fn gliding_from(self, before: Option<&Board>) -> Self {
        let origins = before.filter(|board| board.shape() == self.shape).map(Board::places);
        self.gliding(&origins.unwrap_or_default())
    }

    /// Each tile glides in from its cell in this list.
    pub fn gliding(mut self, origins: &[usize]) -> Self {
        for (cell, square) in self.squares.iter_mut().enumerate() {
            let tile = square.tile.filter(|&tile| tile != GAP);
            square.from =
                tile.and_then(|tile| origins.get(tile as usize).copied()).filter(|&from| from != cell);
        }
        self
    }

    fn square(&self, cell: usize) -> Markup {
        let square = &self.squares[cell];
        let (row, column) = self.shape.place(cell);
        let (class, spoken) = match square.tile {
            None => ("sliding-empty", "empty".into()),
            // Only a marked gap has a style, so a slide restyles no square.
            Some(GAP) => (square.mark.map_or("", |_| "sliding-gap"), "gap".into()),
            Some(tile) => ("", face(tile, &self.labels)),
        };
        let has_cursor = self.input.map(|(_, cursor)| cursor == cell);
        let glide = square.from.map(|from| {
            let (from_row, from_column) = self.shape.place(from);
            format!(
                "--from-x:{};--from-y:{}",
                from_column as isize - column as isize,
                from_row as isize - row as isize
            )
        });
        let home =
            square.tile.and_then(|tile| self.homes.get(tile as usize)).map(|&home| self.shape.place(home));
        html! {
            div style=[home.map(|(row, column)| format!("--home-x:{column};--home-y:{row}"))] class={
                    "sliding-square " (class) (square.mark.map_or("", Mark::class))
                    @if self.shows_cursor && has_cursor == Some(true) { " sliding-cursor" }
                }
                role=(if self.input.is_some() { "gridcell" } else { "cell" })
                data-cell=[(!self.is_small).then_some(cell)]
                tabindex=[has_cursor.map(|here| if here { "0" } else { "-1" })]
                aria-label={ (spoken) ", row " (row + 1) " column " (column + 1) (square.mark.map_or("", Mark::spoken)) } {
                @if let Some(tile) = square.tile.filter(|&tile| tile != GAP) {
                    span.sliding-tile data-key=(tile) style=[glide] { @if home.is_some() { b { (spoken) } } @else { (spoken) } }
                }
            }
        }
    }
}

impl Render for Tray {
    fn render(&self) -> Markup {
        let (rows, columns) = (self.shape.rows(), self.shape.columns());
        html! {
            div.sliding-tray.sliding-small[self.is_small].sliding-wide[columns > 8 && !self.is_small]
                style={ "--columns:" (columns) ";--rows:" (rows) } translate="no" {
                div.sliding-grid role=(if self.input.is_some() { "grid" } else { "table" })
                    data-grid=[self.input.map(|(name, _)| name)] aria-label=(self.label) {
                    @for (row, squares) in self.squares.chunks(columns).enumerate() {
                        @let is_lit = self.counts_rows && squares.iter().any(|square| square.tile == Some(GAP));
                        div.sliding-row.sliding-counted[self.counts_rows].sliding-gap-row[is_lit] role="row" data-row=(rows - row) {
                            @for column in 0..columns { (self.square(row * columns + column)) }
                        }
                    }
                }
            }
        }
    }
}
