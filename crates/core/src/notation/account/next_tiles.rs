//! A board without its last rows, or its last column, can be a valid smaller one. The tiles that it
//! lacks then come next after its own.

use std::ops::Range;

use super::leftovers::Leftovers;
use crate::notation::note::Note;
use crate::notation::tokens::{Kind, Source, Token, meanings};
use crate::notation::word::{is_gap, letter};
use crate::shape::Shape;

/// No row that is run together is longer.
const LONGEST_WORD: usize = 64;

pub struct NextTiles<'a> {
    leftovers: &'a Leftovers<'a>,
    source: &'a Source<'a>,
    shape: Shape,
    /// Whether the largest tile was taken for the gap, so that the real one may be left over.
    is_gap_guessed: bool,
    /// The number that A stands for, if the board has letters.
    a: Option<u32>,
    /// How many characters a row has, if each is one word.
    word_length: Option<usize>,
}

impl<'a> NextTiles<'a> {
    /// None if there is no board, or nothing is left over.
    pub fn after(leftovers: &'a Leftovers) -> Option<Self> {
        let board = leftovers.board;
        let shape = board.board()?.shape();
        leftovers.stretches.first()?;
        // The first run may be a size or a row of headings.
        let runs = &board.block.runs[usize::from(board.block.runs.len() > 2)..];
        let own = runs
            .iter()
            .flat_map(|run| &leftovers.source.tokens[run.tokens.clone()]);
        let words = own.filter(|token| token.text.contains(char::is_alphanumeric));
        let (count, longest) = words.fold((0, 0), |(count, longest), word| {
            (count + 1, word.text.chars().count().max(longest))
        });
        Some(Self {
            leftovers,
            source: leftovers.source,
            shape,
            is_gap_guessed: board.has_guessed_gap(),
            a: board.notes.iter().find_map(|note| match note {
                Note::LettersNumbered(a) => Some(*a),
                _ => None,
            }),
            word_length: (2 * count <= shape.squares() * runs.len() / board.block.runs.len())
                .then_some(longest),
        })
    }

    fn range(&self) -> Range<usize> {
        let squares = self.shape.squares();
        let width = self.shape.columns().max(2);
        squares + usize::from(self.is_gap_guessed)..squares + width + 1
    }

    /// The tiles that some tokens would be, if they were written as the board is.
    fn tiles(&self, group: &[Token]) -> Vec<usize> {
        let mut tiles = Vec::new();
        for token in group {
            let length = token.text.chars().count();
            let is_row = self.word_length.is_some_and(|row| row.abs_diff(length) < 2);
            let is_cell = token.is(Kind::Cell);
            // After 9, tiles may go on with A to F.
            let is_hex = group.len() > 1 && matches!(token.text.as_bytes(), [b'A'..=b'F']);
            let is_parted = token.text.contains(['-', '*']) && token.digits().len() > 1;
            let is_lettered = self.a.is_some() && (is_row || length == 1);
            if is_lettered || is_hex || (is_row && is_cell && !is_parted) {
                let a = self.a.unwrap_or(10);
                let tile = |c: char| {
                    c.to_digit(10)
                        .or_else(|| Some(letter(&c.to_string())? + a - 1))
                };
                let spelled = token.text.chars().take(LONGEST_WORD).filter_map(tile);
                tiles.extend(spelled.map(|tile| tile as usize));
            } else if is_cell && !is_decimal(token) {
                tiles.extend(token.numbers());
            }
        }
        tiles
    }

    pub fn are_in(&self, stretch: Range<usize>) -> bool {
        let source = self.source;
        // Among letters, a word may be a row.
        let words = stretch
            .clone()
            .filter(|&at| self.a.is_some() && source.tokens[at].is(Kind::Word));
        let mut groups = source.cell_stretches(stretch.clone());
        groups.extend(words.map(|at| at..at + 1));
        // As in "16 is the blank".
        let is_largest = |token: &Token| token.digits() == [self.shape.squares()];
        let is_guess_explained = source.tokens[stretch.clone()].iter().any(is_largest);
        groups.into_iter().any(|group| {
            self.make_a_row(group.clone(), &stretch)
                || (self.is_gap_guessed && !is_guess_explained && self.holds_a_gap(group))
        })
    }

    /// Two side by side are enough. So is one, in a line as long as a row, or if the board is in
    /// doubt already.
    fn make_a_row(&self, group: Range<usize>, stretch: &Range<usize>) -> bool {
        let source = self.source;
        let (next, first) = (self.range(), &source.tokens[group.start]);
        let tiles = self.tiles(&source.tokens[group.clone()]);
        let count = tiles.iter().filter(|tile| next.contains(tile)).count();
        let repeats_a_tile = tiles
            .iter()
            .any(|tile| (1..self.shape.squares()).contains(tile));
        // A year makes the numbers beside it a date.
        let is_far = tiles.iter().any(|&tile| tile > 2 * next.end + tiles.len());
        if count == 0 || (repeats_a_tile && first.is(Kind::Word)) {
            return false;
        }
        let is_in_doubt = self.is_gap_guessed || self.leftovers.board.uncut_error.is_some();
        let is_row_long = !self.leftovers.board.block.is_list()
            && *stretch == source.line_of(stretch.start)
            && stretch.len() == self.shape.columns()
            && source.tokens[stretch.clone()]
                .iter()
                .all(|token| !token.is(Kind::Label) && !token.in_comment);
        (count > 1 && !is_far && !(first.in_comment && repeats_a_tile))
            || is_row_long
            || (is_in_doubt && !is_far && !self.is_named_value(group))
    }

    fn holds_a_gap(&self, group: Range<usize>) -> bool {
        let cells = &self.source.tokens[group.clone()];
        let is_punctuation = |cell: &Token| cell.text.contains(|c| "-.?!…<>*#+".contains(c));
        let is_mark = |cell: &Token| is_gap(cell.text) && !is_punctuation(cell);
        // "The blank" is no value.
        let is_value =
            cells[0].number().is_some() || self.source.is_beside(group.start, -1, Kind::Label);
        !cells[0].in_comment
            && cells.iter().any(is_mark)
            && !(is_value && self.is_named_value(group))
    }

    /// As in `Step 0` and `Moves: 10`, where the name is not one for a row or the gap.
    fn is_named_value(&self, group: Range<usize>) -> bool {
        let value = &self.source.tokens[group.start];
        let before = &self.source.tokens[self.leftovers.before(group.start)];
        let name = &before[before.len().saturating_sub(3)..];
        let is_name = |word: &Token| word.is(Kind::Word) && word.in_comment == value.in_comment;
        let is_one_number = group.len() == 1 && value.is(Kind::Cell) && value.digits().len() < 2;
        // Where the rows have names too, this may be one more.
        let second_row = self.leftovers.rows.get(1);
        let are_rows_named =
            second_row.is_some_and(|(label, row)| !label.is_empty() && !row.is_list);
        is_one_number && name.iter().any(is_name) && meanings(name).is_empty() && !are_rows_named
    }

    /// Where the first is, if all that a row or column needs are somewhere outside comments.
    pub fn scattered(&self) -> Option<usize> {
        let side = self.shape.rows().min(self.shape.columns()).max(2);
        let first = self.range().start;
        let mut places = vec![None; self.shape.squares() + side - first];
        let cells = self
            .leftovers
            .tokens()
            .filter(|(_, token)| token.is(Kind::Cell) && !token.in_comment);
        for (at, token) in cells {
            for tile in self.tiles(std::slice::from_ref(token)) {
                if let Some(place) = tile
                    .checked_sub(first)
                    .and_then(|tile| places.get_mut(tile))
                {
                    *place = Some(at);
                }
            }
        }
        places[0].filter(|_| places.iter().all(Option::is_some))
    }
}

/// As in `0.012`.
fn is_decimal(token: &Token) -> bool {
    let is_digits = |part: &str| part.parse::<u64>().is_ok();
    token
        .text
        .split_once('.')
        .is_some_and(|(whole, fraction)| is_digits(whole) && is_digits(fraction))
}
