//! `--each-board`: an input as boards between blank lines, after a judge's count, or in JSON.

use std::collections::HashSet;

use anyhow::{Result, anyhow, ensure};
use sliding_core::{MAX_TEXT_BYTES, is_only_goal, read_pasted};

use super::input::{Input, as_text};
use super::pieces::{Piece, Pieces, cells, repeats};

/// A shorter line is a row, even if the next one repeats it.
const SHORTEST_FLAT_LIST: usize = 6;

const NOT_SQUARE: &str = "After a count, each board must be square. This one may have lost a row.";

const NOT_CLOSED: &str = "A bracket is not closed, so this board may have been cut short.";

const LONE_GOAL: &str = "This is a goal with no board before it.";

const AFTER_LONE_GOAL: &str = "A goal above may be this board's. Give the goal with --goal.";

/// Yields each board's first line and its text. An error of the whole input has no line, and comes
/// last.
pub struct Boards {
    pieces: Pieces,
    name: String,
    /// Whether the next line may be a long time coming.
    is_stream: bool,
    is_goal_given: bool,
    has_lone_goal: bool,
    /// Whether a number came before the first board, so that squares need no blank lines between.
    is_judged: bool,
    /// That number, unless it may be a size or a case's.
    stated: Option<usize>,
    count: usize,
    has_ended: bool,
}

/// The lines of one board, with any title and goal.
#[derive(Default)]
struct Group {
    line: usize,
    bytes: Vec<u8>,
    /// The cells in each row of the board, or of the goal once that has begun.
    rows: Vec<usize>,
    cells: HashSet<Vec<u8>>,
    /// What follows the last row. It may be the next board's title.
    tail: Vec<Piece>,
    is_open: bool,
}

impl Iterator for Boards {
    type Item = (Option<usize>, Result<String>);

    fn next(&mut self) -> Option<Self::Item> {
        if self.has_ended {
            return None;
        }
        let error = match (self.next_group(), self.stated) {
            (Ok(Some(group)), _) => {
                self.count += 1;
                return Some((Some(group.line), self.board_text(group)));
            }
            (Err(error), _) => error.context(format!("cannot read {}", self.name)),
            _ if self.count == 0 => anyhow!("There is no board: the input is empty."),
            (_, Some(stated)) if stated != self.count => {
                anyhow!(
                    "The count says {stated}, but the boards end after {}.",
                    self.count
                )
            }
            _ => return None,
        };
        self.has_ended = true;
        Some((None, Err(error)))
    }
}

impl Boards {
    pub fn open(input: &Input, is_goal_given: bool) -> Result<Self> {
        Ok(Self {
            pieces: Pieces::new(input.open()?),
            name: input.name(),
            is_stream: *input == Input::Stdin,
            is_goal_given,
            has_lone_goal: false,
            is_judged: false,
            stated: None,
            count: 0,
            has_ended: false,
        })
    }

    fn board_text(&mut self, mut group: Group) -> Result<String> {
        let is_whole = !self.is_judged || group.is_flat() || group.rows.len() >= group.width();
        group.take_tail();
        let text = as_text(group.bytes)?;
        let is_goal = is_only_goal(&text);
        self.has_lone_goal |= is_goal;
        ensure!(!is_goal, LONE_GOAL);
        ensure!(self.is_goal_given || !self.has_lone_goal, AFTER_LONE_GOAL);
        ensure!(is_whole, NOT_SQUARE);
        ensure!(!group.is_open, NOT_CLOSED);
        Ok(text)
    }

    /// A count, a size or a case's number. Digits run together may also be a row, or a board.
    fn number(&mut self, line: &str) -> Result<Option<usize>> {
        let number = line.parse().ok().filter(|_| !line.starts_with('0'));
        if line.len() < 3 || number.is_none_or(|number: usize| number == self.count + 1) {
            return Ok(number);
        } else if self.is_judged || self.count > 0 || line.len() > 8 {
            return Ok(None);
        }
        let next = self.pieces.next()?;
        let is_packed =
            |it: &[u8]| it.len() == line.len() && !it.iter().any(|it| b" ,\t".contains(it));
        let is_row = |next: &Piece| is_packed(next.bytes.trim_ascii());
        let number = number.filter(|_| !next.as_ref().is_some_and(is_row));
        next.into_iter().for_each(|next| self.pieces.put_back(next));
        Ok(number)
    }

    fn next_group(&mut self) -> Result<Option<Group>> {
        let (mut group, mut has_ended) = (Group::default(), false);
        loop {
            let is_square = self.is_judged && group.is_square();
            if (has_ended || is_square) && self.is_stream && !self.pieces.has_arrived() {
                break;
            }
            let Some(piece) = self.pieces.next()? else {
                break;
            };
            let text = String::from_utf8_lossy(&piece.bytes);
            // A spreadsheet saves an empty row as its separators.
            let text = text.trim_matches(|c: char| c.is_whitespace() || ",;".contains(c));
            let is_table = text.starts_with("[[") && text.ends_with("]]") && group.line == 0;
            let is_record = piece.is_element || is_table || text.starts_with('{');
            let number = if is_record { None } else { self.number(text)? };
            let is_first = self.count == 0 && !self.is_judged && group.rows.is_empty();
            if text.is_empty() && !piece.is_open {
                has_ended = has_ended || !group.is_title(self.count == 0);
            } else if !is_record && is_only_goal(text) {
                has_ended = false;
                group.begin_goal(piece);
            } else if has_ended || (is_record && !group.is_title(true)) {
                self.pieces.put_back(piece);
                break;
            } else if is_record {
                group.add(piece);
                break;
            } else if number.is_some() && is_first {
                (self.is_judged, self.stated) = (true, number);
            } else if number.is_some() || !is_row(text) {
                self.stated = self.stated.filter(|_| number.is_none());
                group.add_to_tail(piece);
            } else if group.ends_before(&piece, self.is_judged) {
                for piece in group.tail.drain(..).chain([piece]).rev() {
                    self.pieces.put_back(piece);
                }
                break;
            } else {
                group.add_row(piece);
            }
        }
        if self.count == 0 && self.stated == Some(group.rows.len()) {
            self.stated = None;
        }
        Ok(Some(group).filter(|group| group.line > 0))
    }
}

impl Group {
    fn add(&mut self, piece: Piece) {
        self.add_to_tail(piece);
        self.take_tail();
    }

    fn add_to_tail(&mut self, piece: Piece) {
        const LONGEST_TITLE: usize = 8;
        if self.line == 0 {
            self.line = piece.line;
        }
        if self.tail.len() == LONGEST_TITLE {
            self.take_tail();
        }
        self.tail.push(piece);
    }

    fn take_tail(&mut self) {
        for piece in self.tail.drain(..) {
            self.is_open |= piece.is_open;
            if self.bytes.len() <= MAX_TEXT_BYTES {
                self.bytes.extend(piece.bytes.iter().chain(b"\n"));
            }
        }
    }

    fn add_row(&mut self, piece: Piece) {
        if self.bytes.len() <= MAX_TEXT_BYTES {
            let cells = cells(&piece.bytes);
            self.rows.push(cells.len());
            self.cells.extend(cells);
        }
        self.add(piece);
    }

    fn begin_goal(&mut self, label: Piece) {
        self.add(label);
        self.rows.clear();
        self.cells.clear();
    }

    /// The wider of its first two rows, as either may be faulty.
    fn width(&self) -> usize {
        self.rows.iter().take(2).copied().max().unwrap_or(0)
    }

    fn is_flat(&self) -> bool {
        self.rows.len() == 1 && self.width() >= SHORTEST_FLAT_LIST
    }

    fn is_square(&self) -> bool {
        self.rows.len() > 1 && self.rows.len() == self.width()
    }

    /// Whether this row is the next board's, though no blank line says so.
    fn ends_before(&self, row: &Piece, is_judged: bool) -> bool {
        let cells = cells(&row.bytes);
        let is_another_size = is_judged && self.is_square() && cells.len() != self.width();
        is_another_size || ((is_judged || self.is_flat()) && repeats(&cells, &self.cells))
    }

    /// Whether it is empty, or only heads what follows. Stray words further down are a bad board.
    fn is_title(&self, is_first: bool) -> bool {
        let lines = self.tail.iter().map(|piece| &piece.bytes[..]);
        let text = String::from_utf8_lossy(&Vec::from_iter(lines).join(&b'\n')).into_owned();
        let is_heading = is_first || text.starts_with('#') || text.trim_end().ends_with(':');
        let digits = text.matches(char::is_numeric).count();
        let is_short = digits < SHORTEST_FLAT_LIST && text.len() < 1000;
        let is_words = || is_heading && is_short && read_pasted(&text, None, None).is_err();
        self.line == 0 || (self.bytes.is_empty() && is_words())
    }
}

/// Whether a line has cells, and no words.
fn is_row(line: &str) -> bool {
    let mut words = line.split(|c: char| !c.is_alphabetic());
    line.contains(char::is_alphanumeric) && words.all(|word| word.len() < 2 || word == "null")
}
