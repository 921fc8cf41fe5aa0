//! One slide, seen as a tile that hops along the list, and its drawing.

use maud::{Markup, html};
use sliding_core::{Board, GAP, Tally};
use sliding_words::{listed, msg};

use crate::components::unrolled::{self, centre};

/// The drawing's room above the list, for the hops.
const ABOVE: usize = 78;

pub struct Slide {
    pub tile: u32,
    pub before: Board,
    pub after: Board,
    /// The cells of the tiles that it passes, in the order that it does.
    pub passed: Vec<usize>,
}

impl Slide {
    pub fn new(before: Board, tile: u32) -> Option<Self> {
        let mut after = before.clone();
        if !after.slide(tile) {
            return None;
        }
        let (from, to) = (after.gap(), before.gap());
        let mut passed: Vec<usize> = (from.min(to) + 1..from.max(to)).collect();
        if to < from {
            passed.reverse();
        }
        Some(Self {
            tile,
            before,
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

    /// Where the tile is after so many hops: between two tiles, until the last.
    fn place_after(&self, hops: usize, has_landed: bool) -> usize {
        let centre = |cell| centre(self.before.shape(), cell);
        match hops {
            _ if has_landed => centre(self.before.gap()),
            0 => centre(self.after.gap()),
            _ if hops == self.passed.len() => centre(self.before.gap()),
            _ => (centre(self.passed[hops - 1]) + centre(self.passed[hops])) / 2,
        }
    }

    /// The rows end to end, with the hops made so far above them and every inversion below.
    pub fn draw(&self, hops: usize, has_landed: bool) -> Markup {
        let shape = self.before.shape();
        let width = unrolled::width(shape);
        let here = self.place_after(hops, has_landed);
        let lift = if hops > 0 && !has_landed { 42 } else { 0 };
        let order: Vec<u32> = if has_landed {
            &self.after
        } else {
            &self.before
        }
        .tiles()
        .collect();
        html! {
            svg.sliding-unrolled role="img" aria-label=(msg::list_label(listed(&order)))
                style={ "--tiles:" (shape.squares()) }
                viewBox={ "0 -" (ABOVE) " " (width) " " (ABOVE + 56 + width.min(400) / 6) }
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

    /// An arc for each inversion. Those that a hop made are bold, and those that it ended dashed.
    fn arcs(&self, hops: usize, here: usize) -> Markup {
        let cells = self.before.cells();
        let place = |cell: usize| match cells[cell] {
            tile if tile == self.tile => here,
            _ => centre(self.before.shape(), cell),
        };
        let from = self.after.gap();
        let hopped = |a, b| a == from && self.passed[..hops].contains(&b);
        let pairs =
            (0..cells.len()).flat_map(|second| (0..second).map(move |first| (first, second)));
        html! {
            @for (first, second) in pairs.filter(|&(a, b)| cells[a] != GAP && cells[b] != GAP) {
                @let was_inversion = cells[first] > cells[second];
                @let is_flipped = hopped(first, second) || hopped(second, first);
                @if was_inversion || is_flipped {
                    @let (a, b) = (place(first), place(second));
                    @let depth = 72 + a.abs_diff(b).min(400) / 3;
                    path.sliding-arc
                        .sliding-made-arc[is_flipped && !was_inversion]
                        .sliding-ended-arc[is_flipped && was_inversion]
                        d={ "M" (a) " 40Q" ((a + b) / 2) " " (depth) " " (b) " 40" } {}
                }
            }
        }
    }
}

pub fn sign(makes_inversion: bool) -> &'static str {
    if makes_inversion { "+1" } else { "−1" }
}
