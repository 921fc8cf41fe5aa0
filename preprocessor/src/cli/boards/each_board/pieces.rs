//! An input as pieces that no board ends inside: lines, bracketed values, and the elements of a
//! JSON array of boards. Nothing is parsed, so that one bad piece spoils no other.

use std::collections::{HashSet, VecDeque};
use std::io::{self, BufRead};

use sliding_core::MAX_TEXT_BYTES;

use crate::cli::boards::input::Decoded;

pub struct Piece {
    /// The line that it starts on, from 1.
    pub line: usize,
    pub bytes: Vec<u8>,
    pub is_element: bool,
    /// Whether it ends with a bracket still open.
    pub is_open: bool,
}

pub struct Pieces {
    reader: Decoded,
    ahead: VecDeque<Piece>,
    is_in_array: bool,
    line: usize,
    last_byte: u8,
}

impl Pieces {
    pub fn new(reader: Decoded) -> Self {
        Self {
            reader,
            ahead: VecDeque::new(),
            is_in_array: false,
            line: 1,
            last_byte: 0,
        }
    }

    /// Whether more than white space has arrived, so that reading on is unlikely to wait.
    pub fn has_arrived(&self) -> bool {
        !self.ahead.is_empty() || !self.reader.buffer().trim_ascii().is_empty()
    }

    pub fn put_back(&mut self, piece: Piece) {
        self.ahead.push_front(piece);
    }

    pub fn next(&mut self) -> io::Result<Option<Piece>> {
        if !self.ahead.is_empty() {
            return Ok(self.ahead.pop_front());
        }
        let mut piece = self.start();
        if self.is_in_array {
            let end = self.read_to(b",]", 0, &mut piece)?;
            (self.is_in_array, piece.is_open) = (end == Some(b','), end.is_none());
            return Ok(Some(piece));
        }
        match self.read_to(b"\n[", 0, &mut piece)? {
            Some(b'[') if piece.bytes.trim_ascii().is_empty() => self.open_array().map(Some),
            Some(b'[') => {
                piece.bytes.push(b'[');
                self.read_to(b"\n", 1, &mut piece)?;
                Ok(Some(piece))
            }
            end => Ok((end.is_some() || !piece.bytes.is_empty()).then_some(piece)),
        }
    }

    fn start(&self) -> Piece {
        Piece {
            line: self.line,
            bytes: Vec::new(),
            is_element: self.is_in_array,
            is_open: false,
        }
    }

    /// An array's first two elements show whether it holds boards, or is one.
    fn open_array(&mut self) -> io::Result<Piece> {
        let (mut whole, mut first, mut second) = (self.start(), self.start(), self.start());
        let mut end = self.read_to(b",]", 0, &mut first)?;
        whole.bytes = [b"[", &first.bytes[..]].concat();
        if end == Some(b',') && !is_nested(&first.bytes) {
            end = self.read_to(b",]", 0, &mut second)?;
            whole.bytes.extend([b",", &second.bytes[..]].concat());
        }
        if end.is_some() && are_boards(&first.bytes, &second.bytes) {
            (first.is_element, second.is_element) = (true, true);
            self.is_in_array = end == Some(b',');
            self.put_back(second);
            return Ok(first);
        }
        whole.is_open = end.is_none();
        if let Some(end) = end {
            whole.bytes.push(end);
            self.read_to(b"\n", usize::from(end == b','), &mut whole)?;
        }
        Ok(whole)
    }

    /// Reads up to one of `ends` that is outside all brackets and quotes, and gives that byte. It
    /// gives None at the end of the input, and where a bracket seems to have been left open.
    fn read_to(&mut self, ends: &[u8], depth: usize, to: &mut Piece) -> io::Result<Option<u8>> {
        let (mut depth, mut is_quoted, mut is_line_blank) = (depth, false, false);
        loop {
            to.is_open = depth > 0;
            let is_escaped = self.last_byte == b'\\';
            let Some(byte) = self.next_byte()? else {
                return Ok(None);
            };
            is_quoted &= byte != b'\n';
            match byte {
                b'"' if !is_escaped => is_quoted = !is_quoted,
                _ if is_quoted => {}
                _ if depth == 0 && ends.contains(&byte) => return Ok(Some(byte)),
                b'[' | b'{' => depth += 1,
                b']' | b'}' => depth = depth.saturating_sub(1),
                b'\n' if self.is_in_array => {}
                b'\n' if is_line_blank && !to.bytes.is_empty() => {
                    self.put_back(self.start());
                    return Ok(None);
                }
                b'\n' if to.bytes.starts_with(b"{") && self.is_at_record()? => return Ok(None),
                _ => {}
            }
            is_line_blank = byte == b'\n' || (is_line_blank && byte.is_ascii_whitespace());
            if to.bytes.is_empty() {
                to.line = self.line;
            }
            let is_indent = to.bytes.is_empty() && ends[0] == b',' && byte.is_ascii_whitespace();
            if to.bytes.len() <= MAX_TEXT_BYTES && !is_indent {
                to.bytes.push(byte);
            }
        }
    }

    fn is_at_record(&mut self) -> io::Result<bool> {
        let next = self.reader.fill_buf()?;
        let next = next.strip_prefix(b"\n").unwrap_or(next);
        Ok(matches!(next, [b'{', b'"' | b'\r' | b'\n', ..]))
    }

    /// Every kind of line end comes as one line feed.
    fn next_byte(&mut self) -> io::Result<Option<u8>> {
        while let Some(&byte) = self.reader.fill_buf()?.first() {
            self.reader.consume(1);
            match (std::mem::replace(&mut self.last_byte, byte), byte) {
                (b'\r', b'\n') => continue,
                (_, b'\r' | b'\n') => self.line += 1,
                _ => return Ok(Some(byte)),
            }
            return Ok(Some(b'\n'));
        }
        Ok(None)
    }
}

/// Whether an element is a record, or has lists of its own.
fn is_nested(element: &[u8]) -> bool {
    matches!(element, [b'{', ..]) || matches!(element, [b'[', rest @ ..] if rest.contains(&b'['))
}

/// A board's rows share no cell, and two boards share most.
fn are_boards(first: &[u8], second: &[u8]) -> bool {
    let is_alike = second.is_empty() || repeats(&cells(second), &cells(first));
    is_nested(first) || (matches!(first, [b'[' | b'"', ..]) && is_alike)
}

/// A text's words, or the characters of a lone one such as `413705826`.
pub fn cells(text: &[u8]) -> HashSet<Vec<u8>> {
    let words = text.split(|byte| !byte.is_ascii_alphanumeric() && *byte != b'_');
    match &Vec::from_iter(words.filter(|word| !word.is_empty()))[..] {
        [word] => word.chunks(1).map(Vec::from).collect(),
        words => words.iter().map(|word| word.to_vec()).collect(),
    }
}

/// Whether most of these cells are among those.
pub fn repeats(these: &HashSet<Vec<u8>>, those: &HashSet<Vec<u8>>) -> bool {
    2 * these.intersection(those).count() > these.len().min(those.len())
}
