//! Boards as a picture that needs no page: plain shapes, in the colours of `board.css`.

use maud::{Markup, html};
use sliding_core::{Board, GAP};
use sliding_words::{join, moves};

use super::arrows::{Arrow, Point, Style};

/// A square's side, in the drawing's units. It is the arrows' too.
const SIDE: i32 = 100;
const RIM: i32 = 20;
const TILE_MARGIN: i32 = 4;
/// The dark lower edge that makes a tile look thick.
const TILE_EDGE: i32 = 6;

const WOOD: &str = "7A4D2A";
const WELL: &str = "2E1C0E";
pub(super) const NUMERAL: &str = "33261A";
const ARROW: &str = "B3261E";
const HALO: &str = "FFFFFF";
/// A tile's face and edge.
const PLAIN: [&str; 2] = ["FDF6E6", "DCD0BB"];
const HIGHLIGHTED: [&str; 2] = ["FFD866", "B98F2B"];

/// Shapes, which `svg` writes out and `draw` can also write as TikZ.
#[derive(Default)]
pub struct Drawing {
    pub(crate) width: i32,
    pub(crate) height: i32,
    /// The first board, for those who cannot see it.
    pub title: String,
    /// From the bottom up, each with its colour in hexadecimal.
    pub inks: Vec<(Ink, &'static str)>,
}

/// A shape. Places are measured right and down from the top left.
pub enum Ink {
    /// A filled rectangle.
    Box {
        /// Its top left.
        corner: [i32; 2],
        /// Its width and height.
        size: [i32; 2],
        /// Of its corners.
        radius: i32,
    },
    /// A tile's face, or a line of words.
    Text {
        /// Where it is centred.
        middle: [i32; 2],
        /// Of its type.
        size: i32,
        /// Not yet escaped.
        text: String,
    },
    /// An arrow's shaft.
    Line {
        /// From its tail.
        points: Vec<[i32; 2]>,
        /// Of its stroke.
        width: i32,
        /// Whether it stands for several slides.
        is_dashed: bool,
    },
    /// An arrow's head, by its corners.
    Triangle([[i32; 2]; 3]),
}

impl Drawing {
    pub(crate) fn of(board: &Board) -> Self {
        let mut drawing = Self::default();
        drawing.add_board([0, 0], board, &[], &[]);
        drawing
    }

    /// A board's width and height, with its rim.
    pub(crate) fn size_of(board: &Board) -> [i32; 2] {
        let shape = board.shape();
        [shape.columns(), shape.rows()].map(|squares| squares as i32 * SIDE + 2 * RIM)
    }

    pub(crate) fn add_board(
        &mut self,
        [x, y]: [i32; 2],
        board: &Board,
        labels: &[String],
        highlighted: &[u32],
    ) {
        let [width, height] = Self::size_of(board);
        self.width = self.width.max(x + width);
        self.height = self.height.max(y + height);
        if self.title.is_empty() {
            self.title = board.to_string();
        }
        self.add_box([x, y], [width, height], 22, WOOD);
        self.add_box(
            [x + RIM, y + RIM],
            [width - 2 * RIM, height - 2 * RIM],
            9,
            WELL,
        );
        for (cell, &tile) in board.cells().iter().enumerate() {
            let (row, column) = board.shape().place(cell);
            let corner = [x + RIM + column as i32 * SIDE, y + RIM + row as i32 * SIDE];
            let is_highlighted = highlighted.contains(&tile);
            match tile {
                GAP if is_highlighted => self.add_highlighted_gap(corner),
                GAP => {}
                _ => self.add_tile(corner, moves::face(tile, labels), is_highlighted),
            }
        }
    }

    /// Adds an arrow over the board that is at this place.
    pub(crate) fn add_arrow(&mut self, [x, y]: [i32; 2], board: &Board, arrow: &Arrow) {
        let place = |(across, down): Point| [x + RIM + across as i32, y + RIM + down as i32];
        let (shaft, head) = arrow.outline(board.shape());
        let shaft: Vec<_> = shaft.into_iter().map(place).collect();
        let [tip, left, right] = head.map(place);
        let line = |points: &[[i32; 2]], width, is_dashed| Ink::Line {
            points: points.to_vec(),
            width,
            is_dashed,
        };
        self.inks.extend([
            (line(&shaft, 16, false), HALO),
            (line(&[tip, left, right, tip], 6, false), HALO),
            (line(&shaft, 9, arrow.style == Style::Journey), ARROW),
            (Ink::Triangle([tip, left, right]), ARROW),
        ]);
    }

    fn add_tile(&mut self, [x, y]: [i32; 2], text: String, is_highlighted: bool) {
        let [face, edge] = if is_highlighted { HIGHLIGHTED } else { PLAIN };
        let corner = [x + TILE_MARGIN, y + TILE_MARGIN];
        let side = SIDE - 2 * TILE_MARGIN;
        self.add_box(corner, [side, side], 13, edge);
        self.add_box(corner, [side, side - TILE_EDGE], 13, face);
        let numeral = Ink::Text {
            middle: [x + SIDE / 2, y + (SIDE - TILE_EDGE) / 2],
            size: 44.min(115 / text.chars().count().max(1) as i32),
            text,
        };
        self.inks.push((numeral, NUMERAL));
    }

    fn add_highlighted_gap(&mut self, [x, y]: [i32; 2]) {
        for (inset, colour) in [(TILE_MARGIN, HIGHLIGHTED[0]), (3 * TILE_MARGIN, WELL)] {
            let side = SIDE - 2 * inset;
            self.add_box([x + inset, y + inset], [side, side], 17 - inset, colour);
        }
    }

    fn add_box(&mut self, corner: [i32; 2], size: [i32; 2], radius: i32, colour: &'static str) {
        self.inks.push((
            Ink::Box {
                corner,
                size,
                radius,
            },
            colour,
        ));
    }

    /// The text of an SVG file.
    pub fn svg(&self) -> String {
        let picture = html! {
            svg xmlns="http://www.w3.org/2000/svg" role="img"
                width=(self.width * 3 / 5) height=(self.height * 3 / 5)
                viewBox={ "0 0 " (self.width) " " (self.height) }
                font-family="system-ui, sans-serif" font-weight="bold" text-anchor="middle"
                stroke-linejoin="round"
            {
                title { (self.title) }
                @for (ink, colour) in &self.inks { (element(ink, &format!("#{colour}"))) }
            }
        };
        picture.into_string()
    }
}

fn element(ink: &Ink, colour: &str) -> Markup {
    html! {
        @match ink {
            Ink::Box { corner: [x, y], size: [width, height], radius } => {
                rect x=(x) y=(y) width=(width) height=(height) rx=(radius) fill=(colour) {}
            },
            // Not every program that reads SVG can centre text, so this finds the baseline.
            Ink::Text { middle: [x, y], size, text } => {
                text x=(x) y=(y + size * 9 / 25) font-size=(size) fill=(colour) { (text) }
            },
            Ink::Line { points, width, is_dashed } => {
                polyline points=(join(points.as_flattened(), " ")) fill="none" stroke=(colour)
                    stroke-width=(width) stroke-dasharray=[is_dashed.then_some("14 10")] {}
            },
            Ink::Triangle(corners) => {
                polygon points=(join(corners.as_flattened(), " ")) fill=(colour) {}
            },
        }
    }
}
