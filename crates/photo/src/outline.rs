//! Where in an image the puzzle may be: four straight edges that end at each other.

use crate::corners::{Corners, distance};
use crate::image::Image;
use crate::lines::{Line, dot, lines};
use crate::ranking::best_of;

/// The pixels along the longer side of the image that is searched.
const SEARCHED_SIDE: f32 = 360.0;

/// In those pixels.
const SHORTEST_SIDE: f32 = 45.0;

/// The cosines of the angles that a slant may leave between opposite sides, and between others.
const OPPOSITE: f32 = 0.87;
const ADJACENT: f32 = 0.55;

/// An outline less clear than this may be anything in a picture.
pub const CLEAR: f32 = 0.5;

const LEAST_SUPPORT: f32 = 0.25;

/// Outlines closer than this share of a side are the same one.
const SAME: f32 = 0.025;

/// A frame has many outlines, and they must leave room for others.
const NEARBY: f32 = 0.3;
const MOST_NEARBY: usize = 10;

#[derive(Clone, Copy)]
pub struct Outline {
    /// The top is the side that is nearest to the image's.
    pub corners: Corners,
    /// From 0 to 1.
    pub clarity: f32,
}

/// So many of the clearest, with the best first.
pub fn outlines(image: &Image, most: usize) -> Vec<Outline> {
    let extent = image.whole.extent();
    let scale = extent[0].max(extent[1]) / SEARCHED_SIDE;
    let size = extent.map(|pixels| ((pixels / scale) as usize).max(3));
    let lines = lines(&image.warped(image.whole, size, 0), size);
    let cosine = |a: &Line, b: &Line| dot(a.normal, b.normal).abs();
    let mut found = Vec::new();
    for (at, top) in lines.iter().enumerate() {
        let later = &lines[at + 1..];
        for bottom in later.iter().filter(|line| cosine(top, line) > OPPOSITE) {
            let is_across = |line: &&Line| cosine(top, line).max(cosine(bottom, line)) < ADJACENT;
            let joins = |line: &&Line| side(top, line, bottom).is_some();
            let sides: Vec<&Line> = later.iter().filter(is_across).filter(joins).collect();
            for (at, left) in sides.iter().enumerate() {
                let rights = sides[at + 1..]
                    .iter()
                    .filter(|it| cosine(left, it) > OPPOSITE);
                found.extend(rights.filter_map(|right| outline([top, right, bottom, left], size)));
            }
        }
    }
    found.sort_by(|a, b| b.clarity.total_cmp(&a.clarity));
    let mut best: Vec<Outline> = Vec::new();
    for Outline { corners, clarity } in found {
        let in_image =
            |at: [f32; 2]| [0, 1].map(|axis| at[axis] * extent[axis] / size[axis] as f32);
        let corners = upright(Corners(corners.0.map(in_image)));
        let nearer = |limit| {
            best.iter()
                .filter(|it| it.corners.distance_to(&corners) < limit)
                .count()
        };
        if nearer(SAME) == 0 && nearer(NEARBY) < MOST_NEARBY {
            best.push(Outline { corners, clarity });
        }
        if best.len() == most {
            break;
        }
    }
    let is_part = |part: &Outline| best.iter().any(|whole| is_part_of(part, whole));
    let marked_down = |it: &Outline| Outline {
        clarity: it.clarity * if is_part(it) { 0.5 } else { 1.0 },
        ..*it
    };
    best.iter().map(marked_down).collect()
}

/// Whether it shares a corner with a larger and clearer one, as some rows of a toy do. If those
/// rows are solved they match well, so it must count against them.
fn is_part_of(part: &Outline, whole: &Outline) -> bool {
    let [[across, down], [wide, high]] = [part, whole].map(|it| it.corners.extent());
    let is_shared = |&corner| {
        let is_near = |&other| distance(corner, other) < 0.06 * across.min(down);
        whole.corners.0.iter().any(is_near)
    };
    let is_lesser = across * down < 0.82 * wide * high && part.clarity < whole.clarity;
    is_lesser && part.corners.0.iter().any(is_shared)
}

/// How clear a line is between two others. A seam runs on past the end of a tile, so an edge that
/// does counts for less.
fn side(before: &Line, line: &Line, after: &Line) -> Option<f32> {
    let (from, to) = (line.crossing(before), line.crossing(after));
    let support = line.support(from, to);
    if (to - from).abs() < SHORTEST_SIDE || support < LEAST_SUPPORT {
        return None;
    }
    let beyond = (to - from) / 6.0;
    let overrun = (line.support(from - beyond, from) + line.support(to, to + beyond)) / 2.0;
    Some(support * (1.0 - 0.6 * overrun))
}

fn outline(lines: [&Line; 4], size: [usize; 2]) -> Option<Outline> {
    let mut product = 1.0;
    let mut points = [[0.0; 2]; 4];
    for (at, line) in lines.into_iter().enumerate() {
        let before = lines[(at + 3) % 4];
        product *= side(before, line, lines[(at + 1) % 4])?;
        points[at] = line.point(line.crossing(before));
    }
    let mut corners = Corners(points);
    if !corners.is_convex() {
        corners.0.reverse();
    }
    let [across, down] = corners.extent();
    let is_near = |point: &[f32; 2]| {
        (0..2).all(|axis| (-0.1..1.1).contains(&(point[axis] / size[axis] as f32)))
    };
    let is_likely = (0.3..3.3).contains(&(across / down)) && points.iter().all(is_near);
    // A little is added for size, as a tile has as clear an outline as its toy.
    let clarity = product.powf(0.25) * (across.min(down) / SEARCHED_SIDE).powf(0.25);
    (is_likely && corners.is_convex()).then_some(Outline { corners, clarity })
}

fn upright(corners: Corners) -> Corners {
    let height_of_top = |turned: &Corners| {
        let [a, b, c, d] = turned.0.map(|corner| corner[1]);
        (c + d - a - b) / turned.extent()[1]
    };
    let turns = (0..4).map(|quarters| corners.turned(quarters));
    best_of(turns, height_of_top).unwrap_or(corners)
}
