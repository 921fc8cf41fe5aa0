//! The one drawing of a board. A figure lays its idea over it, a layer at a time.

use std::cmp::Ordering::{Equal, Greater, Less};

use maud::Render;
use sliding_core::{Board, GAP, Rule, Shape};
use sliding_lessons::counts::home_numbers;
use sliding_words::moves;

use super::arrows::{Arrow, arrows};
use crate::runtime::prelude::*;

/// A board with more columns than this needs all of a phone's width.
const MOST_NARROW_COLUMNS: usize = 8;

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
    /// Read from a photo, and perhaps wrongly.
    Unsure,
    /// Finished, and not to be moved again.
    Locked,
    /// Not to be moved for now.
    Parked,
    /// Where the tile in hand is going.
    Destination,
    /// The tile to slide next, to let the gap past.
    InTheWay,
    /// Of no account for now, so it shows no number.
    Grey,
    /// A number that may yet take another digit.
    Waiting,
}

impl Mark {
    fn class(self) -> &'static str {
        match self {
            Self::Fault => "sliding-fault",
            Self::Repair => "sliding-repair",
            Self::Hint => "sliding-hint",
            Self::Inversion => "sliding-inversion",
            Self::Home => "sliding-home",
            Self::Unsure => "sliding-unsure",
            Self::Locked => "sliding-home sliding-locked",
            Self::Parked => "sliding-parked sliding-locked",
            Self::Destination => "sliding-destination",
            Self::InTheWay => "sliding-in-the-way",
            Self::Grey => "sliding-grey",
            Self::Waiting => "sliding-waiting",
        }
    }

    /// A square's label, with this mark in words.
    fn spoken(self, square: Message) -> Message {
        match self {
            Self::Fault => msg::square_at_fault(square),
            Self::Repair => msg::square_to_swap(square),
            Self::Hint | Self::InTheWay => msg::square_picked_out(square),
            Self::Inversion => msg::square_paired(square),
            Self::Home => msg::square_home(square),
            Self::Unsure => msg::square_unsure(square),
            Self::Locked | Self::Parked => msg::square_locked(square),
            Self::Destination => msg::square_destination(square),
            Self::Waiting | Self::Grey => square,
        }
    }
}

#[derive(Clone, Default)]
struct Square {
    /// None until it is typed.
    tile: Option<u32>,
    mark: Option<Mark>,
    /// The cell that the tile has just come from.
    from: Option<usize>,
}

pub struct BoardView {
    shape: Shape,
    squares: Vec<Square>,
    name: Message,
    /// What is printed on each tile, if not its number.
    labels: Vec<String>,
    /// For a picture: the cell that each tile is cut from.
    homes: Vec<usize>,
    /// What its input does, and the cell with the tab stop.
    input: Option<(Grid, usize)>,
    shows_cursor: bool,
    is_idle: bool,
    counts_rows: bool,
    names_rows_from_bottom: bool,
    /// For each tile, the number in its corner, if it has one.
    numbers: Vec<u32>,
    is_small: bool,
    arrows: Vec<Arrow>,
}

/// A small board as HTML, for the build's own templates.
pub fn thumbnail(board: &Board) -> String {
    BoardView::new(board).small().render().into_string()
}

/// The custom properties that cut this cell's piece from a picture.
pub fn home_style(shape: Shape, cell: usize) -> String {
    let (row, column) = shape.place(cell);
    format!("--home-x:{column};--home-y:{row}")
}

impl BoardView {
    pub fn new(board: &Board) -> Self {
        Self::half_typed(board.shape(), board.cells().iter().copied().map(Some))
    }

    pub fn half_typed(shape: Shape, tiles: impl Iterator<Item = Option<u32>>) -> Self {
        Self {
            shape,
            squares: tiles
                .map(|tile| Square {
                    tile,
                    ..Square::default()
                })
                .collect(),
            name: msg::board(),
            labels: Vec::new(),
            homes: Vec::new(),
            input: None,
            shows_cursor: false,
            is_idle: false,
            counts_rows: false,
            names_rows_from_bottom: false,
            numbers: Vec::new(),
            is_small: false,
            arrows: Vec::new(),
        }
    }

    /// What a screen reader calls the board.
    pub fn name(mut self, name: Message) -> Self {
        self.name = name;
        self
    }

    /// Prints these labels on the tiles, if there are any.
    pub fn faces(mut self, labels: &[String]) -> Self {
        self.labels = labels.to_vec();
        self
    }

    /// Prints the number of its home in each labelled tile's corner, for a sum that uses them.
    pub fn numbered(mut self, is_wanted: bool, goal: &Board) -> Self {
        if is_wanted && !self.labels.is_empty() {
            self.numbers = home_numbers(goal);
        }
        self
    }

    pub fn arrows(mut self, arrows: Vec<Arrow>) -> Self {
        self.arrows = arrows;
        self
    }

    /// Tells a screen reader each square's row as the rule counts it.
    pub fn naming_rows_from_bottom(mut self) -> Self {
        self.names_rows_from_bottom = true;
        self
    }

    /// Each tile shows the part of a picture that is at its place in this goal. A set of twins
    /// all show its first one's.
    pub fn cut_from(mut self, goal: &Board, twins: &[Vec<u32>]) -> Self {
        self.homes = goal.places();
        for set in twins {
            for &twin in set {
                self.homes[twin as usize] = self.homes[set[0] as usize];
            }
        }
        self
    }

    /// A small picture beside the main board, whose squares carry no `data-cell` unless it takes
    /// input.
    pub fn small(mut self) -> Self {
        self.is_small = true;
        self
    }

    /// Takes taps and keys once live.
    pub fn input(mut self, mode: RenderMode, grid: Grid, cursor: usize) -> Self {
        self.input = mode.is_live().then_some((grid, cursor));
        self
    }

    /// Shows the cursor even without the keyboard's focus, as the pad needs.
    pub fn showing_cursor(mut self, shows_cursor: bool) -> Self {
        self.shows_cursor = shows_cursor;
        self
    }

    /// Keys from elsewhere in the figure go to its other board.
    pub fn idle(mut self, is_idle: bool) -> Self {
        self.is_idle = is_idle;
        self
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

    /// Marks two tiles that are to be swapped, or just were.
    pub fn mark_swap(self, pair: Option<(u32, u32)>) -> Self {
        match pair {
            Some((first, second)) => self.mark_tiles(Mark::Repair, &[first, second]),
            None => self,
        }
    }

    /// On an even width, numbers the rows from the bottom and lights the gap's.
    pub fn counting_rows(mut self, is_wanted: bool) -> Self {
        self.counts_rows = is_wanted && Rule::of(self.shape) == Rule::EvenWidth;
        self
    }

    /// Tiles glide in from where they stood on this earlier board.
    pub fn gliding_from(self, before: Option<&Board>) -> Self {
        match before {
            Some(before) if before.shape() == self.shape => self.gliding(&before.places()),
            _ => self,
        }
    }

    /// Each tile glides in from its cell in this list.
    pub fn gliding(mut self, origins: &[usize]) -> Self {
        for (cell, square) in self.squares.iter_mut().enumerate() {
            let tile = square.tile.filter(|&tile| tile != GAP);
            let origin = tile.and_then(|tile| origins.get(tile as usize).copied());
            square.from = origin.filter(|&from| from != cell);
        }
        self
    }

    fn glide_style(&self, cell: usize) -> Option<String> {
        let (from_row, from_column) = self.shape.place(self.squares[cell].from?);
        let (row, column) = self.shape.place(cell);
        let down = from_row as isize - row as isize;
        let across = from_column as isize - column as isize;
        Some(format!("--from-x:{across};--from-y:{down}"))
    }

    fn picture_style(&self, tile: Option<u32>) -> Option<String> {
        Some(home_style(self.shape, *self.homes.get(tile? as usize)?))
    }

    fn face(&self, tile: Option<u32>) -> Message {
        match tile {
            None => msg::face_empty(),
            Some(GAP) => msg::face_gap(),
            Some(tile) if self.labels.is_empty() => Message::of(tile),
            Some(tile) => Message::of(moves::face(tile, &self.labels)),
        }
    }

    fn square_label(&self, cell: usize) -> Message {
        let square = &self.squares[cell];
        let (row, column) = self.shape.place(cell);
        let face = self.face(square.tile);
        let label = if self.names_rows_from_bottom {
            msg::square_from_bottom(face, self.shape.rows() - row, column + 1)
        } else {
            msg::square_label(face, row + 1, column + 1)
        };
        match square.mark {
            Some(mark) => mark.spoken(label),
            None => label,
        }
    }

    /// The way that the tile on this cell can slide, if tiles do. Only a swipe that way moves it.
    fn way(&self, cell: usize, gap: Option<usize>) -> Option<&'static str> {
        let ((row, column), (gap_row, gap_column)) =
            (self.shape.place(cell), self.shape.place(gap?));
        match (gap_row.cmp(&row), gap_column.cmp(&column)) {
            (Less, Equal) => Some("up"),
            (Greater, Equal) => Some("down"),
            (Equal, Less) => Some("left"),
            (Equal, Greater) => Some("right"),
            _ => None,
        }
    }

    /// One template for a whole row, because each `html!` allocates a buffer.
    fn row(&self, row: usize, squares: &[Square], gap: Option<usize>) -> Markup {
        html! {
            @for (column, square) in squares.iter().enumerate() {
                @let cell = row * squares.len() + column;
                @let picture = self.picture_style(square.tile);
                @let has_cursor = self.input.map(|(_, cursor)| cursor == cell);
                div style=[&picture]
                    class={
                        "sliding-square"
                        @if square.tile.is_none() { " sliding-empty" }
                        @if let Some(mark) = square.mark {
                            // Only when marked, so that a slide changes no square's classes.
                            @if square.tile == Some(GAP) { " sliding-gap" }
                            " " (mark.class())
                        }
                        @if self.shows_cursor && has_cursor == Some(true) { " sliding-cursor" }
                    }
                    role=(if self.input.is_some() { "gridcell" } else { "cell" })
                    data-cell=[(!self.is_small || self.input.is_some()).then_some(cell)]
                    data-way=[self.way(cell, gap)]
                    tabindex=[has_cursor.map(|here| if here { "0" } else { "-1" })]
                    aria-label=(self.square_label(cell))
                {
                    @if let Some(tile) = square.tile.filter(|&tile| tile != GAP) {
                        @let face = self.face(square.tile);
                        span.sliding-tile
                            data-number=[self.numbers.get(tile as usize)]
                            data-key=[square.from.map(|_| tile)]
                            style=[self.glide_style(cell)]
                        {
                            @if picture.is_some() {
                                b { (face) }
                            } @else if square.mark != Some(Mark::Grey) {
                                (face)
                            }
                        }
                    }
                }
            }
        }
    }
}

impl Render for BoardView {
    fn render(&self) -> Markup {
        let rows = self.shape.rows();
        let columns = self.shape.columns();
        let is_wide = columns > MOST_NARROW_COLUMNS && !self.is_small;
        let gap = self.squares.iter().position(|it| it.tile == Some(GAP));
        let gap = gap.filter(|_| matches!(self.input, Some((Grid::Game | Grid::Picture(_), _))));
        html! {
            div.sliding-tray.sliding-small[self.is_small].sliding-wide[is_wide]
                style={ "--columns:" (columns) ";--rows:" (rows) }
                translate="no"
            {
                div.sliding-grid
                    role=(if self.input.is_some() { "grid" } else { "table" })
                    data-grid=[self.input.map(|(grid, _)| grid.print())]
                    data-idle[self.is_idle]
                    aria-label=(msg::board_label(self.name.clone(), self.shape))
                {
                    @for (row, squares) in self.squares.chunks(columns).enumerate() {
                        @let has_gap = squares.iter().any(|square| square.tile == Some(GAP));
                        div.sliding-row
                            .sliding-counted[self.counts_rows]
                            .sliding-gap-row[self.counts_rows && has_gap]
                            role="row"
                            data-row=(rows - row)
                        {
                            (self.row(row, squares, gap))
                        }
                    }
                }
                @if !self.arrows.is_empty() { (arrows(self.shape, &self.arrows)) }
            }
        }
    }
}
