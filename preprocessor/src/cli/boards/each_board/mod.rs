//! `--each-board`: an input as boards between blank lines, after a judge's count, or in JSON.

mod group;
mod pieces;

use anyhow::{Result, anyhow, ensure};
use sliding_core::is_only_goal;

use self::group::Group;
use self::pieces::{Piece, Pieces};
use super::input::{Input, as_text};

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

/// What a piece is, as far as can be told without reading it as a board.
#[derive(Clone, Copy)]
enum Role {
    Blank,
    /// A whole board, with any goal.
    Record,
    /// A goal, or its label.
    Goal,
    Number(usize),
    Words,
    Row,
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

    fn role(&mut self, piece: &Piece, group: &Group) -> Result<Role> {
        let text = String::from_utf8_lossy(&piece.bytes);
        // A spreadsheet saves an empty row as its separators.
        let text = text.trim_matches(|c: char| c.is_whitespace() || ",;".contains(c));
        let is_rule = group.line == 0 && !text.contains(char::is_alphanumeric);
        let is_table = group.line == 0 && text.starts_with("[[") && text.ends_with("]]");
        Ok(match text {
            _ if (text.is_empty() || is_rule) && !piece.is_open => Role::Blank,
            _ if piece.is_element || is_table || text.starts_with('{') => Role::Record,
            _ if is_only_goal(text) => Role::Goal,
            _ if is_row(text) => self.number(text)?.map_or(Role::Row, Role::Number),
            _ => Role::Words,
        })
    }

    fn next_group(&mut self) -> Result<Option<Group>> {
        let (mut group, mut has_ended) = (Group::default(), false);
        loop {
            let may_be_whole = has_ended || (self.is_judged && group.is_square());
            if may_be_whole && self.is_stream && !self.pieces.has_arrived() {
                break;
            }
            let Some(piece) = self.pieces.next()? else {
                break;
            };
            let role = self.role(&piece, &group)?;
            has_ended = match role {
                Role::Blank => has_ended || !group.is_title(self.count == 0),
                Role::Goal => false,
                Role::Record => has_ended || !group.is_title(true),
                Role::Row => has_ended && !group.goes_on_in(&piece),
                Role::Number(_) | Role::Words => has_ended,
            };
            let is_first = self.count == 0 && !self.is_judged && group.rows.is_empty();
            match role {
                Role::Blank => {}
                _ if has_ended => {
                    self.pieces.put_back(piece);
                    break;
                }
                Role::Record => {
                    group.add(piece);
                    break;
                }
                Role::Goal => group.begin_goal(piece),
                Role::Number(count) if is_first => {
                    (self.is_judged, self.stated) = (true, Some(count))
                }
                Role::Number(_) => {
                    self.stated = None;
                    group.add_to_tail(piece);
                }
                Role::Words => group.add_to_tail(piece),
                Role::Row if group.ends_before(&piece, self.is_judged) => {
                    for piece in group.tail.drain(..).chain([piece]).rev() {
                        self.pieces.put_back(piece);
                    }
                    break;
                }
                Role::Row => group.add_row(piece),
            }
        }
        if self.count == 0 && self.stated == Some(group.rows.len()) {
            self.stated = None;
        }
        Ok(Some(group).filter(|group| group.line > 0))
    }
}

/// Whether a line has cells, and no words.
fn is_row(line: &str) -> bool {
    let mut words = line.split(|c: char| !c.is_alphabetic());
    line.contains(char::is_alphanumeric) && words.all(|word| word.len() < 2 || word == "null")
}
