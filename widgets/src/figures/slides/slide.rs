//! One slide, seen as a tile that hops along the list, and its drawing.

use std::cmp::Ordering;

use maud::{Markup, html};
use sliding_core::{Board, Direction, GAP, Tally};
use sliding_words::moves::direction_of;

use crate::components::unrolled::{self, centre};

/// The drawing's room above the list, for the hops.
const ABOVE: usize = 78;

/// Its room from the list's top down, for the arcs.
const BELOW: usize = 104;

/// A longer list is too small to read on a phone.
const MOST_SQUARES_IN_VIEW: usize = 16;

pub struct Slide {
    pub tile: u32,
    pub direction: Direction,
    pub before: Board,
    pub after: Board,
    /// The cells of the tiles that it passes, in the order that it does.
    pub passed: Vec<usize>,
}

impl Slide {
    pub fn new(before: &Board, tile: u32) -> Option<Self> {
        let direction = direction_of(before, tile)?;
        let mut after = before.clone();
        after.slide(tile);
        let (from, to) = (after.gap(), before.gap());
        let mut passed: Vec<usize> = (from.min(to) + 1..from.max(to)).collect();
        if to < from {
            passed.reverse();
        }
        Some(Self {
            tile,
            direction,
            before: before.clone(),
            after,
            passed,
        })
    }

    /// For each hop, whether it makes an inversion. If not, it ends one.
    pub fn flips(&self) -> impl Iterator<Item = bool> {
        let goes_later = self.before.gap() > self.after.gap();
        let cells = self.before.cells();
        self.passed
            .iter()
            .map(move |&cell| (cells[cell] > self.tile) == goes_later)
    }

    pub fn inversions_after(&self, hops: usize) -> u64 {
        let made = self.flips().take(hops).filter(|&makes| makes).count();
        Tally::of(&self.before).inversions + 2 * made as u64 - hops as u64
    }

    /// Whether it leaves more inversions or fewer.
    pub fn change(&self) -> Ordering {
        let after = self.inversions_after(self.passed.len());
        after.cmp(&self.inversions_after(0))
    }

    /// Where the tile is after so many hops: between two tiles, until the last.
    fn place_after(&self, hops: usize, has_landed: bool) -> usize {
        let centre = |cell| centre(self.before.shape(), cell);
        match hops {
            0 if !has_landed => centre(self.after.gap()),
            _ if hops == self.passed.len() => centre(self.before.gap()),
            _ => (centre(self.passed[hops - 1]) + centre(self.passed[hops])) / 2,
        }
    }

    /// The left edge and the width of what is in view: every row, or the two where the slide is.
    fn window(&self) -> (usize, usize) {
        let shape = self.before.shape();
        let whole = unrolled::width(shape);
        if shape.squares() <= MOST_SQUARES_IN_VIEW {
            return (0, whole);
        }
        let row = centre(shape, shape.columns()) - centre(shape, 0);
        let (top, _) = shape.place(self.before.gap().min(self.after.gap()));
        ((top * row).min(whole.saturating_sub(2 * row)), 2 * row)
    }

    /// The rows end to end, with the hops made so far above them and the tile's inversions below.
    pub fn draw(&self, hops: usize, has_landed: bool) -> Markup {
        let shape = self.before.shape();
        let here = self.place_after(hops, has_landed);
        let lift = if hops > 0 && !has_landed { 42 } else { 0 };
        let now = if has_landed {
            &self.after
        } else {
            &self.before
        };
        let (left, width) = self.window();
        html! {
            svg.sliding-unrolled role="img" aria-label=(unrolled::label(now))
                style={ "--tiles:" (shape.squares()) }
                viewBox={ (left) " -" (ABOVE) " " (width) " " (ABOVE + BELOW) }
            {
                g { (self.arcs(hops, here)) }
                g { (unrolled::trays(shape)) }
                g {
                    @for (cell, &tile) in self.before.cells().iter().enumerate() {
                        @if tile != GAP && tile != self.tile {
                            @let is_passed = self.passed[..hops].contains(&cell);
                            @let class = if is_passed { "sliding-inversion" } else { "" };
                            (unrolled::tile(centre(shape, cell), tile, class))
                        }
                    }
                }
                g { (self.trail(hops)) }
                g.sliding-leaper style={ "transform:translate(" (here) "px,-" (lift) "px)" } {
                    (unrolled::tile(0, self.tile, "sliding-hint"))
                }
            }
        }
    }

    fn trail(&self, hops: usize) -> Markup {
        html! {
            @for (hop, makes) in self.flips().take(hops).enumerate() {
                @let (from, to) = (self.place_after(hop, false), self.place_after(hop + 1, false));
                path.sliding-hop
                    d={ "M" (from) " -6C" (from) " -52 " (to) " -52 " (to) " -6m-6 -9l6 9l6 -9" } {}
                text.sliding-flip x=((from + to) / 2) y="-50" { (sign(makes)) } " "
            }
        }
    }

    /// An arc for each of the tile's inversions. Those that a hop made are bold, and those that it
    /// ended dashed.
    fn arcs(&self, hops: usize, here: usize) -> Markup {
        let cells = self.before.cells().iter().enumerate();
        html! {
            @for (cell, &other) in cells.filter(|&(_, &other)| other != GAP && other != self.tile) {
                @let was_inversion = (cell < self.after.gap()) == (other > self.tile);
                @let is_flipped = self.passed[..hops].contains(&cell);
                @if was_inversion || is_flipped {
                    @let there = centre(self.before.shape(), cell);
                    @let middle = (here + there) / 2;
                    @let depth = 72 + here.abs_diff(there).min(260) / 3;
                    path.sliding-arc
                        .sliding-made-arc[is_flipped && !was_inversion]
                        .sliding-ended-arc[is_flipped && was_inversion]
                        d={ "M" (here) " 40Q" (middle) " " (depth) " " (there) " 40" } {}
                }
            }
        }
    }
}

pub fn sign(makes_inversion: bool) -> &'static str {
    if makes_inversion { "+1" } else { "−1" }
}
