//! The straight edges of an image, by Hough's transform.

use std::f32::consts::PI;

use crate::image::Colour;

const ANGLES: usize = 360;

/// An edge votes for this many angles on each side of its own.
const SPREAD: usize = 10;

/// An edge this steep, in levels a pixel, counts half as much as any can.
const STEEPNESS: f32 = 4.0;

/// An edge lies along a line if the cosine between their normals is more than this.
const ALONG: f32 = 0.92;

const FEWEST_VOTES: f32 = 10.0;
const MOST_LINES: usize = 120;

/// How well the image's own border stands for an edge, as a toy may reach it.
const BORDER_SUPPORT: f32 = 0.4;

pub struct Line {
    pub normal: [f32; 2],
    /// From the image's top left corner.
    distance: f32,
    /// The running total of edge along it, with its foot in the middle.
    totals: Vec<f32>,
}

impl Line {
    /// The point so far along it from its foot.
    pub fn point(&self, along: f32) -> [f32; 2] {
        let [x, y] = self.normal;
        [self.distance * x - along * y, self.distance * y + along * x]
    }

    /// How far along it another line crosses.
    pub fn crossing(&self, other: &Self) -> f32 {
        let [x, y] = self.normal;
        (other.distance - self.distance * dot(self.normal, other.normal))
            / dot([-y, x], other.normal)
    }

    /// How much of a stretch has an edge, from 0 to 1.
    pub fn support(&self, from: f32, to: f32) -> f32 {
        let last = self.totals.len() - 1;
        let total = |along: f32| self.totals[((along + (last / 2) as f32) as usize).min(last)];
        (total(to) - total(from)) / (to - from)
    }
}

pub fn dot(first: [f32; 2], second: [f32; 2]) -> f32 {
    first[0] * second[0] + first[1] * second[1]
}

#[derive(Clone, Copy, Default)]
struct Edge {
    normal: [f32; 2],
    /// From 0 to 1.
    strength: f32,
}

struct Edges {
    size: [usize; 2],
    edges: Vec<Edge>,
}

/// The strongest, and the image's four borders.
pub fn lines(pixels: &[Colour], size: [usize; 2]) -> Vec<Line> {
    let edges = Edges::new(pixels, size);
    let mut votes = edges.crests();
    let mut lines = Vec::new();
    for (total, normal, distance) in edges.peaks(&votes) {
        // Each pixel counts for one line, or a strong edge would give a fan of them.
        let near = [-1.0, 0.0, 1.0].map(|aside| edges.walk(normal, distance + aside));
        let voters = near.into_iter().flatten().flatten();
        if lines.len() < MOST_LINES && voters.clone().map(|at| votes[at]).sum::<f32>() > total / 2.0
        {
            voters.for_each(|at| votes[at] = 0.0);
            let strength = |at: Option<usize>| at.map_or(0.0, |at| edges.edges[at].strength);
            let strengths = edges.walk(normal, distance).map(strength);
            lines.push(line(normal, distance, strengths));
        }
    }
    for (normal, length) in [[1.0, 0.0], [0.0, 1.0]].into_iter().zip(size) {
        for distance in [0.0, length as f32] {
            let strengths = edges.walk(normal, distance).map(|_| BORDER_SUPPORT);
            lines.push(line(normal, distance, strengths));
        }
    }
    lines
}

fn line(normal: [f32; 2], distance: f32, strengths: impl Iterator<Item = f32>) -> Line {
    let totals = strengths.scan(0.0, |total, strength| {
        *total += strength;
        Some(*total)
    });
    Line {
        normal,
        distance,
        totals: totals.collect(),
    }
}

impl Edges {
    /// By Sobel's method, in whichever colour is steepest.
    fn new(pixels: &[Colour], size @ [width, height]: [usize; 2]) -> Self {
        let mut edges = vec![Edge::default(); pixels.len()];
        for at in (1..height - 1).flat_map(|row| row * width + 1..(row + 1) * width - 1) {
            for channel in [0, 1, 2] {
                let slope = [(1, width), (width, 1)].map(|(ahead, aside)| {
                    let rise =
                        |at: usize| pixels[at + ahead][channel] - pixels[at - ahead][channel];
                    (rise(at - aside) + 2.0 * rise(at) + rise(at + aside)) / 8.0
                });
                let steepness = dot(slope, slope).sqrt();
                let strength = steepness / (steepness + STEEPNESS);
                if strength > edges[at].strength {
                    let normal = slope.map(|it| it / steepness);
                    edges[at] = Edge { normal, strength };
                }
            }
        }
        Self { size, edges }
    }

    fn pixel(&self, [x, y]: [f32; 2]) -> Option<usize> {
        let [width, height] = self.size;
        let is_inside = (0.0..width as f32).contains(&x) && (0.0..height as f32).contains(&y);
        is_inside.then(|| y as usize * width + x as usize)
    }

    fn middle(&self, at: usize) -> [f32; 2] {
        [at % self.size[0], at / self.size[0]].map(|start| start as f32 + 0.5)
    }

    /// No line is further than this from the top left corner.
    fn reach(&self) -> usize {
        (self.size[0] as f32).hypot(self.size[1] as f32) as usize + 1
    }

    /// Each pixel's strength, if it is the steepest across its edge.
    fn crests(&self) -> Vec<f32> {
        let vote = |(at, &Edge { normal, strength }): (usize, &Edge)| {
            let [x, y] = self.middle(at);
            let beside =
                [-1.0, 1.0].map(|way| self.pixel([x + way * normal[0], y + way * normal[1]]));
            let is_lower = |&other: &usize| self.edges[other].strength <= strength;
            let is_crest = strength > 0.2 && beside.iter().flatten().all(is_lower);
            if is_crest { strength } else { 0.0 }
        };
        self.edges.iter().enumerate().map(vote).collect()
    }

    /// The votes, normal and distance of each line that beats its neighbours, with the best first.
    fn peaks(&self, votes: &[f32]) -> Vec<(f32, [f32; 2], f32)> {
        let angles = (0..ANGLES).map(|angle| angle as f32 * PI / ANGLES as f32);
        let normals: Vec<[f32; 2]> = angles.map(|angle| [angle.cos(), angle.sin()]).collect();
        let reach = self.reach() as f32;
        let mut totals = vec![vec![0.0; 2 * self.reach() + 2]; ANGLES];
        for (at, &vote) in votes.iter().enumerate().filter(|(_, vote)| **vote > 0.0) {
            let [x, y] = self.edges[at].normal;
            let own = ((y.atan2(x) / PI + 2.0) * ANGLES as f32) as usize;
            for angle in (own - SPREAD..=own + SPREAD).map(|angle| angle % ANGLES) {
                let distance = dot(self.middle(at), normals[angle]) + reach;
                for (step, share) in [0.5, 1.0, 0.5].into_iter().enumerate() {
                    totals[angle][(distance - 0.5) as usize + step] += share * vote;
                }
            }
        }
        let mut peaks = Vec::new();
        for (totals, &normal) in totals.iter().zip(&normals) {
            for (before, three) in totals.windows(3).enumerate() {
                if three[1] > FEWEST_VOTES && three[1] > three[0] && three[1] >= three[2] {
                    peaks.push((three[1], normal, (before + 1) as f32 - reach));
                }
            }
        }
        peaks.sort_by(|a, b| b.0.total_cmp(&a.0));
        peaks.truncate(40 * MOST_LINES);
        peaks
    }

    /// Each step along a line, with its pixel if the edge there runs the same way.
    fn walk(&self, normal: [f32; 2], distance: f32) -> impl Iterator<Item = Option<usize>> + Clone {
        let reach = self.reach() as isize;
        (-reach..=reach).map(move |along| {
            let ([x, y], along) = (normal, along as f32);
            let at = self.pixel([distance * x - along * y, distance * y + along * x]);
            at.filter(|&at| dot(self.edges[at].normal, normal).abs() > ALONG)
        })
    }
}
