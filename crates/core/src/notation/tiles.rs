//! Finds the gap, and gives every other cell its number.

use sliding_phrase::{Phrase, all_of, sentences};

use super::error::{Cause, ReadError, quoted};
use super::grid::{Grid, is_square};
use super::note::Note;
use super::word::{self, is_gap, letter};
use crate::board::Board;
use crate::catalogue;
use crate::faults::Faults;
use crate::gap::GAP;
use crate::shape::Shape;

/// A text's tiles, both as the usual numbering and as faces to pair with a goal's.
pub(super) struct Tiles {
    pub numbered: Result<Numbered, ReadError>,
    pub faces: Faces,
}

/// The cells as written and by value, with 0 for the gap. Both are empty unless they may be paired.
pub(super) struct Faces {
    pub shape: Shape,
    pub written: Vec<String>,
    pub values: Vec<u32>,
}

pub(super) struct Numbered {
    pub board: Board,
    /// Each tile's face from tile 1 on, if any is a letter.
    pub labels: Vec<String>,
    /// Whether the largest tile was taken for the gap, as there was no other.
    pub is_gap_guessed: bool,
}

/// What the tiles are written in, which decides whether `b` and `x` are tiles or the gap.
#[derive(Clone, Copy, PartialEq)]
enum Script {
    Numbers,
    /// A is 1.
    Letters,
    /// A is 10, as in hexadecimal.
    Digits,
}

impl Script {
    fn of(cells: &[&str]) -> Self {
        let letters = cells.iter().filter(|cell| letter(cell).is_some()).count();
        let numbers = || {
            cells
                .iter()
                .filter_map(|cell| word::number(cell))
                .filter(|&value| value != GAP)
        };
        match letters {
            0 => Self::Numbers,
            _ if numbers().next().is_none() => Self::Letters,
            _ if cells.len() > 10 && numbers().all(|value| value < 10) => Self::Digits,
            _ => Self::Numbers,
        }
    }

    /// The number before the one that A stands for.
    fn before_a(self) -> u32 {
        if self == Self::Digits { 9 } else { 0 }
    }

    fn value(self, cell: &str, squares: usize) -> Option<u32> {
        let Some(place) = letter(cell) else {
            return word::number(cell).or_else(|| is_gap(cell).then_some(GAP));
        };
        let is_one_of = |letters: &str| letters.contains(&cell.to_ascii_lowercase());
        match self {
            Self::Numbers => is_one_of("xbeo").then_some(GAP),
            _ if is_one_of("x") && (place + self.before_a()) as usize > squares => Some(GAP),
            _ => Some(place + self.before_a()),
        }
    }

    fn face(self, tile: u32) -> String {
        match tile.checked_sub(self.before_a() + 1) {
            Some(place @ 0..26) if self != Self::Numbers => {
                char::from(b'A' + place as u8).to_string()
            }
            _ => tile.to_string(),
        }
    }
}

fn values(grid: &Grid, script: Script) -> Result<Vec<u32>, ReadError> {
    let value = |(at, cell): (usize, &&str)| {
        let fault = match script.value(cell, grid.cells.len()) {
            Some(u32::MAX) => catalogue::cell_too_large,
            Some(value) => return Ok(value),
            None => catalogue::cell_not_a_tile,
        };
        Err(tile_error(grid, fault(quoted(cell), place(grid, at))))
    };
    grid.cells.iter().enumerate().map(value).collect()
}

/// A wrong tile is reported before a doubtful shape: it is often the cause.
pub(super) fn read(grid: &Grid, notes: &mut Vec<Note>) -> Result<Tiles, ReadError> {
    let numbered = number(grid, notes);
    let Err(error) = &numbered else {
        return Ok(Tiles {
            numbered,
            faces: Faces {
                shape: grid.shape.clone()?,
                written: Vec::new(),
                values: Vec::new(),
            },
        });
    };
    // Beside a gap of its own, X is a letter like any other.
    let script = Script::of(&grid.cells);
    let values: Option<Vec<u32>> = grid
        .cells
        .iter()
        .map(|cell| script.value(cell, usize::MAX))
        .collect();
    let is_a_set = |values: &Vec<u32>| {
        values.iter().filter(|&&value| value == GAP).count() == 1
            && values
                .iter()
                .all(|&value| value as usize <= values.len().max(36))
    };
    let values = values
        .filter(|values| is_a_set(values) && grid.shape.is_ok())
        .ok_or_else(|| error.clone())?;
    let written = grid.cells.iter().map(|&cell| cell.into()).collect();
    Ok(Tiles {
        numbered,
        faces: Faces {
            shape: grid.shape.clone()?,
            written,
            values,
        },
    })
}

fn number(grid: &Grid, notes: &mut Vec<Note>) -> Result<Numbered, ReadError> {
    let script = Script::of(&grid.cells);
    let mut numbers = values(grid, script)?;
    let squares = numbers.len() as u32;
    let is_gap_guessed = !numbers.contains(&GAP);
    if is_gap_guessed && let Some(largest) = numbers.iter_mut().find(|number| **number == squares) {
        *largest = GAP;
    }
    if let Some(faults) = Faults::find(numbers.iter().copied().map(Some)) {
        return Err(explain(grid, &numbers, &faults, script));
    }
    match numbers
        .iter()
        .zip(&grid.cells)
        .find(|(number, _)| **number == GAP)
        .map(|(_, &cell)| cell)
    {
        Some("") => notes.push(Note::EmptyAsGap),
        Some(cell) if cell != "_" && word::number(cell) != Some(GAP) => {
            notes.push(Note::GapMark(cell.into()));
        }
        _ => {}
    }
    let mut labels = Vec::new();
    if script != Script::Numbers {
        notes.push(Note::LettersNumbered(script.before_a() + 1));
        labels.resize(numbers.len() - 1, String::new());
        for (&number, cell) in numbers
            .iter()
            .zip(&grid.cells)
            .filter(|(number, _)| **number != GAP)
        {
            labels[number as usize - 1] = (*cell).into();
        }
    }
    Ok(Numbered {
        board: Board::new(grid.shape.clone()?, numbers)?,
        labels,
        is_gap_guessed,
    })
}

fn explain(grid: &Grid, numbers: &[u32], faults: &Faults, script: Script) -> ReadError {
    let is_board =
        |half: &[u32]| half.len() > 3 && Faults::find(half.iter().copied().map(Some)).is_none();
    let boards = numbers
        .iter()
        .filter(|&&number| number == numbers[0])
        .count();
    if boards > 1 && numbers.chunks(numbers.len() / boards).all(is_board) {
        return ReadError::of_boards(boards);
    }
    let mut message = vec![faults.describe(&|tile| script.face(tile))];
    if (1..=4).contains(&faults.cells().len()) {
        let places = all_of(&mut faults.cells().iter().map(|&at| place(grid, at)));
        message.push(catalogue::look_at(places));
    }
    // Test files often put a size or an index before a board, and a count of moves after it.
    let extras = [
        (catalogue::square_without_first(), 1, 0),
        (catalogue::square_without_last(), 0, 1),
        (catalogue::square_without_first_two(), 2, 0),
        (catalogue::square_without_first_and_last(), 1, 1),
    ];
    let is_whole = |rest: &[u32]| is_square(rest.len()) && is_board(rest);
    let extra = extras.iter().find(|(_, before, after)| {
        numbers
            .get(*before..numbers.len().saturating_sub(*after))
            .is_some_and(is_whole)
    });
    if let Some((advice, ..)) = extra.filter(|_| grid.shape.is_err()) {
        message.push(advice.clone());
    }
    tile_error(grid, sentences(message))
}

fn tile_error(grid: &Grid, message: Phrase) -> ReadError {
    match grid.shape {
        Ok(_) => Cause::Tiles.error(message),
        Err(_) => ReadError::new(message),
    }
}

fn place(grid: &Grid, at: usize) -> Phrase {
    match grid.shape.as_ref().map(|&shape| Shape::place(shape, at)) {
        Ok((row, column)) => catalogue::place_in_grid(row + 1, column + 1),
        Err(_) => catalogue::place_in_list(at + 1),
    }
}
