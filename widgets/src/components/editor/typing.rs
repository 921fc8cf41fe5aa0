//! Reads a run of keys as tiles. A later key can change what an earlier Space meant, so the run is
//! read afresh each time.
//!
//! The keys are written as characters: digits, Space, and the four constants here.

use sliding_core::GAP;

/// Ends a number.
pub const COMMA: char = ',';
pub const GAP_SIGN: char = '_';
/// Straight after a number it ends the number; elsewhere it marks the gap.
pub const DOT: char = '.';
pub const BACKSPACE: char = '<';

#[derive(Clone, Debug, Default)]
pub struct Run {
    pub tiles: Vec<u32>,
    /// Whether some Spaces have turned out not to be the gap.
    pub spaces_separate: bool,
    /// The last number that was too large to be one tile, as the two that it became.
    pub split: Option<(u32, u32)>,
    last: Last,
    /// The tile that a Space marked as the gap, and how clearly.
    space_gap: Option<(usize, Clarity)>,
    /// A Space must be clearer than this to mark the gap.
    outranked: Option<Clarity>,
}

/// What was typed last.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Last {
    /// The start of a number that could take another digit.
    Digits,
    Number,
    /// A number, and then a comma or Enter.
    Comma,
    #[default]
    Other,
}

/// How clearly a Space means the gap. Only the clearest does, and only if it has no equal.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
enum Clarity {
    AfterNumber,
    /// At the start, or after another Space.
    Alone,
}

impl Run {
    /// Among tiles that are being corrected, a Space after a number only ends the number.
    pub fn read(keys: &str, largest_tile: u32, is_correction: bool) -> Self {
        let mut run = Self {
            outranked: is_correction.then_some(Clarity::AfterNumber),
            ..Self::default()
        };
        for key in keys.chars() {
            let is_after_number = matches!(run.last, Last::Digits | Last::Number);
            match key {
                ' ' => run.space(),
                COMMA | DOT if is_after_number => run.last = Last::Comma,
                COMMA => {}
                BACKSPACE => run.backspace(),
                // As in `__`, a sign straight after the gap marks the same gap.
                GAP_SIGN if is_after_number && run.tiles.last() == Some(&GAP) => {}
                GAP_SIGN | DOT => run.start_number(GAP, largest_tile),
                digit => run.digit(digit.to_digit(10).unwrap_or(0), largest_tile),
            }
        }
        run
    }

    /// Whether the last number could take another digit.
    pub fn is_waiting(&self) -> bool {
        self.last == Last::Digits
    }

    /// Whether it ends in a Space that may be no more than the habit of ending a number with one.
    pub fn ends_in_doubt(&self) -> bool {
        self.space_gap == Some((self.tiles.len().wrapping_sub(1), Clarity::AfterNumber))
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
            self.outranked = Some(Clarity::Alone);
        }
        self.tiles.push(number);
        self.last = if number != GAP && number * 10 <= largest_tile {
            Last::Digits
        } else {
            Last::Number
        };
    }

    fn space(&mut self) {
        let clarity = match std::mem::take(&mut self.last) {
            Last::Digits => return,
            Last::Number | Last::Comma => Clarity::AfterNumber,
            Last::Other => Clarity::Alone,
        };
        match self.space_gap {
            _ if Some(clarity) <= self.outranked => {}
            // Several Spaces together are one gap.
            Some((at, _)) if at + 1 == self.tiles.len() => {
                self.space_gap = Some((at, Clarity::Alone))
            }
            Some((_, earlier)) if earlier > clarity => {}
            Some((_, earlier)) if earlier == clarity => {
                self.drop_space_gap();
                self.outranked = Some(clarity);
            }
            _ => {
                self.drop_space_gap();
                self.space_gap = Some((self.tiles.len(), clarity));
                self.tiles.push(GAP);
            }
        }
    }

    fn drop_space_gap(&mut self) {
        if let Some((at, _)) = self.space_gap.take() {
            self.tiles.remove(at);
            self.spaces_separate = true;
        }
    }

    fn backspace(&mut self) {
        self.tiles.pop();
        self.space_gap.take_if(|(at, _)| *at == self.tiles.len());
        self.split = None;
        self.last = Last::Other;
    }
}
