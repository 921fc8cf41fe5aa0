//! Takes keys as tiles, one at a time.
//!
//! Space marks the gap, but many people also put one between numbers. So only the clearest mark is
//! the gap, and only while it has no equal: a later key can take an earlier Space's gap away.

use sliding_core::GAP;

use crate::runtime::prelude::*;

fields! {
    /// The tiles typed since the cursor was last moved.
    #[derive(Clone, Debug, Default)]
    pub struct Typing {
        pub tiles: Vec<u32> = "typed",
        /// Whether some Spaces have turned out not to be the gap.
        pub spaces_separate: bool = "spaces-separate",
        /// The last number that was too large to be one tile, as the two that it became.
        pub split: Option<(u32, u32)> = "split",
        last: Option<Last> = "last",
        /// The clearest mark of the gap so far.
        clearest: Option<GapMark> = "clearest",
        /// The place among the tiles of a gap that a Space marked.
        space_gap: Option<usize> = "space-gap",
    }
}

variants! {
    /// The number that was just typed.
    #[derive(Clone, Copy, Debug, PartialEq)]
    enum Last {
        /// It could take another digit.
        Unfinished = "unfinished",
        Finished = "finished",
        /// A comma or Enter has followed it.
        Ended = "ended",
    }
}

variants! {
    /// What may mark the gap, from the least clear.
    #[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
    enum GapMark {
        SpaceAfterNumber = "after-number",
        /// At the start, or after another Space.
        SpaceAlone = "alone",
        /// A zero, or a sign such as `_`.
        Sign = "sign",
    }
}

impl Typing {
    /// Takes a key that types. Among tiles that are being corrected, a Space after a number only
    /// ends the number.
    pub fn press(&mut self, key: Key, largest_tile: u32, is_correction: bool) {
        let is_in_number = matches!(self.last, Some(Last::Unfinished | Last::Finished));
        match key {
            Key::Digit(digit) => self.digit(digit, largest_tile),
            Key::Space => self.space(is_correction),
            Key::Enter | Key::Comma | Key::DotOrDash if is_in_number => {
                self.last = Some(Last::Ended);
            }
            // As in `__`, a sign straight after the gap marks the same gap.
            Key::Gap if is_in_number && self.tiles.last() == Some(&GAP) => {}
            Key::Gap | Key::DotOrDash => self.start_number(GAP, largest_tile),
            Key::Backspace => self.backspace(),
            _ => {}
        }
    }

    /// Whether the last number could take another digit.
    pub fn is_waiting(&self) -> bool {
        self.last == Some(Last::Unfinished) && !self.tiles.is_empty()
    }

    /// Whether it ends in a Space that may be no more than the habit of ending a number with one.
    pub fn ends_in_doubt(&self) -> bool {
        self.ends_in_space_gap() && self.clearest == Some(GapMark::SpaceAfterNumber)
    }

    fn ends_in_space_gap(&self) -> bool {
        self.space_gap.is_some_and(|at| at + 1 == self.tiles.len())
    }

    /// A number waits whenever another digit would keep it in range, even if that number is used.
    /// Otherwise "1" "2" and a later "12" could trade places unseen, into a board that nobody
    /// meant.
    fn digit(&mut self, digit: u32, largest_tile: u32) {
        let mut number = digit;
        if let Some(&start) = self.tiles.last().filter(|_| self.is_waiting()) {
            if start * 10 + digit <= largest_tile {
                self.tiles.pop();
                number += start * 10;
            } else {
                self.split = Some((start, digit));
            }
        }
        self.start_number(number, largest_tile);
    }

    fn start_number(&mut self, number: u32, largest_tile: u32) {
        if number == GAP {
            self.drop_space_gap();
            self.clearest = Some(GapMark::Sign);
        }
        self.tiles.push(number);
        let could_grow = number != GAP && number * 10 <= largest_tile;
        self.last = Some(if could_grow {
            Last::Unfinished
        } else {
            Last::Finished
        });
    }

    fn space(&mut self, is_correction: bool) {
        let mark = Some(match self.last.take() {
            Some(Last::Unfinished) => return,
            Some(_) if is_correction => return,
            Some(_) => GapMark::SpaceAfterNumber,
            None => GapMark::SpaceAlone,
        });
        if self.ends_in_space_gap() {
            // Several Spaces together are one gap.
            self.clearest = Some(GapMark::SpaceAlone);
        } else if mark == self.clearest {
            self.drop_space_gap();
        } else if mark > self.clearest {
            self.drop_space_gap();
            self.clearest = mark;
            self.space_gap = Some(self.tiles.len());
            self.tiles.push(GAP);
        }
    }

    fn drop_space_gap(&mut self) {
        if let Some(at) = self.space_gap.take().filter(|&at| at < self.tiles.len()) {
            self.tiles.remove(at);
            self.spaces_separate = true;
        }
    }

    fn backspace(&mut self) {
        if self.ends_in_space_gap() {
            self.space_gap = None;
            self.clearest = self.spaces_separate.then_some(GapMark::SpaceAfterNumber);
        }
        self.tiles.pop();
        self.split = None;
        self.last = None;
    }
}
