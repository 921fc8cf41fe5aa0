//! Arrows over a board. Their heads are drawn in place, because a marker would need an id.

use maud::{Markup, html};
use sliding_core::{Board, Shape};

/// A square's side, in the drawing's units.
const SIDE: f32 = 100.0;

/// How far an arrow keeps from a square's middle, which leaves its number clear.
const CLEARANCE: f32 = 27.0;

const HEAD: f32 = 24.0;

/// Loops have many arrows close together, on a larger board.
const LOOP_HEAD: f32 = 14.0;

pub type Point = (f32, f32);

#[derive(Clone)]
pub struct Arrow {
    /// The cells that it runs through. There are at least two.
    pub cells: Vec<usize>,
    pub style: Style,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    /// One slide.
    Tile,
    /// Dashed: the path of a tile that takes several slides, its own or others', to get there.
    Journey,
    /// Dotted, from a ring.
    Gap,
    /// Bowed, so that two which run opposite ways stay apart. Each loop has a colour.
    Loop(usize),
}

/// The gap's cell at first and after each slide.
pub fn gap_path(board: &Board, tiles: &[u32]) -> Vec<usize> {
    let mut board = board.clone();
    let mut cells = vec![board.gap()];
    for &tile in tiles {
        board.slide(tile);
        cells.push(board.gap());
    }
    cells
}

/// The gap's path while the tiles of `walk` slide, and then the slide of `tile`.
pub fn walk_then_slide(board: &Board, walk: &[u32], tile: Option<u32>) -> Vec<Arrow> {
    let path = gap_path(board, &[walk, tile.as_slice()].concat());
    let gap = Arrow {
        cells: path[..=walk.len()].to_vec(),
        style: Style::Gap,
    };
    let tile = Arrow {
        cells: path[walk.len()..].iter().rev().copied().collect(),
        style: Style::Tile,
    };
    Vec::from_iter([gap, tile].into_iter().filter(|it| it.cells.len() > 1))
}

/// An arrow from each cell of each loop to the next. Loops of one have none, and take no colour.
pub fn round_loops(loops: &[Vec<usize>]) -> Vec<Arrow> {
    let mut arrows = Vec::new();
    for (colour, cells) in loops.iter().filter(|cells| cells.len() > 1).enumerate() {
        for (at, &cell) in cells.iter().enumerate() {
            arrows.push(Arrow {
                cells: vec![cell, cells[(at + 1) % cells.len()]],
                style: Style::Loop(colour),
            });
        }
    }
    arrows
}

pub fn arrows(shape: Shape, arrows: &[Arrow]) -> Markup {
    let units = |squares| squares * SIDE as usize;
    html! {
        svg.sliding-arrows aria-hidden="true"
            viewBox={ "0 0 " (units(shape.columns())) " " (units(shape.rows())) }
        {
            @for arrow in arrows { (draw(shape, arrow)) }
        }
    }
}

impl Arrow {
    /// The points of its shaft, and the corners of its head. A loop's middle point only pulls.
    pub fn outline(&self, shape: Shape) -> (Vec<Point>, [Point; 3]) {
        let mut points: Vec<Point> = self.cells.iter().map(|&cell| middle(shape, cell)).collect();
        let is_loop = matches!(self.style, Style::Loop(_));
        if is_loop {
            points.insert(1, bow(points[0], points[1]));
        }
        let last = points.len() - 1;
        let tip = towards(points[last], points[last - 1], CLEARANCE);
        let head_length = if is_loop { LOOP_HEAD } else { HEAD };
        let neck = towards(tip, points[last - 1], head_length);
        if self.style != Style::Gap {
            points[0] = towards(points[0], points[1], CLEARANCE);
        }
        points[last] = neck;
        (points, head(neck, tip))
    }
}

fn middle(shape: Shape, cell: usize) -> Point {
    let (row, column) = shape.place(cell);
    ((column as f32 + 0.5) * SIDE, (row as f32 + 0.5) * SIDE)
}

fn draw(shape: Shape, arrow: &Arrow) -> Markup {
    let (class, colour) = match arrow.style {
        Style::Tile => ("sliding-tile-arrow", None),
        Style::Journey => ("sliding-journey", None),
        Style::Gap => ("sliding-gap-arrow", None),
        Style::Loop(colour) => ("sliding-tile-arrow", Some(colour % 4)),
    };
    let (points, head) = arrow.outline(shape);
    let start = points[0];
    let rest: Vec<String> = points[1..].iter().copied().map(write).collect();
    let segment = if colour.is_some() { 'Q' } else { 'L' };
    let line = format!("M{}{segment}{}", write(start), rest.join(" "));
    html! {
        g class=(class) data-colour=[colour] {
            path.sliding-halo d=(line) {}
            path d=(line) {}
            polygon points=(head.map(write).join(" ")) {}
            @if arrow.style == Style::Gap {
                circle cx=(start.0 as i32) cy=(start.1 as i32) r="13" {}
            }
        }
    }
}

/// A point to one side of the middle of a line.
fn bow(from: Point, to: Point) -> Point {
    let middle = ((from.0 + to.0) / 2.0, (from.1 + to.1) / 2.0);
    let aside = (middle.0 + to.1 - from.1, middle.1 - to.0 + from.0);
    towards(middle, aside, 30.0)
}

fn head(neck: Point, tip: Point) -> [Point; 3] {
    let (across, down) = ((tip.1 - neck.1) * 0.62, (neck.0 - tip.0) * 0.62);
    [
        tip,
        (neck.0 + across, neck.1 + down),
        (neck.0 - across, neck.1 - down),
    ]
}

fn towards(from: Point, to: Point, distance: f32) -> Point {
    let (across, down) = (to.0 - from.0, to.1 - from.1);
    let share = distance / (across * across + down * down).sqrt();
    (from.0 + across * share, from.1 + down * share)
}

/// In whole units, because printing a float would add much to the bundle.
fn write((x, y): Point) -> String {
    format!("{} {}", x as i32, y as i32)
}
